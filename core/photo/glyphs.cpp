#include "core/photo/glyphs.h"

#include <QFont>
#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>
#include <QTransform>

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

constexpr qsizetype longestGlyphsText = 2 << 20;
constexpr int furthestGlyphPoint = 1000 * unitsToEm;

void addGlyphs(Lettering& lettering, const QGlyphRun& run, QPointF offset)
{
    const QRawFont font = run.rawFont();
    const QList<quint32> indexes = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    const bool isBitmaps = !font.fontTable("CBDT").isEmpty() || !font.fontTable("sbix").isEmpty();
    for (int glyph = 0; glyph < indexes.size(); ++glyph) {
        if (indexes[glyph] == 0 || isBitmaps) {
            lettering.isWhole = false;
        } else {
            lettering.path.addPath(font.pathForGlyph(indexes[glyph]).translated(positions[glyph] + offset));
        }
    }
}

std::optional<QPolygonF> pointsIn(const QByteArray& text)
{
    const QByteArrayList numbers = text.split(' ');
    QPolygonF points;
    for (qsizetype at = 0; at < numbers.size(); at += 2) {
        bool hasX = false;
        bool hasY = false;
        const QPointF point(numbers[at].toInt(&hasX), numbers.value(at + 1).toInt(&hasY));
        if (!hasX || !hasY || point.manhattanLength() > furthestGlyphPoint) {
            return std::nullopt;
        }
        points << point;
    }
    return points;
}

} // namespace

Lettering letteringOf(const QString& text, QFont font)
{
    font.setPixelSize(unitsToEm);
    font.setHintingPreference(QFont::PreferNoHinting);
    Lettering lettering;
    double top = 0;
    for (const QString& words : text.split(u'\n')) {
        QTextLayout layout(words.simplified(), font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setNumColumns(static_cast<int>(words.size()) + 1);
        layout.endLayout();
        Lettering own;
        for (const QGlyphRun& run : layout.glyphRuns()) {
            addGlyphs(own, run, {0, top - line.ascent()});
        }
        lettering.path.addPath(own.path.translated(-own.path.boundingRect().center().x(), 0));
        lettering.isWhole = lettering.isWhole && own.isWhole;
        top += 1.25 * unitsToEm;
    }
    lettering.path.translate(-lettering.path.boundingRect().center());
    return lettering;
}

QByteArray glyphsText(const QPainterPath& path)
{
    constexpr std::array commands{'M', 'L', 'C', ' '}; // Indexed by QPainterPath::ElementType.
    QByteArray text;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        text += commands[element.type];
        text += QByteArray::number(qRound(element.x)) + ' ' + QByteArray::number(qRound(element.y));
    }
    return text;
}

std::optional<QPainterPath> glyphsFromText(const QByteArray& text)
{
    if (text.size() > longestGlyphsText) {
        return std::nullopt;
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill); // Joined letters overlap.
    for (const char* command = text.begin(); command != text.end();) {
        const char* next = std::find_if(command + 1, text.end(), [](char each) { return each >= 'A'; });
        const QPolygonF points = pointsIn(QByteArray(command + 1, next - command - 1)).value_or(QPolygonF());
        if (*command == 'M' && points.size() == 1) {
            path.moveTo(points[0]);
        } else if (*command == 'L' && points.size() == 1) {
            path.lineTo(points[0]);
        } else if (*command == 'C' && points.size() == 3) {
            path.cubicTo(points[0], points[1], points[2]);
        } else {
            return std::nullopt;
        }
        command = next;
    }
    return path;
}

} // namespace puzzlewright
