#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/scanline.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/shaped/working_size.h"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>
#include <QTransform>

#include <numeric>

namespace puzzlewright {
namespace {

struct Letters {
    Q_DECLARE_TR_FUNCTIONS(Letters)
};

// Letters stand on a base line at 0.
constexpr double letterEm = 1000;
constexpr double tieWidth = 0.07 * letterEm;
constexpr double barHeight = 0.095 * letterEm;
constexpr double overshoot = 0.03 * letterEm; ///< The most that a round letter dips below a flat one.
/// What lies between two letters is wood too, and must not snap.
constexpr double spaceJoined = 0.12 * letterEm;
constexpr double spaceApart = 0.15 * letterEm;
constexpr double scanStep = letterEm / 100;

/// From the left, each with its accents.
Result<QList<Shape>> lettersOf(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    QList<Shape> letters;
    QList<Shape> accents;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        if (glyphs.contains(0)) {
            return failure(Error{Letters::tr("No installed font has all of these letters.")});
        }
        const QList<QPointF> advances = run.rawFont().advancesForGlyphIndexes(glyphs);
        for (qsizetype at = 0; at < glyphs.size(); ++at) {
            const QPointF place = run.positions().at(at) - QPointF(0, line.ascent());
            const Shape ink =
                shapes::united(run.rawFont().pathForGlyph(glyphs[at]).translated(place).toSubpathPolygons());
            if (!ink.isEmpty()) {
                (advances[at].x() > 0 ? letters : accents) << ink;
            }
        }
    }
    if (letters.isEmpty()) {
        return failure(Error{Letters::tr("The figure has no letters.")});
    }
    const auto middleOf = [](const Shape& shape) { return shapes::bounds(shape).center().x(); };
    std::ranges::stable_sort(letters, {}, middleOf);
    for (const Shape& accent : std::as_const(accents)) {
        Shape& letter = *std::ranges::min_element(
            letters, {}, [&](const Shape& each) { return std::abs(middleOf(each) - middleOf(accent)); });
        letter = shapes::united(letter + accent);
    }
    return letters;
}

/// A straight strip from one shape to another.
struct Tie {
    Shape strip;
    double length = INFINITY;
};

/// Level, about the height `y`, from `left` to the nearest of `right` beyond it. Its ends lie inside their strokes.
Tie tieAt(const Shape& left, const Shape& right, double y, double width)
{
    constexpr int steps = 8;
    constexpr double hold = letterEm / 50;
    QPolygonF ring;
    double length = 0;
    for (int step = 0; step <= steps; ++step) {
        const double level = y + width * (1.0 * step / steps - 0.5);
        const std::vector<shapes::Passage> from = shapes::passagesAt(left, level);
        const std::vector<shapes::Passage> to = shapes::passagesAt(right, level);
        const auto start =
            from.empty() ? to.end() : std::ranges::upper_bound(to, from.back().x, {}, &shapes::Passage::x);
        if (start == to.end() || (start - to.begin()) % 2 == 1) {
            return {};
        }
        ring.prepend({std::max(from.back().x - hold, (from.back().x + from[from.size() - 2].x) / 2), level});
        ring.append({std::min(start->x + hold, (start[0].x + start[1].x) / 2), level});
        length += (start->x - from.back().x) / (steps + 1);
    }
    return {shapes::united({ring}), length};
}

/// The shortest level tie, where each step away from the height `y` counts as `pull` times that much length.
Tie levelTie(const Shape& left, const Shape& right, double y, double width, double pull)
{
    const auto steps = static_cast<int>(shapes::bounds(left).height() / scanStep);
    Tie best;
    for (int step = -steps; step <= steps; ++step) {
        Tie tie = tieAt(left, right, y + step * scanStep, width);
        tie.length += std::abs(step) * scanStep * pull;
        best = tie.length < best.length ? tie : best;
    }
    return best;
}

/// Level or upright, and near the part's middle.
Tie bestTie(const Shape& part, const Shape& body)
{
    Tie best;
    for (const int quarters : {1, 3, 0, 2}) {
        const QTransform turn = QTransform().rotate(90 * quarters);
        const Shape own = shapes::mapped(part, turn);
        const QRectF box = shapes::bounds(own);
        const Tie tie =
            levelTie(own, shapes::mapped(body, turn), box.center().y(), std::min(tieWidth, 0.7 * box.height()), 0.5);
        if (tie.length < best.length) {
            best = {shapes::mapped(tie.strip, turn.transposed()), tie.length};
        }
    }
    return best;
}

/// Raises a dot or an accent that lies close to its letter, or tying it on would make the two a blot.
Shape withAccentsClear(const Shape& letter)
{
    constexpr double clearance = 0.11 * letterEm;
    const QList<Shape> parts = shapes::partsOf(letter);
    const double top = shapes::bounds(parts.first()).top();
    Shape accents;
    Shape rest;
    for (const Shape& part : parts) {
        (shapes::bounds(part).bottom() < top ? accents : rest) << part;
    }
    const double lift = std::max(0.0, clearance - (top - shapes::bounds(accents).bottom()));
    return rest + shapes::mapped(accents, QTransform::fromTranslate(0, -lift));
}

/// An i is tied to its dot, and each dot of an ë to the e.
Shape inOnePart(const Shape& shape)
{
    QList<Shape> parts = shapes::partsOf(shape);
    Shape body = parts.takeFirst();
    while (!parts.isEmpty()) { // All that reach the body are tied at once, so that no dot hangs on another.
        Shape tied;
        parts.removeIf([&](const Shape& part) {
            const Tie tie = bestTie(part, body);
            const bool isNear = tie.length < letterEm / 4;
            tied << (isNear ? part + tie.strip : Shape());
            return isNear;
        });
        if (tied.isEmpty()) {
            const auto rest = std::accumulate(parts.begin(), parts.end(), body);
            return shapes::bridged(shapes::united(rest), tieWidth, INFINITY).joined;
        }
        body = shapes::united(body + tied);
    }
    return body;
}

/// As in Arabic, or a font like handwriting.
bool runOn(const QList<Shape>& letters)
{
    int touching = 0;
    for (qsizetype at = 1; at < letters.size(); ++at) {
        touching += shapes::intersected(shapes::grown(letters[at - 1], 2), letters[at]).isEmpty() ? 0 : 1;
    }
    return 2 * touching >= letters.size();
}

/// Moves letters to the right until none is nearer than `space` to those before it.
void spaceOut(QList<Shape>& letters, double space)
{
    Shape taken;
    double shift = 0;
    for (Shape& letter : letters) {
        const QRectF box = shapes::bounds(letter);
        for (int step = 0; step * scanStep < box.height(); ++step) {
            const double y = box.top() + step * scanStep + 1;
            const std::vector<shapes::Passage> before = shapes::passagesAt(taken, y);
            const std::vector<shapes::Passage> own = shapes::passagesAt(letter, y);
            shift = before.empty() || own.empty() ? shift : std::max(shift, before.back().x - own.front().x);
        }
        letter = shapes::mapped(letter, QTransform::fromTranslate(shift, 0));
        taken << shapes::grown(letter, space);
    }
}

/// The level on which letters stand. Chinese ones reach below the base line.
double footOf(const QList<Shape>& letters)
{
    constexpr double shortestTail = 0.13 * letterEm;
    double foot = INFINITY;
    for (const Shape& letter : letters) {
        const double bottom = shapes::bounds(letter).bottom();
        foot = bottom > -overshoot ? std::min(foot, bottom) : foot;
    }
    return foot < shortestTail ? foot : 0;
}

/// With a flat sole: round letters dip a little below the others, and a b has a nick beside its stem.
Shape standingOn(const Shape& letter, double foot)
{
    constexpr double deepestNick = 0.13 * letterEm;
    const QRectF box = shapes::bounds(letter);
    if (std::abs(box.bottom() - foot) > overshoot) {
        return letter;
    }
    const Shape floor = shapes::united({QRectF(box.left() - 1, foot - 1, box.width() + 2, letterEm)});
    Shape nicks = shapes::united(letter + floor);
    nicks.removeIf([foot](const QPolygonF& ring) {
        return shapes::isHole(ring) && ring.boundingRect().top() > foot - deepestNick;
    });
    return shapes::subtracted(nicks, floor);
}

/// How far a letter reaches out over a level, to the left and to the right.
std::pair<double, double> armsOver(const Shape& letter, double y)
{
    const QRectF box = shapes::bounds(letter);
    const std::vector<shapes::Passage> legs = shapes::passagesAt(letter, y);
    return legs.empty() ? std::pair(box.width(), box.width())
                        : std::pair(legs.front().x - box.left(), box.right() - legs.back().x);
}

/// Along the letters' feet. There it would make an E of an F, so such a letter reaches out with its arm.
Shape barBetween(const Shape& left, const Shape& right, double foot)
{
    constexpr double longArm = 0.25 * letterEm;
    const double y = foot - barHeight / 2;
    const Tie low = tieAt(left, right, y - 0.01, barHeight);
    const bool isUnderArm = armsOver(left, y).second > std::min(longArm, 0.6 * shapes::bounds(left).width()) ||
                            armsOver(right, y).first > longArm;
    if (!low.strip.isEmpty() && !isUnderArm) {
        return low.strip;
    }
    const Tie high = levelTie(left, right, y, tieWidth, 0.15);
    return high.length < 0.8 * low.length ? high.strip : low.strip;
}

/// The bar runs from letter to letter. Under an n it would shut in a hole, which could only be opened by breaking the
/// bar or the n.
Shape joined(QList<Shape> letters)
{
    const double foot = footOf(letters);
    std::ranges::transform(letters, letters.begin(), [foot](const Shape& letter) { return standingOn(letter, foot); });
    Shape all = letters.first();
    for (qsizetype at = 1; at < letters.size(); ++at) {
        all << letters[at] << barBetween(letters[at - 1], letters[at], foot - 1);
    }
    // A tie that passes a serif shuts in a pinhole.
    const Shape ink = std::accumulate(letters.begin(), letters.end(), Shape());
    const Shape bare = shapes::solid(ink);
    all = shapes::united(all);
    all.removeIf([&bare](const QPolygonF& ring) {
        return shapes::isHole(ring) && -plane::area(ring) < spaceJoined * spaceJoined &&
               shapes::area(shapes::intersected({ring}, bare)) < -plane::area(ring) / 2;
    });
    return all;
}

} // namespace

Result<Shape> silhouetteOfLetters(const QString& text, const LetterStyle& style)
{
    QFont font = style.font.isEmpty() ? QFont() : QFont(style.font);
    font.setPixelSize(qRound(letterEm));
    font.setWeight(QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1); // Which parts the letters of a ligature.
    return lettersOf(text.simplified().normalized(QString::NormalizationForm_C), font).map([&](QList<Shape> letters) {
        std::ranges::transform(letters, letters.begin(),
                               [](const Shape& letter) { return inOnePart(withAccentsClear(letter)); });
        const auto all = [&letters] {
            return shapes::united(std::accumulate(letters.begin(), letters.end(), Shape()));
        };
        if (style.areApart) {
            spaceOut(letters, spaceApart);
            return asSilhouette(all());
        }
        if (runOn(letters)) {
            return asSilhouette(inOnePart(all()));
        }
        spaceOut(letters, spaceJoined);
        return asSilhouette(inOnePart(joined(letters)));
    });
}

} // namespace puzzlewright
