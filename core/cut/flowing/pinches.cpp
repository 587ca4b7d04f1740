#include "core/cut/flowing/pinches.h"

#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

/// The way across over the way round. A half circle has 0.64, and a corner of 70° has this.
constexpr double leastChordOverRim = 0.57;
/// In units of a piece's side.
constexpr double longestRimStep = 0.07;
constexpr double rimError = 0.003;

struct RimPoint {
    QPointF place;
    double walked = 0;
    int seam = 0; ///< Of the step that begins here.
    bool mayGive = false;
};

using Rim = QVarLengthArray<RimPoint, 400>;

void addToRim(Rim& rim, QPointF place, int seam, bool mayGive)
{
    rim.append({place, rim.isEmpty() ? 0 : rim.last().walked + plane::length(place - rim.last().place), seam, mayGive});
}

int stepsIn(const std::array<QPointF, 4>& arc, double unit)
{
    const double bend =
        std::max(plane::length(arc[0] - 2 * arc[1] + arc[2]), plane::length(arc[1] - 2 * arc[2] + arc[3]));
    // A chord's error falls with the square of the steps.
    return 1 + static_cast<int>(std::max({1.0, std::sqrt(0.75 * bend / (rimError * unit)),
                                          plane::length(arc[3] - arc[0]) / (longestRimStep * unit)}));
}

/// It ends with its first point again.
void traceRim(Rim& rim, int piece, const std::vector<Seam>& seams, const Cut::Graph& graph, double unit,
              const std::function<bool(int seam)>& mayGive)
{
    for (const int seam : graph.ring(piece)) {
        const Curve curve = seams[seam].curve.inCubics();
        const bool gives = mayGive(seam);
        const int way = seams[seam].sides.right == piece ? 1 : -1;
        const QPointF* on = way > 0 ? &curve.points.front() : &curve.points.back();
        for (qsizetype arcs = curve.points.size() / 3; arcs > 0; --arcs, on += 3 * way) {
            const int steps = stepsIn({on[0], on[way], on[2 * way], on[3 * way]}, unit);
            for (int step = 0; step < steps; ++step) {
                const double t = 1.0 * step / steps;
                const double s = 1 - t;
                addToRim(rim,
                         on[0] * (s * s * s) + on[way] * (3 * s * s * t) + on[2 * way] * (3 * s * t * t) +
                             on[3 * way] * (t * t * t),
                         seam, gives);
            }
        }
    }
    addToRim(rim, rim.first().place, rim.first().seam, false);
}

class PinchSearch {
public:
    PinchSearch(const Rim& rim, double width)
        : m_rim(rim)
        , m_width(width)
    {
    }

    /// Halves the longer of two stretches of the rim, until they are single steps or plainly far enough apart.
    void search(int from, int to, int otherFrom, int otherTo)
    {
        const double length = m_rim[to].walked - m_rim[from].walked;
        const double otherLength = m_rim[otherTo].walked - m_rim[otherFrom].walked;
        // A stretch stays within half its length of the middle between its ends.
        const QPointF apart = m_rim[from].place + m_rim[to].place - m_rim[otherFrom].place - m_rim[otherTo].place;
        const double reach = length + otherLength + 2 * m_width;
        if (plane::dot(apart, apart) > reach * reach || (to == otherFrom && isOpen(from, otherTo))) {
            return;
        }
        if (to - from > 1 && (length > otherLength || otherTo - otherFrom == 1)) {
            search(from, (from + to) / 2, otherFrom, otherTo);
            search((from + to) / 2, to, otherFrom, otherTo);
        } else if (otherTo - otherFrom > 1) {
            search(from, to, otherFrom, (otherFrom + otherTo) / 2);
            search(from, to, (otherFrom + otherTo) / 2, otherTo);
        } else if (m_rim[from].mayGive || m_rim[otherFrom].mayGive) {
            measure(from, otherFrom);
            measure(otherFrom, from);
        }
    }

    void searchWithin(int from, int to)
    {
        if (to - from > 1 && !isOpen(from, to)) {
            const int middle = (from + to) / 2;
            searchWithin(from, middle);
            searchWithin(middle, to);
            search(from, middle, middle, to);
        }
    }

    [[nodiscard]] std::optional<Pinch> worst() const { return m_worst; }

private:
    /// All its steps lead nearly one way, so that no two of its points can be much nearer than they are along it.
    [[nodiscard]] bool isOpen(int from, int to) const
    {
        const QPointF way = plane::unit(m_rim[to].place - m_rim[from].place);
        for (int at = from; at < to; ++at) {
            if (plane::dot(way, m_rim[at + 1].place - m_rim[at].place) <
                leastChordOverRim * (m_rim[at + 1].walked - m_rim[at].walked)) {
                return false;
            }
        }
        return true;
    }

    /// The way leads from the rim into the piece, and nearly at a right angle.
    [[nodiscard]] bool faces(int point, QPointF way) const
    {
        constexpr double mostSlant = 0.35;
        const QPointF place = m_rim[point].place;
        const QPointF in = plane::unit(place - m_rim[(point == 0 ? m_rim.size() - 1 : point) - 1].place);
        const QPointF out = plane::unit(m_rim[point + 1].place - place);
        return plane::dot(out, way) <= mostSlant && plane::dot(in, way) >= -mostSlant &&
               plane::cross(in + out, way) > 0;
    }

    void measure(int point, int step)
    {
        const QPointF way = m_rim[step + 1].place - m_rim[step].place;
        const QPointF off = m_rim[point].place - m_rim[step].place;
        const double share = std::clamp(plane::dot(off, way) / (plane::dot(way, way) + 1e-18), 0.0, 1.0);
        const double squared = plane::dot(off - way * share, off - way * share);
        const double rim =
            std::abs(m_rim[step].walked + share * (m_rim[step + 1].walked - m_rim[step].walked) - m_rim[point].walked);
        const double wanted = std::min(m_width, leastChordOverRim * std::min(rim, m_rim.last().walked - rim));
        if (wanted > m_width / 1000 && squared < m_leastSquaredShare * wanted * wanted &&
            ((m_rim[point].mayGive && m_rim[step].mayGive) ||
             (plane::cross(way, off) >= 0 && faces(point, plane::unit(way * share - off))))) {
            m_leastSquaredShare = squared / (wanted * wanted);
            m_worst = {m_rim[point].seam, m_rim[step].seam};
        }
    }

    const Rim& m_rim;
    double m_width;
    double m_leastSquaredShare = 1; ///< Of the width that was wanted there.
    std::optional<Pinch> m_worst;
};

} // namespace

std::optional<Pinch> pinchOf(int piece, const std::vector<Seam>& seams, const Cut::Graph& graph, double width,
                             double unit, const std::function<bool(int seam)>& mayGive)
{
    Rim rim;
    traceRim(rim, piece, seams, graph, unit, mayGive);
    PinchSearch search(rim, width + rimError * unit);
    search.searchWithin(0, static_cast<int>(rim.size()) - 1);
    return search.worst();
}

} // namespace puzzlewright
