#include "core/formats/laser/cut_paths.h"

#include "core/formats/laser/line_files.h"
#include "core/formats/laser/sheets_preview.h"

#include <QImage>

#include <algorithm>

namespace puzzlewright {
namespace {

Result<LineDrawing> sideBySide(const WriteJob& job)
{
    constexpr double gapBetweenSheets = 10;
    return CutSheets::of(job.pack.levels.front().puzzle, CutPathSettings::from(job.options), 0, job.monitor)
        .map([](const CutSheets& laid) {
            LineDrawing drawing{{-gapBetweenSheets, 0}, {innerLayer(), borderLayer()}};
            for (const CutSheet& sheet : laid.sheets) {
                const double left = drawing.size.width() + gapBetweenSheets;
                const auto shifted = [left](const QPainterPath& path) { return path.translated(left, 0); };
                std::ranges::transform(sheet.inner, std::back_inserter(drawing.layers[0].paths), shifted);
                std::ranges::transform(sheet.border, std::back_inserter(drawing.layers[1].paths), shifted);
                drawing.size = {left + sheet.size.width(), std::max(drawing.size.height(), sheet.size.height())};
            }
            return drawing;
        });
}

} // namespace

Result<void> writeCutPaths(const WriteJob& job, QIODevice& out)
{
    return sideBySide(job).map([&](const LineDrawing& drawing) {
        writeLinesAsSvg(
            {drawing.size, {{.colour = Qt::black, .paths = drawing.layers[0].paths + drawing.layers[1].paths}}},
            CutPathSettings::from(job.options).lineWidth, out);
    });
}

Result<void> writeCutDxf(const WriteJob& job, QIODevice& out)
{
    return sideBySide(job).map([&out](const LineDrawing& drawing) { writeLinesAsDxf(drawing, out); });
}

Result<QImage> previewCutPaths(const WriteJob& job, QSize bounds)
{
    return CutSheets::of(job.pack.levels.front().puzzle, CutPathSettings::from(job.options), 0, job.monitor)
        .map([bounds](const CutSheets& laid) { return previewOf(laid, {}, bounds); });
}

} // namespace puzzlewright
