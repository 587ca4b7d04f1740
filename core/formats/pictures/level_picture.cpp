#include "core/formats/pictures/level_picture.h"

#include "core/base/limits.h"
#include "core/cut/piece_image.h"
#include "core/formats/common/xml.h"
#include "core/formats/laser/cut_paths.h"
#include "core/photo/picture_render.h"
#include "core/render/legend.h"
#include "core/render/thumbnail.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QImageWriter>

#include <set>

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
constexpr OptionOf<option::Switch> noLegendOption{
    {.name = "no-legend",
     .label = QT_TRANSLATE_NOOP("Options", "No legend"),
     .help = QT_TRANSLATE_NOOP("Options", "Leave out the legend under a Sokoban level with mechanics"),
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
    return (job.options[noLegendOption] ? renderBoard : renderWithLegend)(board, side, skinOf(job));
}

Result<QImage> drawingOf(const PicturePuzzle auto& puzzle, const WriteJob& /*job*/)
{
    return renderPicture(puzzle.picture).map([&puzzle](QImage picture) {
        blankOutside(picture, puzzle.cutPlan(), Qt::transparent);
        giveTrueResolution(picture, puzzle);
        return picture;
    });
}

QByteArray svgIdOf(Sprite sprite)
{
    return "s" + QByteArray::number(static_cast<int>(sprite));
}

/// Adds the sprites that it refers to to `used`.
QByteArray svgCells(const Board& board, std::set<Sprite>& used)
{
    QByteArray cells;
    const BoardSprites sprites(board);
    for (const Point point : board.bounds()) {
        for (const Sprite sprite : sprites.at(point)) {
            used.insert(sprite);
            cells += "<use xlink:href=\"#" + svgIdOf(sprite) + "\" x=\"" + QByteArray::number(point.x * spriteSide) +
                     "\" y=\"" + QByteArray::number(point.y * spriteSide) + "\"/>\n";
        }
    }
    return cells;
}

QByteArray svgLegend(const QList<LegendEntry>& legend, const QRect& panel, std::set<Sprite>& used)
{
    using Layout = LegendLayout;
    const auto text = [](int baseline, const QString& weight, const QString& words) {
        return QStringLiteral("<text x=\"%1\" y=\"%2\" font-weight=\"%3\">%4</text>\n")
            .arg(QString::number(Layout::textLeft), QString::number(baseline), weight, xmlSafe(words).toHtmlEscaped());
    };
    QString group = QStringLiteral("<g transform=\"translate(0 %1)\" font-family=\"sans-serif\" font-size=\"%2\">\n"
                                   "<rect width=\"%3\" height=\"%4\" fill=\"#fff\"/>\n")
                        .arg(panel.top())
                        .arg(Layout::fontSize)
                        .arg(panel.width())
                        .arg(panel.height());
    for (qsizetype index = 0; index < legend.size(); ++index) {
        const int top = Layout::topOf(index);
        group += QStringLiteral("<g transform=\"translate(%1 %2) scale(%3)\">\n")
                     .arg(Layout::margin)
                     .arg(top)
                     .arg(1.0 * Layout::sampleSide / spriteSide) +
                 QString::fromLatin1(svgCells(legend[index].sample, used)) + "</g>\n" +
                 text(top + Layout::nameBaseline, "bold", legend[index].name) +
                 text(top + Layout::ruleBaseline, "normal", legend[index].rule);
    }
    return group.toUtf8() + "</g>\n";
}

} // namespace

Options pngOptions()
{
    return {&cellSizeOption, &highContrastOption, &noLegendOption};
}

Options svgOptions()
{
    return cutPathOptions() << &highContrastOption << &noLegendOption;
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
    const Level& level = job.pack.levels.front();
    if (const SokobanPuzzle* puzzle = level.sokoban(); puzzle && !puzzle->board.isPlain()) {
        return drawingOf(*puzzle, job).map([bounds](const QImage& picture) {
            return picture.scaled(bounds, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        });
    }
    return thumbnailOf(level, bounds, skinOf(job));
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
    std::set<Sprite> used{Sprite::Wall, Sprite::Floor,       Sprite::Target, Sprite::WallFront,
                          Sprite::Box,  Sprite::BoxOnTarget, Sprite::Player};
    QByteArray body = svgCells(board, used);
    QSize size = QSize(board.width(), board.height()) * spriteSide;
    if (const auto legend = job.options[noLegendOption] ? QList<LegendEntry>() : legendOf(board); !legend.isEmpty()) {
        const QRect panel(QPoint(0, size.height()), LegendLayout::sizeOf(legend).expandedTo({size.width(), 0}));
        body = "<g transform=\"translate(" + QByteArray::number((panel.width() - size.width()) / 2) + " 0)\">\n" +
               body + "</g>\n" + svgLegend(legend, panel, used);
        size = {panel.width(), size.height() + panel.height()};
    }
    const QByteArray width = QByteArray::number(size.width());
    const QByteArray height = QByteArray::number(size.height());
    const Skin skin = skinOf(job);

    out.write(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")" + width +
              "\" height=\"" + height + "\" viewBox=\"0 0 " + width + ' ' + height + "\">\n<title>" +
              xmlSafe(level.title).toHtmlEscaped().toUtf8() + "</title>\n<defs>\n");
    for (const Sprite sprite : used) {
        out.write(svgGroup(skin.svg(sprite), svgIdOf(sprite)) + '\n');
    }
    out.write("</defs>\n" + body);
    out.write("</svg>\n");
    return {};
}

} // namespace puzzlewright
