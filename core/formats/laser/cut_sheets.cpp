#include "core/formats/laser/cut_sheets.h"

#include "core/cut/geometry/plane.h"
#include "core/formats/laser/packing.h"
#include "core/formats/laser/path_order.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct CutPaths {
    Q_DECLARE_TR_FUNCTIONS(CutPaths)
};

constexpr OptionOf<option::Millimetres> lineWidthOption{{.name = "line-width-mm",
                                                         .label = QT_TRANSLATE_NOOP("Options", "Line width"),
                                                         .help = QT_TRANSLATE_NOOP("Options", "The paths' line width"),
                                                         .needs = &KindTraits::isCut},
                                                        {.least = 0.001, .most = 5, .usual = 0.1, .decimals = 3}};
constexpr OptionOf<option::Switch> closedPathsOption{
    {.name = "closed-paths",
     .label = QT_TRANSLATE_NOOP("Options", "A closed path for each piece"),
     .help = QT_TRANSLATE_NOOP("Options", "A closed path for each piece, instead of each shared edge once"),
     .needs = &KindTraits::isCut},
    {}};
constexpr OptionOf<option::Millimetres> kerfOption{
    {.name = "kerf-mm",
     .label = QT_TRANSLATE_NOOP("Options", "Kerf"),
     .help = QT_TRANSLATE_NOOP("Options",
                               "What the beam burns away. Pieces are then closed, grown by half of it and laid apart"),
     .needs = &KindTraits::isCut},
    {.most = 5, .decimals = 2}};
constexpr OptionOf<option::Sheet> bedOption{
    {.name = "bed-mm",
     .label = QT_TRANSLATE_NOOP("Options", "Bed"),
     .help = QT_TRANSLATE_NOOP("Options", "The largest sheet. With a kerf, pieces go onto as many as it takes"),
     .automatic = QT_TRANSLATE_NOOP("Options", "Any"),
     .needs = &KindTraits::isCut},
    {.most = 100'000}};
constexpr OptionOf<option::Millimetres> bleedOption{
    {.name = "bleed-mm",
     .label = QT_TRANSLATE_NOOP("Options", "Bleed"),
     .help = QT_TRANSLATE_NOOP("Options", "How far the print reaches beyond the trim")},
    {.most = 20, .usual = 3, .decimals = 1}};
constexpr OptionOf<option::Switch> numbersOption{
    {.name = "engrave-numbers",
     .label = QT_TRANSLATE_NOOP("Options", "Numbers on the back, and a solution sheet"),
     .help = QT_TRANSLATE_NOOP("Options", "Numbers to engrave on the back, and a solution sheet")},
    {}};

/// Of a cell's shorter side. A wider kerf would close the necks of the sockets.
constexpr double widestKerf = 0.05;
/// Steps are flattened as for this many dots to the millimetre, and curves fitted to them within the tolerance.
constexpr double dotsForFlattening = 60;
constexpr double fittingTolerance = 0.01;

QPainterPath pathAlong(const Curve& curve)
{
    QPainterPath path(curve.points.front());
    curve.appendTo(path);
    return path;
}

CutSheet assembled(const Cut& cut, double scale, double margin, bool closesPieces)
{
    const QTransform toSheet(scale, 0, 0, scale, margin, margin);
    CutSheet sheet{.trim = toSheet.mapRect(QRectF({}, cut.size()))};
    for (int piece = 0; piece < cut.count(); ++piece) {
        sheet.pieces.append({piece, {margin, margin}});
        if (closesPieces) {
            sheet.inner << toSheet.map(cut.outline(piece));
        }
    }
    if (!closesPieces) {
        for (const QPainterPath& line : cut.innerLines()) {
            sheet.inner << toSheet.map(line);
        }
        sheet.border << toSheet.map(cut.border());
    }
    return sheet;
}

Result<QList<CutSheet>> packedApart(const Cut& cut, double scale, const CutPathSettings& settings, double margin,
                                    const Monitor& monitor)
{
    QList<QPolygonF> rings;
    double area = 0;
    for (int piece = 0; piece < cut.count(); ++piece) {
        if (!monitor.proceed(piece, 2 * cut.count())) {
            return failure(cancelled());
        }
        const QPolygonF own = QTransform::fromScale(scale, scale).map(cut.polygon(piece, scale * dotsForFlattening));
        const Shape grown = shapes::grown({own}, settings.kerf / 2, shapes::Corners::Sharp);
        rings << (grown.isEmpty() ? own : *std::ranges::max_element(grown, {}, plane::area));
        area += plane::area(rings.last());
    }
    const QSizeF room = settings.bed.isEmpty()
                            ? QSizeF(std::max(cut.size().width() * scale + 1, std::sqrt(area)) * 1.3, INFINITY)
                            : settings.bed - QSizeF(2 * margin, 2 * margin);
    return packRings(rings, room, gapBetweenPieces, monitor).map([&](const QList<Berth>& berths) {
        QList<CutSheet> sheets;
        for (int piece = 0; piece < cut.count(); ++piece) {
            sheets.resize(std::max<qsizetype>(sheets.size(), berths[piece].sheet + 1));
            CutSheet& sheet = sheets[berths[piece].sheet];
            const QPointF origin = berths[piece].shift + QPointF(margin, margin);
            const QPolygonF ring = rings[piece].translated(origin);
            sheet.pieces.append({piece, origin});
            sheet.inner << pathAlong(Curve::fitted(ring + ring.first(1), fittingTolerance));
            sheet.trim |= ring.boundingRect();
        }
        return sheets;
    });
}

} // namespace

Options cutPathOptions()
{
    return {&widthOption, &kerfOption, &bedOption, &lineWidthOption, &closedPathsOption};
}

Options printAndCutOptions()
{
    return cutPathOptions() + Options{&bleedOption, &numbersOption};
}

CutPathSettings CutPathSettings::from(const OptionValues& options)
{
    return {options[widthOption], options[lineWidthOption], options[closedPathsOption], options[kerfOption],
            options[bedOption],   options[bleedOption],     options[numbersOption]};
}

double CutPathSettings::widthOf(const Puzzle& puzzle) const
{
    const double own = millimetresWideOf(puzzle);
    const QSizeF usual = QSizeF(pictureOf(puzzle)->size()).scaled(usualLongSide, usualLongSide, Qt::KeepAspectRatio);
    return width > 0 ? width : own > 0 ? own : usual.width();
}

Result<CutSheets> CutSheets::of(const Puzzle& puzzle, const CutPathSettings& settings, double margin,
                                const Monitor& monitor)
{
    return cutPlanOf(puzzle).cut().and_then([&](const Cut& cut) -> Result<CutSheets> {
        const double scale = settings.widthOf(puzzle) / cut.size().width();
        const double side = std::min(cut.meanCellSize().width(), cut.meanCellSize().height()) * scale;
        if (cut.hasTabs() && settings.kerf > side * widestKerf) {
            return failure(
                Error{CutPaths::tr(
                          "A kerf of %1 mm is too wide for pieces of %2 mm. Make the puzzle wider or cut fewer pieces.")
                          .arg(settings.kerf)
                          .arg(side, 0, 'f', 1)});
        }
        Result<QList<CutSheet>> sheets = settings.kerf > 0
                                             ? packedApart(cut, scale, settings, margin, monitor)
                                             : QList{assembled(cut, scale, margin, settings.closesPieces)};
        if (!sheets) {
            return failure(sheets.error());
        }
        for (CutSheet& sheet : *sheets) {
            sheet.size = {sheet.trim.right() + margin, sheet.trim.bottom() + margin};
            sheet.inner = inCuttingOrder(sheet.inner);
            if (!settings.bed.isEmpty() && sheet.size.boundedTo(settings.bed + QSizeF(0.01, 0.01)) != sheet.size) {
                return failure(Error{CutPaths::tr("The sheet of %1 × %2 mm is larger than the bed. Make the puzzle "
                                                  "smaller, or give a kerf to lay its pieces apart.")
                                         .arg(sheet.size.width(), 0, 'f', 0)
                                         .arg(sheet.size.height(), 0, 'f', 0)});
            }
        }
        return CutSheets{cut, scale, *sheets};
    });
}

} // namespace puzzlewright
