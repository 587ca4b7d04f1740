#include "core/formats/pictures/solution_gif.h"

#include "core/render/animation.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/reshape.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QHash>
#include <QPainter>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <new>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace puzzlewright {
namespace {

struct SolutionGif {
    Q_DECLARE_TR_FUNCTIONS(SolutionGif)
};

constexpr int mostAnimatedMoves = 20'000;
constexpr int gifColours = 256;
constexpr GifByteType clearIndex = gifColours - 1;

using SpriteStack = QList<Sprite>;

constexpr std::size_t plainStackCount = (static_cast<int>(Cell::StartOnTarget) + 1) * directions.size();

struct GifFrame {
    const Board& board;
    Rect changed;
    Direction facing = Direction::Down;
    int movesMade = 0;
    bool isAtRest = true;

    /// For each cell of `changed`, in reading order.
    [[nodiscard]] std::vector<SpriteStack> stacks() const
    {
        const BoardSprites sprites(board);
        std::vector<SpriteStack> all;
        for (const Point point : changed) {
            std::ranges::replace(all.emplace_back(sprites.at(point)), Sprite::Player, playerSprite(facing));
        }
        return all;
    }
};

/// With each moving piece on its nearest cell, unless it has all but vanished.
Board snapshotOf(const Animation& animation, Colour boxColour)
{
    Board board = animation.scenery();
    const auto cellOf = [](const MovingPiece& piece) {
        return Point{qRound(piece.corner.x()), qRound(piece.corner.y())};
    };
    const auto put = [&](const MovingPiece& piece, Cell (*with)(Cell), Colour colour) {
        if (CellLayers layers = board.layersAt(cellOf(piece)); piece.size > 0.5) {
            layers.cell = with(layers.cell);
            layers.boxColour = colour;
            board.setLayers(cellOf(piece), layers);
        }
    };
    if (animation.box()) {
        put(*animation.box(), withBox, boxColour);
    }
    put(animation.player(), withStart, Colour::None);
    return board;
}

/// The motion's cells, and the doors, which may move while it lasts.
Rect cellsChangedBy(const Motion& motion, const Board& board)
{
    Rect area;
    for (const Travel& travel : {motion.player, motion.box.value_or(motion.player)}) {
        area = area.including(travel.from).including(travel.via).including(travel.to);
    }
    if (std::ranges::any_of(board.cellsWith(Feature::Kind::Switch),
                            [area](Point cell) { return area.contains(cell); })) {
        for (const Point door : board.cellsWith(Feature::Kind::Door)) {
            area = area.including(door);
        }
    }
    return area;
}

/// The start, and a frame for each move, with more on the way where something slides, falls or is carried. It ends
/// early if `show` gives false.
void filmSolution(Board board, const Moves& solution, const std::function<bool(const GifFrame&)>& show)
{
    bool goesOn = show({board, board.bounds()});
    for (int done = 0; goesOn && done < std::ssize(solution); ++done) {
        const Motion motion = motionOf(Situation(board), solution[done].direction).value();
        const Rect area = cellsChangedBy(motion, board);
        if (!motion.used.isEmpty()) {
            Animation animation(board, {motion});
            for (int tick = 0; goesOn && 1 + (tick + 0.5) * Animation::slideTime < animation.length(); ++tick) {
                animation.advanceTo(1 + tick * Animation::slideTime);
                goesOn = show({snapshotOf(animation, motion.boxColour), area, motion.facing, done, false});
            }
        }
        std::ignore = step(board, motion.move.direction);
        goesOn = goesOn && show({board, area, motion.facing, done + 1});
    }
}

/// Each plain cell four times, for the ways that the player faces, and then whatever else the frames show.
std::vector<SpriteStack> stacksFor(const Board& board, const Moves& solution, const std::stop_token& stop)
{
    std::vector<SpriteStack> stacks;
    for (int cell = 0; cell <= static_cast<int>(Cell::StartOnTarget); ++cell) {
        for (const Direction facing : directions) {
            const Cell below = facing == Direction::Up ? Cell::Wall : Cell::Void;
            std::ranges::replace(stacks.emplace_back(spritesOf(static_cast<Cell>(cell), below)), Sprite::Player,
                                 playerSprite(facing));
        }
    }
    std::set known(stacks.begin(), stacks.end());
    filmSolution(board, solution, [&](const GifFrame& frame) {
        for (const SpriteStack& stack : frame.stacks()) {
            if (known.insert(stack).second) {
                stacks.push_back(stack);
            }
        }
        return !stop.stop_requested();
    });
    return stacks;
}

/// Every look of a cell in one palette, so that drawing a frame is copying bytes.
class IndexedTiles {
public:
    IndexedTiles(const std::vector<SpriteStack>& stacks, const Skin& skin, int side)
        : m_side(side)
    {
        const TileAtlas atlas(skin, side);
        QImage column(side, static_cast<int>(stacks.size()) * side, QImage::Format_RGB32);
        column.fill(Qt::white);
        QPainter painter(&column);
        for (int tile = 0; tile < std::ssize(stacks); ++tile) {
            m_tiles.try_emplace(stacks[tile], tile);
            for (const Sprite sprite : stacks[tile]) {
                painter.drawImage(0, tile * side, atlas.sprite(sprite));
            }
        }
        painter.end();
        const std::span pixels(reinterpret_cast<const QRgb*>(column.constBits()), column.width() * column.height());
        quantise(pixels);
        // The mechanics' many colours crowd giflib's palette, which then lumps unlike ones together.
        for (int round = 0; round < 3 && stacks.size() > plainStackCount; ++round) {
            takeNearestColours(pixels);
            centreColours(pixels);
        }
        std::fill_n(m_pixels.begin(), side * side, clearIndex); // The void comes first.
    }

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] const std::array<GifColorType, gifColours>& palette() const { return m_palette; }
    [[nodiscard]] const GifByteType* pixelsOf(const SpriteStack& stack) const
    {
        return &m_pixels[m_tiles.at(stack) * m_side * m_side];
    }

private:
    void quantise(std::span<const QRgb> pixels)
    {
        const auto channel = [pixels](int (*of)(QRgb)) {
            std::vector<GifByteType> values(pixels.size());
            std::ranges::transform(pixels, values.begin(), of);
            return values;
        };
        std::array channels{channel(qRed), channel(qGreen), channel(qBlue)};
        m_pixels.resize(pixels.size());
        if (int colours = clearIndex;
            GifQuantizeBuffer(m_side, static_cast<int>(pixels.size()) / m_side, &colours, channels[0].data(),
                              channels[1].data(), channels[2].data(), m_pixels.data(), m_palette.data()) != GIF_OK) {
            throw std::bad_alloc();
        }
        centreColours(pixels);
    }

    void takeNearestColours(std::span<const QRgb> pixels)
    {
        QHash<QRgb, GifByteType> nearest;
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            const auto distance = [pixel = pixels[at]](GifColorType colour) {
                return qAbs(colour.Red - qRed(pixel)) + qAbs(colour.Green - qGreen(pixel)) +
                       qAbs(colour.Blue - qBlue(pixel));
            };
            if (!nearest.contains(pixels[at])) {
                const std::span opaque = std::span(m_palette).first(clearIndex);
                nearest[pixels[at]] = std::ranges::min_element(opaque, {}, distance) - opaque.begin();
            }
            m_pixels[at] = nearest[pixels[at]];
        }
    }

    /// giflib's colours have five bits a channel. The mean of each one's pixels keeps flat areas true.
    void centreColours(std::span<const QRgb> pixels)
    {
        std::array<std::array<int, 3>, gifColours> sums{};
        std::array<int, gifColours> counts{};
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            ++counts[m_pixels[at]];
            const std::array channels{qRed(pixels[at]), qGreen(pixels[at]), qBlue(pixels[at])};
            for (int each = 0; each < 3; ++each) {
                sums[m_pixels[at]][each] += channels[each];
            }
        }
        for (int index = 0; index < gifColours; ++index) {
            const auto mean = [&](int each) {
                return static_cast<GifByteType>(sums[index][each] / std::max(1, counts[index]));
            };
            m_palette[index] = {mean(0), mean(1), mean(2)};
        }
    }

    int m_side;
    std::map<SpriteStack, int> m_tiles;
    std::vector<GifByteType> m_pixels;
    std::array<GifColorType, gifColours> m_palette{};
};

/// The file ends when this is destroyed. It is written to memory, so nothing fails but an allocation.
class GifWriter {
public:
    GifWriter(QBuffer& out, const IndexedTiles& tiles, Rect bounds)
        : m_tiles(tiles)
        , m_gif(EGifOpen(&out, put, nullptr), [](GifFileType* gif) { EGifCloseFile(gif, nullptr); })
    {
        if (!m_gif) {
            throw std::bad_alloc();
        }
        std::array colours = tiles.palette();
        const ColorMapObject palette{.ColorCount = gifColours, .BitsPerPixel = 8, .Colors = colours.data()};
        EGifSetGifVersion(m_gif.get(), true);
        EGifPutScreenDesc(m_gif.get(), bounds.width * tiles.side(), bounds.height * tiles.side(), 8, clearIndex,
                          &palette);
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(m_gif.get(), application.size(), application.data());
        EGifPutExtensionBlock(m_gif.get(), loopForEver.size(), loopForEver.data());
        EGifPutExtensionTrailer(m_gif.get());
    }

    /// Draws the cells that have changed over the frame before.
    void addFrame(const GifFrame& frame, int centiseconds)
    {
        const Rect area = frame.changed;
        std::vector<const GifByteType*> cells;
        for (const SpriteStack& stack : frame.stacks()) {
            cells.push_back(m_tiles.pixelsOf(stack));
        }
        const GraphicsControlBlock control{
            .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = clearIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
        const int side = m_tiles.side();
        EGifPutImageDesc(m_gif.get(), area.left * side, area.top * side, area.width * side, area.height * side, false,
                         nullptr);
        std::vector<GifByteType> line(area.width * side);
        for (int y = 0; y < area.height * side; ++y) {
            for (int x = 0; x < area.width; ++x) {
                std::copy_n(cells[y / side * area.width + x] + y % side * side, side, &line[x * side]);
            }
            EGifPutLine(m_gif.get(), line.data(), area.width * side);
        }
    }

private:
    static int put(GifFileType* gif, const GifByteType* bytes, int count)
    {
        return static_cast<int>(
            static_cast<QBuffer*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
    }

    const IndexedTiles& m_tiles;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
};

int animatedCellSide(const Board& board, const Skin& skin)
{
    constexpr int usualSide = 48;
    constexpr int longestSide = 1024;
    // Small tiles of a pack's own stay crisp at a whole multiple of their size.
    const int side = skin.ownSide() < usualSide ? usualSide - usualSide % skin.ownSide() : usualSide;
    return std::min(side, longestSide / std::max(board.width(), board.height()));
}

/// Stops early if it is cancelled, or once it is past `mostBytes`.
QByteArray animationOf(const Board& board, const Moves& solution, const IndexedTiles& tiles, qsizetype mostBytes,
                       const Monitor& monitor)
{
    // In hundredths of a second. A long solution is played faster.
    constexpr int firstPause = 100;
    constexpr int lastPause = 200;
    constexpr int passingPause = 6;
    const auto count = static_cast<int>(solution.size());
    const int pause = std::clamp(3000 / count, 6, 20);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        GifWriter gif(file, tiles, board.bounds());
        filmSolution(board, solution, [&](const GifFrame& frame) {
            const int rest = frame.movesMade == 0 ? firstPause : frame.movesMade == count ? lastPause : pause;
            gif.addFrame(frame, frame.isAtRest ? rest : passingPause);
            return file.size() <= mostBytes && monitor.proceed(frame.movesMade, count);
        });
    }
    return file.data();
}

} // namespace

Result<void> writeSolutionGif(const WriteJob& job, QIODevice& out)
{
    const Level& level = job.pack.levels.front();
    const Moves solution = job.parOf(level);
    const auto count = static_cast<int>(solution.size());
    if (job.monitor.stop.stop_requested()) {
        return failure(cancelled());
    }
    if (count == 0) {
        return failure(Error{SolutionGif::tr("The level has no solution to show: none is stored, and a search found "
                                             "none. Solve it in a play-test, and store that.")});
    }
    if (count > mostAnimatedMoves) {
        return failure(
            Error{SolutionGif::tr("The solution is past an animation's limit of %1 moves.").arg(mostAnimatedMoves)});
    }
    const Board board = trimmed(level.sokoban()->board);
    const Skin skin(job.pack.details.tiles);
    // Forums limit a picture's size. A pack's own tiles may hardly compress, and are then drawn smaller.
    const qsizetype mostBytes = qsizetype{3'900} * std::max(count, 500);
    const std::vector<SpriteStack> stacks = stacksFor(board, solution, job.monitor.stop);
    if (job.monitor.stop.stop_requested()) {
        return failure(cancelled());
    }
    for (int side = animatedCellSide(board, skin);; side = side * 3 / 4) {
        const QByteArray gif = animationOf(board, solution, IndexedTiles(stacks, skin, side), mostBytes, job.monitor);
        if (job.monitor.stop.stop_requested()) {
            return failure(cancelled());
        }
        if (gif.size() <= mostBytes || side == 1) {
            out.write(gif);
            return {};
        }
    }
}

} // namespace puzzlewright
