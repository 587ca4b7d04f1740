#include "core/formats/pictures/solution_gif.h"

#include "core/render/tile_atlas.h"
#include "core/sokoban/reshape.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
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

/// Every look of a cell in one palette, so that drawing a frame is copying bytes.
class IndexedTiles {
public:
    IndexedTiles(const Skin& skin, int side)
        : m_side(side)
    {
        quantise(columnOfTiles(skin));
        std::fill_n(m_pixels.begin(), variants * side * side, clearIndex); // The void comes first.
    }

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] const std::array<GifColorType, gifColours>& palette() const { return m_palette; }

    /// One line of the pixels of a cell.
    [[nodiscard]] const GifByteType* line(const Board& board, Point point, Direction facing, int y) const
    {
        const Cell cell = board.at(point);
        const int variant = hasStart(cell) ? static_cast<int>(facing)
                                           : static_cast<int>(board.at(point + Direction::Down) == Cell::Wall);
        return &m_pixels[((static_cast<int>(cell) * variants + variant) * m_side + y) * m_side];
    }

private:
    /// The ways that the player faces. For a wall, the second has another wall below it.
    static constexpr int variants = 4;
    static constexpr int tileCount = (static_cast<int>(Cell::StartOnTarget) + 1) * variants;

    [[nodiscard]] QImage columnOfTiles(const Skin& skin) const
    {
        // Indexed by Direction.
        constexpr std::array players{Sprite::PlayerLeft, Sprite::PlayerUp, Sprite::PlayerRight, Sprite::Player};
        const TileAtlas atlas(skin, m_side);
        QImage column(m_side, tileCount * m_side, QImage::Format_RGB32);
        column.fill(Qt::white);
        QPainter painter(&column);
        for (int tile = 0; tile < tileCount; ++tile) {
            const int variant = tile % variants;
            const Cell below = variant == 1 ? Cell::Wall : Cell::Void;
            for (const Sprite sprite : spritesOf(static_cast<Cell>(tile / variants), below)) {
                painter.drawImage(0, tile * m_side, atlas.sprite(sprite == Sprite::Player ? players[variant] : sprite));
            }
        }
        return column;
    }

    void quantise(const QImage& image)
    {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.width() * image.height());
        const auto channel = [pixels](int (*of)(QRgb)) {
            std::vector<GifByteType> values(pixels.size());
            std::ranges::transform(pixels, values.begin(), of);
            return values;
        };
        std::array channels{channel(qRed), channel(qGreen), channel(qBlue)};
        m_pixels.resize(pixels.size());
        if (int colours = clearIndex;
            GifQuantizeBuffer(image.width(), image.height(), &colours, channels[0].data(), channels[1].data(),
                              channels[2].data(), m_pixels.data(), m_palette.data()) != GIF_OK) {
            throw std::bad_alloc();
        }
        // giflib's colours have five bits a channel. The mean of each one's pixels keeps flat areas true.
        std::array<std::array<int, 3>, gifColours> sums{};
        std::array<int, gifColours> counts{};
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            ++counts[m_pixels[at]];
            for (int each = 0; each < 3; ++each) {
                sums[m_pixels[at]][each] += channels[each][at];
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

    /// Draws the cells of `area` over the frame before.
    void addFrame(const Board& board, Rect area, Direction facing, int centiseconds)
    {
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
                std::copy_n(m_tiles.line(board, {area.left + x, area.top + y / side}, facing, y % side), side,
                            &line[x * side]);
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
QByteArray animationOf(Board board, const Moves& solution, const IndexedTiles& tiles, qsizetype mostBytes,
                       const Monitor& monitor)
{
    // In hundredths of a second. A long solution is played faster.
    constexpr int firstPause = 100;
    constexpr int lastPause = 200;
    const auto count = static_cast<int>(solution.size());
    const int pause = std::clamp(3000 / count, 6, 20);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        GifWriter gif(file, tiles, board.bounds());
        gif.addFrame(board, board.bounds(), Direction::Down, firstPause);
        for (int done = 0; done < count && file.size() <= mostBytes && monitor.proceed(done, count); ++done) {
            const Direction way = solution[done].direction;
            const Point from = *board.start();
            const Point farthest = stepForward(board, way).value().movesBox ? from + way + way : from + way;
            gif.addFrame(board, Rect::spanning(from, farthest), way, done + 1 == count ? lastPause : pause);
        }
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
    for (int side = animatedCellSide(board, skin);; side = side * 3 / 4) {
        const QByteArray gif = animationOf(board, solution, IndexedTiles(skin, side), mostBytes, job.monitor);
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
