#include "core/formats/laser/cut_paths.h"

#include "core/cut/shaped/figure_forms.h"
#include "core/formats/laser/line_files.h"
#include "core/formats/laser/sheets_preview.h"
#include "core/report/making_report.h"

#include <QCoreApplication>
#include <QImage>

namespace puzzlewright {
namespace {

Result<CutSheets> sheetsToCut(const WriteJob& job)
{
    return CutSheets::of(job.pack.levels.front().puzzle, CutPathSettings::forLines(job.options), job.monitor);
}

Result<LineDrawing> sideBySide(const WriteJob& job)
{
    constexpr double gapBetweenSheets = 10;
    return sheetsToCut(job).map([](const CutSheets& laid) {
        LineDrawing drawing{{-gapBetweenSheets, 0}, {innerLayer(), borderLayer()}};
        for (const CutSheet& sheet : laid.sheets) {
            const double left = drawing.size.width() + gapBetweenSheets;
            const QTransform toDrawing = laid.toBed() * QTransform::fromTranslate(left, 0);
            drawing.layers[0].paths << mappedPaths(sheet.inner, toDrawing);
            drawing.layers[1].paths << mappedPaths(sheet.border, toDrawing);
            drawing.size = {left + sheet.size.width(), sheet.size.height()};
        }
        return drawing;
    });
}

} // namespace

Result<void> writeCutPaths(const WriteJob& job, QIODevice& out)
{
    return sideBySide(job).map([&](const LineDrawing& drawing) {
        writeLinesAsSvg(drawing, CutPathSettings::forLines(job.options).lineWidth, out);
    });
}

Result<void> writeCutDxf(const WriteJob& job, QIODevice& out)
{
    return sideBySide(job).map([&out](const LineDrawing& drawing) { writeLinesAsDxf(drawing, out); });
}

Result<QImage> previewCutPaths(const WriteJob& job, QSize bounds)
{
    return sheetsToCut(job).map([bounds](const CutSheets& laid) { return previewOf(laid, {}, bounds); });
}

QStringList cuttingWarnings(const Puzzle& puzzle, const CutPathSettings& settings)
{
    const CutPlan plan = cutPlanOf(puzzle);
    const Result<Cut> cut = plan.cut();
    if (!cut) {
        return {};
    }
    const Making making = Making::of(*cut, settings.widthOf(puzzle));
    const double burnt = settings.layoutOf(puzzle) == SheetLayout::Panels ? settings.kerf : 0;
    QStringList sentences = (settings.hasMarks ? making.printWarnings() : QStringList()) + making.cutWarnings(burnt);
    if (const QString losses = figureLossesOf(plan); !losses.isEmpty()) {
        sentences << losses;
    }
    if (burnt > 0) {
        sentences << QCoreApplication::translate("CutPaths", "In panels, neighbours share one cut, so each joint has "
                                                             "%L1 mm of play. Pieces that are laid apart have none.")
                         .arg(burnt);
    }
    return sentences;
}

QStringList cutPathWarnings(const WriteJob& job)
{
    return job.pack.has(&KindTraits::isCut)
               ? cuttingWarnings(job.pack.levels.front().puzzle, CutPathSettings::forLines(job.options))
               : QStringList();
}

} // namespace puzzlewright
