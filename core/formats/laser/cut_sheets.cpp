#include "core/formats/laser/cut_sheets.h"

#include "core/cut/geometry/plane.h"
#include "core/formats/laser/line_files.h"
#include "core/formats/laser/packing.h"
#include "core/formats/laser/panels.h"
#include "core/formats/laser/path_order.h"

#include <QCoreApplication>

#include <list>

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
     .help = QT_TRANSLATE_NOOP("Options", "The largest sheet. A larger puzzle takes several"),
     .automatic = QT_TRANSLATE_NOOP("Options", "Any"),
     .needs = &KindTraits::isCut},
    {.most = 100'000}};
constexpr OptionOf<option::Switch> panelsOption{
    {.name = "panels",
     .label = QT_TRANSLATE_NOOP("Options", "Panels, even with a kerf"),
     .help = QT_TRANSLATE_NOOP("Options", "Split a puzzle that is larger than the bed along its own lines, and do not "
                                          "lay its pieces apart. Each joint then has the kerf as play"),
     .needs = &KindTraits::isCut,
     .proposals = [](const Pack&, const QJsonValue& last) { return QJsonArray{last.toBool(true)}; }},
    {}};
constexpr OptionOf<option::Switch> faceDownOption{
    {.name = "face-down",
     .label = QT_TRANSLATE_NOOP("Options", "Cut face down"),
     .help = QT_TRANSLATE_NOOP("Options", "Mirror the lines for a sheet that is turned over from left to right"),
     .needs = &KindTraits::isCut},
    {}};
constexpr OptionOf<option::Millimetres> bleedOption{
    {.name = "bleed-mm",
     .label = QT_TRANSLATE_NOOP("Options", "Bleed"),
     .help = QT_TRANSLATE_NOOP("Options",
                               "How far the print reaches beyond the trim, or beyond each piece that is laid apart")},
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
constexpr double roomForMarks = 10;
constexpr double markRadius = 2.5;

/// What stays free round the trim.
double marginOf(const CutPathSettings& settings)
{
    return settings.hasMarks ? settings.bleed + roomForMarks : 0;
}

/// The marks are in the corners, so a panel leaves room for them only at the two ends of its sheet.
QSizeF panelMarginsOf(const CutPathSettings& settings)
{
    const QSizeF lying(marginOf(settings), settings.bleed);
    return settings.bed.width() >= settings.bed.height() ? lying : lying.transposed();
}

/// Between packed pieces, besides the kerf.
double gapOf(const CutPathSettings& settings)
{
    return std::max(1.0, 2 * settings.bleed);
}

QPainterPath pathAlong(const Curve& curve)
{
    QPainterPath path(curve.points.front());
    curve.appendTo(path);
    return path;
}

CutSheet assembled(const Cut& cut, double scale, const CutPathSettings& settings)
{
    const QTransform toSheet(scale, 0, 0, scale, marginOf(settings), marginOf(settings));
    CutSheet sheet{.trim = toSheet.mapRect(QRectF({}, cut.size()))};
    for (int piece = 0; piece < cut.count(); ++piece) {
        sheet.pieces.append({piece, toSheet});
        if (settings.closesPieces) {
            sheet.inner << toSheet.map(cut.outline(piece));
        }
    }
    if (!settings.closesPieces) {
        sheet.inner = mappedPaths(cut.innerLines(), toSheet);
        sheet.border << toSheet.map(cut.border());
    }
    return sheet;
}

/// Joins curves that all run the same way round into closed paths. Small ones come first, since they may be holes.
QList<QPainterPath> loopsOf(const QList<Curve>& rim)
{
    std::list<Curve> curves(rim.begin(), rim.end()); // In Qt 6.4, a curve leaks when another is moved into it.
    QList<QPainterPath> loops;
    while (!curves.empty()) {
        const QPointF end = loops.isEmpty() ? QPointF(-1, -1) : loops.last().currentPosition();
        const auto gapTo = [end](const Curve& curve) { return plane::length(curve.points.front() - end); };
        const auto next = std::ranges::min_element(curves, {}, gapTo);
        if (gapTo(*next) > 1e-3) {
            loops << QPainterPath(next->points.front());
        }
        next->appendTo(loops.last());
        curves.erase(next);
    }
    std::ranges::stable_sort(loops, {}, [](const QPainterPath& loop) { return loop.controlPointRect().width(); });
    return loops;
}

/// Its border is where it meets other panels, or the puzzle ends.
void addPanelLines(CutSheet& sheet, const Cut& cut, const Panel& panel, const QTransform& toSheet)
{
    QList<Curve> rim;
    for (const int piece : panel.pieces) {
        for (const int edge : cut.ring(piece)) {
            const bool isOnRight = cut.edges()[edge].right == piece;
            if (!std::ranges::binary_search(panel.pieces, cut.across(edge, piece))) {
                rim << (isOnRight ? cut.curve(edge) : cut.curve(edge).reversed());
            } else if (isOnRight) {
                sheet.inner << toSheet.map(pathAlong(cut.curve(edge)));
            }
        }
    }
    sheet.border = mappedPaths(loopsOf(rim), toSheet);
}

CutSheet sheetOf(const Cut& cut, double scale, const CutPathSettings& settings, const Panel& panel)
{
    QTransform toSheet = QTransform::fromScale(scale, scale).rotate(panel.isTurned ? 90 : 0);
    const QSizeF margins = panelMarginsOf(settings);
    const QPointF shift = QPointF(margins.width(), margins.height()) - toSheet.mapRect(panel.bounds).topLeft();
    toSheet *= QTransform::fromTranslate(shift.x(), shift.y());
    CutSheet sheet{.trim = toSheet.mapRect(panel.bounds)};
    for (const int piece : panel.pieces) {
        sheet.pieces.append({piece, toSheet});
        if (settings.closesPieces) {
            sheet.inner << toSheet.map(cut.outline(piece));
        }
    }
    if (!settings.closesPieces) {
        addPanelLines(sheet, cut, panel, toSheet);
    }
    return sheet;
}

Result<QList<CutSheet>> inPanels(const Cut& cut, double scale, const CutPathSettings& settings, const Monitor& monitor)
{
    return panelsOf(cut, (settings.bed - 2 * panelMarginsOf(settings)) / scale, monitor)
        .map([&](const QList<Panel>& panels) {
            QList<CutSheet> sheets;
            for (const Panel& panel : panels) {
                sheets << sheetOf(cut, scale, settings, panel);
            }
            return sheets;
        });
}

Result<QList<CutSheet>> packedApart(const Cut& cut, double scale, const CutPathSettings& settings,
                                    const Monitor& monitor)
{
    const double margin = marginOf(settings) - settings.bleed; // Packing leaves half a gap at the sides too.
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
    return packRings(rings, room, gapOf(settings), monitor).map([&](const QList<Berth>& berths) {
        QList<CutSheet> sheets;
        for (int piece = 0; piece < cut.count(); ++piece) {
            sheets.resize(std::max<qsizetype>(sheets.size(), berths[piece].sheet + 1));
            CutSheet& sheet = sheets[berths[piece].sheet];
            const QPointF origin = berths[piece].shift + QPointF(margin, margin);
            const QPolygonF ring = rings[piece].translated(origin);
            sheet.pieces.append({piece, {scale, 0, 0, scale, origin.x(), origin.y()}});
            sheet.inner << pathAlong(Curve::fitted(ring + ring.first(1), fittingTolerance));
            sheet.trim |= ring.boundingRect();
        }
        return sheets;
    });
}

Result<QList<CutSheet>> sheetsFor(const CutSheets& laid, const Monitor& monitor)
{
    if (laid.layout == SheetLayout::Whole) {
        return QList{assembled(laid.cut, laid.scale, laid.settings)};
    }
    return (laid.layout == SheetLayout::Panels ? inPanels : packedApart)(laid.cut, laid.scale, laid.settings, monitor);
}

/// Several sheets are rounded up to whole millimetres, since someone has to saw them.
QSizeF commonSizeOf(const CutSheets& laid)
{
    const double margin = marginOf(laid.settings);
    QSizeF size(0, 0);
    for (const CutSheet& sheet : laid.sheets) {
        size = size.expandedTo({sheet.trim.right(), sheet.trim.bottom()});
    }
    size += laid.layout == SheetLayout::Panels ? panelMarginsOf(laid.settings) : QSizeF(margin, margin);
    if (laid.sheets.size() > 1) {
        size = QSizeF(std::ceil(size.width()), std::ceil(size.height())).boundedTo(laid.settings.bed);
    }
    return size;
}

} // namespace

Options cutPathOptions()
{
    return {&widthOption,    &kerfOption,      &bedOption,        &panelsOption,
            &faceDownOption, &lineWidthOption, &closedPathsOption};
}

Options printAndCutOptions()
{
    return cutPathOptions() + Options{&bleedOption, &numbersOption};
}

CutPathSettings CutPathSettings::forLines(const OptionValues& options)
{
    return {.width = options[widthOption],
            .lineWidth = options[lineWidthOption],
            .closesPieces = options[closedPathsOption],
            .kerf = options[kerfOption],
            .bed = options[bedOption],
            .prefersPanels = options[panelsOption],
            .isFaceDown = options[faceDownOption]};
}

CutPathSettings CutPathSettings::forPrint(const OptionValues& options)
{
    CutPathSettings settings = forLines(options);
    settings.bleed = options[bleedOption];
    settings.engravesNumbers = options[numbersOption];
    settings.hasMarks = true;
    return settings;
}

double CutPathSettings::widthOf(const Puzzle& puzzle) const
{
    const double own = millimetresWideOf(puzzle);
    const QSizeF usual = QSizeF(pictureOf(puzzle)->size()).scaled(usualLongSide, usualLongSide, Qt::KeepAspectRatio);
    return width > 0 ? width : own > 0 ? own : usual.width();
}

SheetLayout CutPathSettings::layoutOf(const Puzzle& puzzle) const
{
    const QSizeF pixels = pictureOf(puzzle)->size();
    const QSizeF sheet = pixels * (widthOf(puzzle) / pixels.width()) + QSizeF(2, 2) * marginOf(*this);
    const bool fits = bed.isEmpty() || (sheet.width() <= bed.width() + 0.01 && sheet.height() <= bed.height() + 0.01);
    if (kerf > 0 && (fits || !prefersPanels)) {
        return SheetLayout::Apart;
    }
    return fits ? SheetLayout::Whole : SheetLayout::Panels;
}

QList<QPointF> CutSheet::markCentres() const
{
    constexpr double inset = roomForMarks / 2;
    return {{inset, inset}, {size.width() - inset, inset}, {inset, size.height() - inset}};
}

QList<QPainterPath> CutSheet::marks() const
{
    QList<QPainterPath> marks;
    for (const QPointF centre : markCentres()) {
        QPainterPath& mark = marks.emplaceBack();
        mark.addEllipse(centre, 0.6 * markRadius, 0.6 * markRadius);
        mark.addPolygon(QList{centre - QPointF(markRadius, 0), centre + QPointF(markRadius, 0)});
        mark.addPolygon(QList{centre - QPointF(0, markRadius), centre + QPointF(0, markRadius)});
    }
    return marks;
}

double CutSheets::reachOfPrint() const
{
    return (settings.kerf + gapOf(settings)) / 2;
}

Result<CutSheets> CutSheets::of(const Puzzle& puzzle, const CutPathSettings& settings, const Monitor& monitor)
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
        CutSheets laid{cut, settings, settings.layoutOf(puzzle), scale};
        return sheetsFor(laid, monitor).map([&laid](const QList<CutSheet>& sheets) {
            laid.sheets = sheets;
            const QSizeF size = commonSizeOf(laid);
            for (CutSheet& sheet : laid.sheets) {
                sheet.size = size;
                sheet.inner = inCuttingOrder(sheet.inner);
            }
            return laid;
        });
    });
}

} // namespace puzzlewright
