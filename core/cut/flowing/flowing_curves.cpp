#include "core/cut/flowing/flowing_curves.h"

#include "core/cut/flowing/connectors.h"
#include "core/cut/flowing/mooring.h"
#include "core/cut/flowing/pinches.h"
#include "core/cut/flowing/settling.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/tabs/uncrossing.h"

#include <QtMath>

#include <climits>
#include <numeric>

namespace puzzlewright {
namespace {

/// Between two lines, in units of a piece's side. A crowded neck is pressed to three quarters of it.
constexpr double usualClearance = 0.165;

/// No part is thinner, whatever the least neck.
constexpr double thinnestPart = 0.075;
constexpr double cosineOfAcute = 0.34;

/// A seam that leaves too thin a part takes the next, as far as `Bare`. One that crosses another goes further.
enum class Manner { Bold, Plain, Timid, Bare, Fitted, Straight };

Curve curveOf(const Strand& strand, const QPolygonF& line, double unit)
{
    QVarLengthArray<QPointF, 24> controls;
    for (const Strand::Node& node : strand.nodes) {
        controls << (node.flat + node.growth + node.shift) * unit;
    }
    controls.front() = line.first() + strand.nodes.front().shift * unit; // To the bit, as its other arms have it.
    controls.back() = line.last() + strand.nodes.back().shift * unit;
    Curve curve{{controls.front()}};
    for (qsizetype at = 1; at < controls.size(); ++at) {
        curve.points << (2 * controls[at - 1] + controls[at]) / 3 << (controls[at - 1] + 2 * controls[at]) / 3
                     << (at + 1 < controls.size() ? (controls[at - 1] + 4 * controls[at] + controls[at + 1]) / 6
                                                  : controls.back());
    }
    return curve;
}

/// The connector counts as a tab only if it has kept a head that is wider than its neck.
void markTab(Seam& seam, const Strand& strand)
{
    const auto& points = seam.curve.points;
    const int tip = 3 * strand.tip;
    double bestGrip = 1.15;
    for (int before = std::max(0, tip - 15); before < tip - 3; before += 3) {
        for (int after = tip + 6; after < std::min<int>(static_cast<int>(points.size()), tip + 19); after += 3) {
            const QPointF neck = points[after] - points[before];
            double least = INFINITY;
            double most = -INFINITY;
            for (int at = before; at <= after; at += 3) {
                least = std::min(least, plane::dot(points[at], neck));
                most = std::max(most, plane::dot(points[at], neck));
            }
            if (const double grip = (most - least) / plane::dot(neck, neck); grip > bestGrip) {
                bestGrip = grip;
                seam.sides.tabOwner = strand.isTipToRight ? seam.sides.left : seam.sides.right;
                seam.sides.tabPoints = {before, tip, after};
            }
        }
    }
}

/// In order, and without the -1 that stands for none.
std::vector<int> distinct(std::vector<int> numbers)
{
    std::erase(numbers, -1);
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

class FlowingCutter {
public:
    FlowingCutter(std::vector<Seam>& seams, Cut::Graph& graph, const CutPlan& plan, double unit, double tolerance)
        : m_seams(seams)
        , m_graph(graph)
        , m_plan(plan)
        , m_unit(unit)
        , m_tolerance(tolerance)
        , m_clearance(std::clamp(1.45 * plan.leastNeck / unit, usualClearance, 0.3))
        , m_junctions(junctionsOf(seams))
        , m_bulges(seams.size())
        , m_strands(seams.size())
    {
    }

    void cut()
    {
        moor(m_seams, m_junctions, m_graph, m_unit);
        chooseBulges();
        for (const QPointF flip : m_plan.shaping.flips) {
            flipAt(m_plan.fromPhoto.map(flip));
        }
        for (int edge = 0; edge < std::ssize(m_seams); ++edge) {
            m_manners.push_back(firstMannerOf(edge));
        }
        m_headings =
            headingsOf(m_seams, m_junctions, m_unit, [this](int seam) { return m_manners[seam] == Manner::Fitted; });
        const Settlement settlement{m_seams, m_junctions, m_graph, m_unit, m_clearance, meanFreeArea()};
        std::vector<int> loose(m_seams.size());
        std::iota(loose.begin(), loose.end(), 0);
        while (!loose.empty()) {
            drawCurves(loose, settlement);
            loose = seamsAround(restrainFaultySeams(loose));
        }
        widenCells();
    }

private:
    [[nodiscard]] std::vector<double> pieceAreas() const
    {
        std::vector<double> areas(m_graph.pieces.size());
        for (const Seam& seam : m_seams) {
            const double area = areaRightOf(seam.line) / (m_unit * m_unit);
            areas[seam.sides.right] += area;
            if (seam.sides.left != Cut::none) {
                areas[seam.sides.left] -= area;
            }
        }
        return areas;
    }

    /// Of the pieces that are no figure and no kept area.
    [[nodiscard]] double meanFreeArea() const
    {
        std::vector<double> areas = pieceAreas();
        for (const Seam& seam : m_seams) {
            if (isGround(seam) && seam.sides.left != Cut::none) {
                areas[seam.sides.left] = 0;
            }
        }
        std::erase(areas, 0.0);
        return std::accumulate(areas.begin(), areas.end(), 0.0) / static_cast<double>(areas.size());
    }

    /// A connector points into the piece that has more room for it, which also evens their areas.
    void chooseBulges()
    {
        std::vector<double> room = pieceAreas();
        std::vector<int> holds(m_graph.pieces.size());
        // A short seam only bends, unless one of its pieces would have too little to hold it.
        for (const auto& [shortest, fewerHolds] : {std::pair(0.58, INT_MAX), std::pair(0.42, 3), std::pair(0.28, 2)}) {
            for (int edge = 0; edge < std::ssize(m_seams); ++edge) {
                const Seam& seam = m_seams[edge];
                const auto [left, right] = std::pair(seam.sides.left, seam.sides.right);
                if (seam.allowed == Seam::Allowed::None || m_bulges[edge] != Bulge::None ||
                    (isOnContour(seam) && fewerHolds > 2) || std::min(holds[left], holds[right]) >= fewerHolds ||
                    plane::length(seam.line) < shortest * m_unit) {
                    continue;
                }
                const double whim = (seam.seed >> 32U) % 2 == 0 ? 0.05 : -0.05;
                const bool mayGoLeft = seam.allowed == Seam::Allowed::Either && hasRoom(seam, Bulge::Left);
                const bool mayGoRight = hasRoom(seam, Bulge::Right);
                if (!mayGoLeft && !mayGoRight) {
                    continue;
                }
                const bool isToRight = !mayGoLeft || (mayGoRight && room[right] + whim > room[left]);
                m_bulges[edge] = isToRight ? Bulge::Right : Bulge::Left;
                room[isToRight ? right : left] -= 0.2;
                room[isToRight ? left : right] += 0.2;
                ++holds[left];
                ++holds[right];
            }
        }
    }

    /// Other lines give way to a connector, but the outline and the figures cannot.
    [[nodiscard]] bool hasRoom(const Seam& seam, Bulge bulge) const
    {
        const QPointF out = plane::toTheRight(plane::unit(seam.line.last() - seam.line.first()));
        const QPointF middle = (seam.line[(seam.line.size() - 1) / 2] + seam.line[seam.line.size() / 2]) / 2;
        const QPointF head = middle + out * (bulge == Bulge::Right ? 0.2 : -0.2) * m_unit;
        return std::ranges::none_of(m_graph.ring(bulge == Bulge::Right ? seam.sides.right : seam.sides.left),
                                    [&](int other) {
                                        return m_seams[other].allowed == Seam::Allowed::None &&
                                               plane::distance(head, m_seams[other].line) < 0.2 * m_unit;
                                    });
    }

    void flipAt(QPointF point)
    {
        Bulge* nearest = nullptr;
        double least = 0.6 * m_unit;
        for (int edge = 0; edge < std::ssize(m_seams); ++edge) {
            if (const QPolygonF& line = m_seams[edge].line;
                m_seams[edge].allowed == Seam::Allowed::Either && m_bulges[edge] != Bulge::None) {
                const double away =
                    plane::distance(point, line) + plane::length(point - (line.first() + line.last()) / 2) / 2;
                nearest = away < least ? &m_bulges[edge] : nearest;
                least = std::min(least, away);
            }
        }
        if (nearest) {
            *nearest = *nearest == Bulge::Left ? Bulge::Right : Bulge::Left;
        }
    }

    [[nodiscard]] Manner firstMannerOf(int edge) const
    {
        const Seam& seam = m_seams[edge];
        if (m_bulges[edge] != Bulge::None || (seam.allowed != Seam::Allowed::None && !isOnContour(seam))) {
            return Manner::Bold;
        }
        const auto isOfGround = [this](SeamEnd arm) { return isGround(m_seams[arm.seam]); };
        // A contour must turn to meet the ground, or another contour, squarely.
        const auto mustTurnAt = [&](int end) {
            const Junction& junction = m_junctions[seam.corners[end]];
            return std::ranges::any_of(junction, isOfGround) ||
                   cosineToOtherContours({edge, end}, junction, m_seams, 0) > cosineOfAcute;
        };
        return isOnContour(seam) && (mustTurnAt(0) || mustTurnAt(1)) ? Manner::Bare : Manner::Fitted;
    }

    [[nodiscard]] StrandOrder orderFor(int edge) const
    {
        const Seam& seam = m_seams[edge];
        const Manner manner = m_manners[edge];
        const auto [size, pliancy] = manner == Manner::Bold    ? std::pair(1.0, 1.0)
                                     : manner == Manner::Plain ? std::pair(0.85, 0.5)
                                                               : std::pair(0.6, 0.0);
        return {.headings = m_headings[edge],
                .keepsToLine = manner >= Manner::Timid || seam.line.size() > 2,
                .bulge = manner == Manner::Bare ? Bulge::None : m_bulges[edge],
                .isOneSided = isGround(seam) || !hasRoom(seam, Bulge::Left) || !hasRoom(seam, Bulge::Right),
                .isPlain = manner != Manner::Bold,
                .boldness = (0.76 + 0.004 * m_plan.style.tabSize + 2 * (m_clearance - usualClearance)) * size,
                .variety = manner == Manner::Bold ? m_plan.style.irregularity / 100.0 : 0,
                .pliancy = isGround(seam) ? 0 : pliancy};
    }

    void drawCurves(const std::vector<int>& loose, const Settlement& settlement)
    {
        for (const int edge : loose) {
            m_strands[edge] =
                m_manners[edge] <= Manner::Bare ? strandFor(m_seams[edge], m_unit, orderFor(edge)) : Strand();
        }
        settle(m_strands, loose, settlement);
        for (const int edge : loose) {
            Seam& seam = m_seams[edge];
            seam.setCurve(m_manners[edge] == Manner::Straight ? Curve::straightAlong(seam.line)
                          : m_manners[edge] == Manner::Fitted ? Curve::fitted(seam.line, m_tolerance)
                                                              : curveOf(m_strands[edge], seam.line, m_unit));
            seam.sides.tabOwner = Cut::none;
            if (m_strands[edge].tip > 0) {
                markTab(seam, m_strands[edge]);
            }
        }
    }

    /// A seam with no connector has none to make smaller.
    [[nodiscard]] Manner mannerAfter(int seam) const
    {
        const Manner next = static_cast<Manner>(static_cast<int>(m_manners[seam]) + 1);
        return m_bulges[seam] == Bulge::None ? std::max(next, Manner::Bare) : next;
    }

    /// The seam that should give way, or -1 if the piece is as sound as it can be.
    [[nodiscard]] int faultySeamOf(int piece) const
    {
        const auto mayGive = [this](int seam) { return m_manners[seam] < Manner::Bare; };
        const double width = std::max(m_plan.leastNeck, thinnestPart * m_unit);
        if (const std::optional<Pinch> pinch = pinchOf(piece, m_seams, m_graph, width, m_unit, mayGive)) {
            return std::ranges::min(*pinch, {}, [this](int seam) { return mannerAfter(seam); });
        }
        const auto lossIn = [this](int seam) {
            return std::max(0, static_cast<int>(m_manners[seam]) - static_cast<int>(Manner::Bare));
        };
        return std::ranges::all_of(m_graph.ring(piece), mayGive) ? -1 : crossingSeamOf(piece, m_seams, m_graph, lossIn);
    }

    /// Looks at the pieces beside those seams, and gives the seams that must be drawn anew. In the end a seam is its
    /// own line, and those never cross.
    std::vector<int> restrainFaultySeams(const std::vector<int>& drawn)
    {
        std::vector<int> pieces;
        for (const int seam : drawn) {
            pieces.insert(pieces.end(), {m_seams[seam].sides.left, m_seams[seam].sides.right});
        }
        std::vector<int> faulty = distinct(std::move(pieces));
        std::ranges::transform(faulty, faulty.begin(), [this](int piece) { return faultySeamOf(piece); });
        faulty = distinct(std::move(faulty));
        for (const int seam : faulty) {
            m_manners[seam] = mannerAfter(seam);
        }
        return faulty;
    }

    /// All the seams of the pieces at their corners.
    [[nodiscard]] std::vector<int> seamsAround(const std::vector<int>& seams) const
    {
        std::vector<int> around;
        for (const int seam : seams) {
            for (const int corner : m_seams[seam].corners) {
                for (const int piece : piecesAt(m_junctions[corner], m_seams)) {
                    std::ranges::copy(m_graph.ring(piece), std::back_inserter(around));
                }
            }
        }
        return distinct(std::move(around));
    }

    void widenCells()
    {
        const double overhang = m_graph.overhang;
        for (const Seam& seam : m_seams) {
            const QRectF bounds = QPolygonF(QList(seam.curve.points.begin(), seam.curve.points.end())).boundingRect();
            for (const int piece : {seam.sides.left, seam.sides.right}) {
                if (piece != Cut::none) {
                    QRect& cell = m_graph.pieces[piece].cell;
                    cell.setCoords(std::min(cell.left(), qFloor(bounds.left() + overhang)),
                                   std::min(cell.top(), qFloor(bounds.top() + overhang)),
                                   std::max(cell.right(), qFloor(bounds.right() - overhang)),
                                   std::max(cell.bottom(), qFloor(bounds.bottom() - overhang)));
                }
            }
        }
    }

    std::vector<Seam>& m_seams;
    Cut::Graph& m_graph;
    const CutPlan& m_plan;
    double m_unit;
    double m_tolerance;
    double m_clearance;
    std::vector<Junction> m_junctions;
    // By seam.
    std::vector<Headings> m_headings;
    std::vector<Bulge> m_bulges;
    std::vector<Manner> m_manners;
    std::vector<Strand> m_strands;
};

} // namespace

void addFlowingCurves(std::vector<Seam>& seams, Cut::Graph& graph, const CutPlan& plan, double unit, double tolerance)
{
    FlowingCutter(seams, graph, plan, unit, tolerance).cut();
}

} // namespace puzzlewright
