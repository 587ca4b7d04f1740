#include "core/formats/pictures/level_picture.h"

#include "core/base/limits.h"
#include "core/cut/piece_image.h"
#include "core/formats/common/xml.h"
#include "core/formats/print/cut_paths.h"
#include "core/photo/picture_render.h"
#include "core/render/thumbnail.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QImageWriter>

namespace puzzlewright {
namespace {

constexpr int spriteSide = 64;
constexpr int usualLongestSide = 4096;

constexpr OptionOf<option::Count> cellSizeOption{
    {.name = "cell-size",
     .label = QT_TRANSLATE_NOOP("Options", "Pixels to a cell"),
     .help = QT_TRANSLATE_NOOP("Options", "Pixels to a Sokoban cell. By default 64, or less on a huge board"),
     .automatic = QT_TRANSLATE_NOOP("Options", "Automatic"),
     .needs = &KindTraits::usesTiles},
    {.least = 1, .most = 512}};
constexpr OptionOf<option::Switch> highContrastOption{
    {.name = "high-contrast",
     .label = QT_TRANSLATE_NOOP("Options", "High contrast"),
     .help = QT_TRANSLATE_NOOP("Options", "The high-contrast Sokoban skin"),
     .needs = &KindTraits::usesTiles},
    {}};

Skin skinOf(const WriteJob& job)
{
    return Skin(job.pack.details.tiles, job.options[highContrastOption] ? Look::HighContrast : Look::Warehouse);
}

Error emptyBoard()
{
    return {QCoreApplication::translate("LevelPicture", "The board is empty, so there is nothing to draw.")};
}

Result<QImage> drawingOf(const SokobanPuzzle& puzzle, const WriteJob& job)
{
    const Board board = trimmed(puzzle.board);
    if (board.bounds().isEmpty()) {
        return failure(emptyBoard());
    }
    const int usualSide = std::min(spriteSide, usualLongestSide / std::max(board.width(), board.height()));
    const int side = job.options[cellSizeOption] > 0 ? job.options[cellSizeOption] : usualSide;
    if (qint64{board.width()} * board.height() * side * side > limits::photoPixels) {
        return failure(Error{QCoreApplication::translate("LevelPicture", "The picture would be past the limit of %1 "
                                                                         "megapixels. Choose smaller cells.")
                                 .arg(limits::photoPixels / 1'000'000)});
    }
    return renderBoard(board, side, skinOf(job));
}

Result<QImage> drawingOf(const PicturePuzzle auto& puzzle, const WriteJob& /*job*/)
{
    return renderPicture(puzzle.picture).map([&puzzle](QImage picture) {
        blankOutside(picture, puzzle.cutPlan(), Qt::transparent);
        giveTrueResolution(picture, puzzle);
        return picture;
    });
}

} // namespace

Options pngOptions()
{
    return {&cellSizeOption, &highContrastOption};
}

Options svgOptions()
{
    return cutPathOptions() << &highContrastOption;
}

QByteArray svgGroup(const QByteArray& document, const QByteArray& id)
{
    const qsizetype start = document.indexOf('>', document.indexOf("<svg")) + 1;
    return "<g id=\"" + id + "\">" + document.sliced(start, document.lastIndexOf("</svg>") - start).simplified() +
           "</g>";
}

void giveTrueResolution(QImage& picture, const Puzzle& puzzle)
{
    if (const double width = millimetresWideOf(puzzle); width > 0) {
        picture.setDotsPerMeterX(qRound(1000 * picture.width() / width));
        picture.setDotsPerMeterY(picture.dotsPerMeterX());
    }
}

Result<void> writeLevelPng(const WriteJob& job, QIODevice& out)
{
    const Result<QImage> drawn =
        std::visit([&job](const auto& puzzle) { return drawingOf(puzzle, job); }, job.pack.levels.front().puzzle);
    return drawn.and_then([&out](const QImage& image) -> Result<void> {
        if (QImageWriter writer(&out, "png"); !writer.write(image)) {
            return failure(Error{writer.errorString()});
        }
        return {};
    });
}

Result<QImage> previewLevel(const WriteJob& job, QSize bounds)
{
    return thumbnailOf(job.pack.levels.front(), bounds, skinOf(job));
}

Result<QImage> previewLevelSvg(const WriteJob& job, QSize bounds)
{
    return job.pack.has(&KindTraits::isCut) ? previewCutPaths(job, bounds) : previewLevel(job, bounds);
}

Result<void> writeLevelSvg(const WriteJob& job, QIODevice& out)
{
    const Level& level = job.pack.levels.front();
    if (level.traits().isCut) {
        return writeCutPaths(job, out);
    }
    const Board board = trimmed(level.sokoban()->board);
    if (board.bounds().isEmpty()) {
        return failure(emptyBoard());
    }
    const auto idOf = [](int sprite) { return "s" + QByteArray::number(sprite); };
    const auto units = [](int cells) { return QByteArray::number(cells * spriteSide); };
    const QString title = xmlSafe(level.title);
    const Skin skin = skinOf(job);

    out.write(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")" +
              units(board.width()) + "\" height=\"" + units(board.height()) + "\" viewBox=\"0 0 " +
              units(board.width()) + ' ' + units(board.height()) + "\">\n<title>" + title.toHtmlEscaped().toUtf8() +
              "</title>\n<defs>\n");
    for (int sprite = 0; sprite <= static_cast<int>(Sprite::Player); ++sprite) {
        out.write(svgGroup(skin.svg(static_cast<Sprite>(sprite)), idOf(sprite)) + '\n');
    }
    out.write("</defs>\n");
    for (const Point point : board.bounds()) {
        for (const Sprite sprite : spritesOf(board.at(point), board.at(point + Direction::Down))) {
            out.write("<use xlink:href=\"#" + idOf(static_cast<int>(sprite)) + "\" x=\"" + units(point.x) + "\" y=\"" +
                      units(point.y) + "\"/>\n");
        }
    }
    out.write("</svg>\n");
    return {};
}

} // namespace puzzlewright
