#include "core/formats/laser/line_files.h"

#include <QIODevice>
#include <QTransform>
#include <QXmlStreamWriter>

#include <array>
#include <cmath>

namespace puzzlewright {
namespace {

QByteArray lengthNumber(double value)
{
    // Adding zero turns a negative zero positive.
    return QByteArray::number(std::round(value * 1e4) / 1e4 + 0.0, 'g', 10);
}

QString pathData(const QPainterPath& path)
{
    QByteArray data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        start = element.isMoveTo() ? element : start;
        data += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
        data += lengthNumber(element.x) + ',' + lengthNumber(element.y);
        if ((index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()) && start == element) {
            data += 'Z';
        }
    }
    return data;
}

} // namespace

QList<QPainterPath> mappedPaths(QList<QPainterPath> paths, const QTransform& transform)
{
    for (QPainterPath& path : paths) {
        path = transform.map(path);
    }
    return paths;
}

void writeLinesAsSvg(const LineDrawing& drawing, double lineWidth, QIODevice& out)
{
    const QString width = lengthNumber(drawing.size.width());
    const QString height = lengthNumber(drawing.size.height());
    QXmlStreamWriter svg(&out);
    svg.setAutoFormatting(true);
    svg.setAutoFormattingIndent(0);
    svg.writeStartDocument();
    svg.writeStartElement("svg");
    svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
    svg.writeAttribute("width", width + "mm");
    svg.writeAttribute("height", height + "mm");
    svg.writeAttribute("viewBox", "0 0 " + width + ' ' + height);
    for (const LineLayer& layer : drawing.layers) {
        svg.writeStartElement("g");
        svg.writeAttribute("id", layer.name);
        svg.writeAttribute("fill", "none");
        svg.writeAttribute("stroke", layer.colour.name());
        svg.writeAttribute("stroke-width", lengthNumber(lineWidth));
        for (const QPainterPath& path : layer.paths) {
            svg.writeEmptyElement("path");
            svg.writeAttribute("d", pathData(path));
        }
        svg.writeEndElement();
    }
    svg.writeEndDocument();
}

void writeLinesAsDxf(const LineDrawing& drawing, QIODevice& out)
{
    constexpr double dots = 50; // Qt flattens to within half of one.
    const auto put = [&out](std::initializer_list<std::pair<int, QByteArray>> pairs) {
        for (const auto& [code, value] : pairs) {
            out.write(QByteArray::number(code).rightJustified(3) + "\r\n" + value + "\r\n");
        }
    };
    put({{0, "SECTION"}, {2, "HEADER"}, {9, "$ACADVER"}, {1, "AC1009"}, {9, "$INSUNITS"}, {70, "4"}, {0, "ENDSEC"}});
    put({{0, "SECTION"}, {2, "TABLES"}, {0, "TABLE"}, {2, "LAYER"}, {70, QByteArray::number(drawing.layers.size())}});
    for (const LineLayer& layer : drawing.layers) {
        put({{0, "LAYER"}, {2, layer.name}, {70, "0"}, {62, QByteArray::number(layer.dxfColour)}, {6, "CONTINUOUS"}});
    }
    put({{0, "ENDTAB"}, {0, "ENDSEC"}, {0, "SECTION"}, {2, "ENTITIES"}});
    for (const LineLayer& layer : drawing.layers) {
        for (const QPainterPath& path : layer.paths) {
            for (const QPolygonF& line : path.toSubpathPolygons(QTransform::fromScale(dots, dots))) {
                put({{0, "POLYLINE"},
                     {8, layer.name},
                     {62, QByteArray::number(layer.dxfColour)},
                     {66, "1"},
                     {10, "0"},
                     {20, "0"},
                     {30, "0"},
                     {70, line.isClosed() ? "1" : "0"}});
                for (const QPointF point : line.first(line.size() - (line.isClosed() ? 1 : 0))) { // Its y runs upward.
                    put({{0, "VERTEX"},
                         {8, layer.name},
                         {10, lengthNumber(point.x() / dots)},
                         {20, lengthNumber(drawing.size.height() - point.y() / dots)}});
                }
                put({{0, "SEQEND"}, {8, layer.name}});
            }
        }
    }
    put({{0, "ENDSEC"}, {0, "EOF"}});
}

QPainterPath engravedNumber(int number, QPointF centre, double height)
{
    // Each is one line of points, as x from 0 to 4 and y from 0 to 8.
    static constexpr std::array digits{"103041473818070110",         "122028",   "01103041430848",
                                       "01103041433424344547381807", "38300646", "400003334447381807",
                                       "30100207183847453404",       "004018",   "1403011030414334140507183847453414",
                                       "18384641301001031444"};
    const QByteArray text = QByteArray::number(number);
    QPainterPath path;
    for (int place = 0; place < text.size(); ++place) {
        const QByteArray points = digits[text[place] - '0'];
        path.moveTo(6 * place + points[0] - '0', points[1] - '0');
        for (qsizetype at = 2; at < points.size(); at += 2) {
            path.lineTo(6 * place + points[at] - '0', points[at + 1] - '0');
        }
    }
    const auto width = static_cast<double>(6 * text.size() - 2);
    path.moveTo(0, 10); // It tells 6 from 9.
    path.lineTo(width, 10);
    return QTransform::fromTranslate(centre.x(), centre.y())
        .scale(height / 8, height / 8)
        .translate(-width / 2, -5)
        .map(path);
}

} // namespace puzzlewright
