#include "core/cut/geometry/bridges.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/shaped/working_size.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>

#include <cmath>

namespace puzzlewright {
namespace {

constexpr double letterEm = 1000;
constexpr double letterBridge = letterEm / 10;

/// On a base line at 0. Each glyph is in one part: an i is joined to its dot.
Shape glyphsOf(const QString& text, QFont font, double spacing)
{
    font.setLetterSpacing(QFont::AbsoluteSpacing, spacing);
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    Shape all;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        for (qsizetype at = 0; at < run.glyphIndexes().size(); ++at) {
            const QPainterPath path = run.rawFont()
                                          .pathForGlyph(run.glyphIndexes().at(at))
                                          .translated(run.positions().at(at) - QPointF(0, line.ascent()));
            all << shapes::bridged(shapes::united(path.toSubpathPolygons()), letterBridge, INFINITY).joined;
        }
    }
    return shapes::united(all);
}

} // namespace

Shape silhouetteOfLetters(const QString& letters, const LetterStyle& style)
{
    const QString text = letters.simplified().normalized(QString::NormalizationForm_C);
    QFont font = style.font.isEmpty() ? QFont() : QFont(style.font);
    font.setPixelSize(qRound(letterEm));
    font.setWeight(QFont::Bold);
    const Shape close = glyphsOf(text, font, 0);
    if (shapes::partsOf(close).size() <= 1 && !style.areApart) {
        return asSilhouette(close);
    }
    // What lies between two letters is wood too, and must not snap.
    const Shape spaced = glyphsOf(text, font, letterEm * (style.areApart ? 0.16 : 0.1));
    if (style.areApart) {
        return asSilhouette(spaced);
    }
    const QRectF bounds = shapes::bounds(spaced);
    const bool hasTails = bounds.bottom() > letterEm / 7; // A bar would hide them, so the letters are only linked.
    const Shape bar =
        hasTails
            ? Shape()
            : shapes::united({QRectF(bounds.left(), std::max(0.0, bounds.bottom() - letterEm / 25) - letterEm / 200,
                                     bounds.width(), letterEm / 7)});
    return asSilhouette(shapes::bridged(shapes::united(spaced + bar), letterBridge, INFINITY).joined);
}

} // namespace puzzlewright
