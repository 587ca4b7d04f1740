#include "core/formats/print/cut_paths.h"

#include "core/pack/level.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QTransform>
#include <QXmlStreamWriter>

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

/// Of a cell's shorter side. A wider kerf would close the necks of the sockets.
constexpr double widestKerf = 0.05;
constexpr double gapBetweenPieces = 1;
/// Steps are flattened as for this many dots to the millimetre, which keeps them within 0.01 mm of the curve.
constexpr double fineness = 20;

QString number(double value)
{
    // Adding zero turns a negative zero positive.
    return QString::number(std::round(value * 1e4) / 1e4 + 0.0, 'g', 10);
}

QString pathData(const QPainterPath& path)
{
    const bool isClosed = path.currentPosition() == QPointF(path.elementAt(0));
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
        data += number(element.x) + ',' + number(element.y);
    }
    return isClosed ? data + 'Z' : data;
}

/// A clockwise outline with every side moved outwards by `distance`.
QPainterPath grown(const QPolygonF& outline, double distance)
{
    const auto outwards = [](QPointF from, QPointF to) {
        const QPointF along = to - from;
        return QPointF(along.y(), -along.x()) / std::hypot(along.x(), along.y());
    };
    QPolygonF result;
    for (qsizetype at = 0, count = outline.size(); at < count; ++at) {
        const QPointF before = outwards(outline[(at + count - 1) % count], outline[at]);
        const QPointF after = outwards(outline[at], outline[(at + 1) % count]);
        result.append(outline[at] + (before + after) * distance / (1 + QPointF::dotProduct(before, after)));
    }
    QPainterPath path;
    path.addPolygon(result);
    path.closeSubpath();
    return path;
}

} // namespace

Result<void> writeCutPaths(const WriteJob& job, QIODevice& out)
{
    const auto settings = job.settingsAs<CutPathSettings>();
    const Result<Cut> made = cutPlanOf(job.pack.levels.front().puzzle).cut();
    if (!made) {
        return failure(made.error());
    }
    const Cut& cut = *made;
    const double scale = settings.width > 0
                             ? settings.width / cut.size().width()
                             : CutPathSettings::usualLongSide / std::max(cut.size().width(), cut.size().height());
    const double side = std::min(cut.meanCellSize().width(), cut.meanCellSize().height()) * scale;
    if (cut.hasTabs() && settings.kerf > side * widestKerf) {
        return failure(Error{QCoreApplication::translate("CutPaths", "A kerf of %1 mm is too wide for pieces of %2 mm. "
                                                                     "Make the puzzle wider or cut fewer pieces.")
                                 .arg(settings.kerf)
                                 .arg(side, 0, 'f', 1)});
    }
    const double gap = settings.kerf > 0 ? 2 * cut.overhang() * scale + settings.kerf + gapBetweenPieces : 0;
    const double border = settings.kerf / 2;
    const QSizeF sheet = QSizeF(cut.size()) * scale + QSizeF(cut.places().columns - 1, cut.places().rows - 1) * gap +
                         QSizeF(2 * border, 2 * border);

    QXmlStreamWriter svg(&out);
    svg.setAutoFormatting(true);
    svg.setAutoFormattingIndent(0);
    svg.writeStartDocument();
    svg.writeStartElement("svg");
    svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
    svg.writeAttribute("width", number(sheet.width()) + "mm");
    svg.writeAttribute("height", number(sheet.height()) + "mm");
    svg.writeAttribute("viewBox", "0 0 " + number(sheet.width()) + ' ' + number(sheet.height()));
    svg.writeStartElement("g");
    svg.writeAttribute("fill", "none");
    svg.writeAttribute("stroke", "#000000");
    svg.writeAttribute("stroke-width", number(settings.lineWidth));
    const auto writePath = [&](const QPainterPath& path) {
        svg.writeEmptyElement("path");
        svg.writeAttribute("d", pathData(path));
    };

    const QTransform toSheet = QTransform::fromScale(scale, scale);
    if (settings.closesPieces || settings.kerf > 0) {
        for (int piece = 0; piece < cut.count(); ++piece) {
            if (!job.monitor.proceed(piece, cut.count())) {
                return failure(cancelled());
            }
            writePath(settings.kerf > 0 ? grown(toSheet.map(cut.polygon(piece, scale * fineness)), border)
                                              .translated(QPointF(cut.placeOf(piece)) * gap + QPointF(border, border))
                                        : toSheet.map(cut.outline(piece)));
        }
    } else {
        // The border goes last, since the sheet holds the puzzle in place until then.
        for (const QPainterPath& line : cut.innerLines() + QList{cut.border()}) {
            writePath(toSheet.map(line));
        }
    }
    svg.writeEndDocument();
    return {};
}

} // namespace puzzlewright
