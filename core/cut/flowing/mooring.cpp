#include "core/cut/flowing/mooring.h"

#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

// Lengths are in units of a piece's side.
constexpr int mooringPasses = 4;
constexpr double furthestSlide = 0.7;
constexpr double slideStride = 0.07;
constexpr double markStride = 0.05;
constexpr double roomBesideLine = 0.33;
constexpr double roomRoundCorner = 0.5;
/// So far a line goes straight on from the ground.
constexpr double stiffEnd = 0.17;
/// A corner that costs less stays where it is.
constexpr double bearableCost = 0.02;

double squareOf(double value)
{
    return value * value;
}

/// From 0 to 1, for the square of the share that there is of what is wanted.
double shortfallOf(double squaredShare)
{
    return squareOf(1 - std::sqrt(std::min(1.0, squaredShare)));
}

/// A place on a line: so far from one of its points to the next.
struct Berth {
    qsizetype point = 0;
    double share = 0;
};

/// About `stride` apart, and not at the line's ends. A point of the line is taken where one is near.
std::vector<Berth> berthsAlong(const QPolygonF& line, double stride)
{
    std::vector<Berth> berths;
    double walked = 0;
    for (qsizetype at = 0; at + 1 < line.size(); ++at) {
        const double length = plane::length(line[at + 1] - line[at]);
        const int steps = qRound(length / stride);
        if (at > 0 && walked + length > stride) {
            berths.push_back({at});
            walked = 0;
        }
        for (int step = 1; step < steps; ++step) {
            berths.push_back({at, 1.0 * step / steps});
        }
        walked += length;
    }
    return berths;
}

QPointF placeOf(Berth berth, const QPolygonF& line)
{
    return line[berth.point] + (line[berth.point + 1] - line[berth.point]) * berth.share;
}

/// With that end at another place, which its bends follow.
QPolygonF drawnTo(QPolygonF line, int end, QPointF place)
{
    const qsizetype last = line.size() - 1;
    const QPointF by = place - line[end * last];
    for (qsizetype at = 1; at < last; ++at) {
        line[at] += by * (1.0 * (end == 0 ? last - at : at) / last);
    }
    line[end * last] = place;
    return line;
}

/// Looks for a better place for one corner. All else stays where it is.
class CornerMover {
public:
    CornerMover(std::vector<Seam>& seams, Junction arms, const Cut::Graph& graph, double unit, QPointF home)
        : m_seams(seams)
        , m_arms(std::move(arms))
        , m_graph(graph)
        , m_unit(unit)
        , m_home(home)
    {
        // On the ground: the seam that ends there, then the ground's that arrives, and the one that leaves.
        std::ranges::stable_sort(m_arms, {},
                                 [&seams](SeamEnd arm) { return isGround(seams[arm.seam]) ? 2 - arm.end : 0; });
        m_isOnGround = isGround(seams[m_arms.last().seam]);
        for (const SeamEnd arm : m_arms) {
            m_best.push_back(seams[arm.seam].line);
            m_isOnContour = m_isOnContour || isOnContour(seams[arm.seam]);
        }
        for (const SeamEnd arm : m_isOnGround ? std::span(m_arms).first(1) : std::span(m_arms)) {
            addPiece(seams[arm.seam].sides.left);
            addPiece(seams[arm.seam].sides.right);
        }
        m_leastCost = costOf(m_best, INFINITY);
    }

    /// False if it stays.
    bool move()
    {
        const double before = m_leastCost;
        if (before < bearableCost) {
            return false;
        }
        if (m_isOnGround) {
            slide();
        } else {
            for (const double stride : {0.24, 0.12, 0.06}) {
                stepAside(stride * m_unit);
            }
        }
        for (qsizetype arm = 0; arm < m_arms.size(); ++arm) {
            m_seams[m_arms[arm].seam].line = m_best[arm];
        }
        return m_leastCost < before;
    }

private:
    using Lines = std::vector<QPolygonF>; ///< By arm.

    struct Neighbour {
        int piece = 0;
        double area = 0; ///< Without what the arms add.
    };

    [[nodiscard]] qsizetype armOf(int seam) const
    {
        return std::ranges::find(m_arms, seam, &SeamEnd::seam) - m_arms.begin();
    }

    void addPiece(int piece)
    {
        if (std::ranges::count(m_neighbours, piece, &Neighbour::piece) > 0) {
            return;
        }
        Neighbour& neighbour = m_neighbours.emplace_back(Neighbour{piece});
        for (const int edge : m_graph.ring(piece)) {
            const Seam& seam = m_seams[edge];
            const bool isArm = armOf(edge) < m_arms.size();
            neighbour.area += isArm ? 0 : areaRightOf(seam.line) * (seam.sides.right == piece ? 1 : -1);
            if (!isArm || isGround(seam)) {
                std::vector<QPointF>& marks = isGround(seam) ? m_groundMarks : m_lineMarks;
                marks.insert(marks.end(), {seam.line.first(), seam.line.last()});
                for (const Berth berth : berthsAlong(seam.line, (isGround(seam) ? 1 : 3) * markStride * m_unit)) {
                    marks.push_back(placeOf(berth, seam.line));
                }
            }
        }
    }

    [[nodiscard]] QPointF cornerOf(const Lines& lines) const
    {
        return m_arms[0].end == 0 ? lines[0].first() : lines[0].last();
    }

    void slide()
    {
        const QPolygonF ground = m_best[1] + m_best[2].sliced(1);
        const QPolygonF line = m_best[0];
        for (const Berth berth : berthsAlong(ground, slideStride * m_unit)) {
            if (const QPointF place = placeOf(berth, ground); plane::length(place - m_home) < furthestSlide * m_unit) {
                consider({drawnTo(line, m_arms[0].end, place),
                          ground.first(berth.point + (berth.share > 0 ? 1 : 0)) << place,
                          QList{place} + ground.sliced(berth.point + 1)});
            }
        }
    }

    void stepAside(double stride)
    {
        const Lines before = m_best;
        for (const QPointF way : {QPointF(1, 0), {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
            Lines lines = before;
            for (qsizetype arm = 0; arm < m_arms.size(); ++arm) {
                lines[arm] = drawnTo(before[arm], m_arms[arm].end, cornerOf(before) + plane::unit(way) * stride);
            }
            consider(std::move(lines));
        }
    }

    /// As they are, and without their bends.
    void consider(Lines lines)
    {
        for (bool isNew = true; std::exchange(isNew, false);) {
            if (const double cost = costOf(lines, m_leastCost); cost < m_leastCost && piecesStayWhole(lines)) {
                m_leastCost = cost;
                m_best = lines;
            }
            for (qsizetype arm = 0; arm < (m_isOnGround ? 1 : m_arms.size()); ++arm) {
                if (lines[arm].size() > 2) {
                    lines[arm] = QList{lines[arm].constFirst(), lines[arm].constLast()};
                    isNew = true;
                }
            }
        }
    }

    /// Once it is more than `most`, it may be any such cost.
    [[nodiscard]] double costOf(const Lines& lines, double most) const
    {
        const QPointF corner = cornerOf(lines);
        double cost = (m_isOnContour ? 0.5 : 0.1) * squareOf(plane::length(corner - m_home) / m_unit);
        for (const Neighbour& neighbour : m_neighbours) {
            const double area = areaOf(neighbour, lines);
            cost += 0.4 * squareOf(std::max(0.0, std::abs(area - 1) - 0.15)) + 8 * squareOf(std::max(0.0, 0.65 - area));
        }
        cost += crampOf(corner, m_lineMarks) + (m_isOnGround ? nookOf(lines) : crampOf(corner, m_groundMarks));
        for (qsizetype arm = 0; arm < (m_isOnGround ? 1 : m_arms.size()) && cost < most; ++arm) {
            cost += 2 * crowdingOf(lines[arm], m_groundMarks, 0.95) + crowdingOf(lines[arm], m_lineMarks, 0.85);
            cost += bendCostOf(lines[arm], m_seams[m_arms[arm].seam]);
            for (qsizetype other = 0; other < arm; ++other) {
                cost += squareOf(std::max(0.0, plane::dot(wayFrom(lines[arm], m_arms[arm].end, m_unit / 4),
                                                          wayFrom(lines[other], m_arms[other].end, m_unit / 4)) -
                                                   0.3));
            }
        }
        return cost;
    }

    /// A contour should keep its bends. The others are left over where a sliver was merged.
    [[nodiscard]] static double bendCostOf(const QPolygonF& line, const Seam& seam)
    {
        constexpr double lostContour = 0.05;
        if (isOnContour(seam)) {
            return line.size() == 2 ? lostContour : 0;
        }
        return 1 - plane::length(line.last() - line.first()) / plane::length(line);
    }

    [[nodiscard]] double areaOf(const Neighbour& neighbour, const Lines& lines) const
    {
        double area = neighbour.area;
        for (qsizetype arm = 0; arm < m_arms.size(); ++arm) {
            if (const Cut::Edge& sides = m_seams[m_arms[arm].seam].sides;
                sides.right == neighbour.piece || sides.left == neighbour.piece) {
                area += areaRightOf(lines[arm]) * (sides.right == neighbour.piece ? 1 : -1);
            }
        }
        return area / (m_unit * m_unit);
    }

    [[nodiscard]] double crampOf(QPointF corner, const std::vector<QPointF>& marks, double room = roomRoundCorner) const
    {
        double least = INFINITY;
        for (const QPointF mark : marks) {
            least = std::min(least, plane::dot(mark - corner, mark - corner));
        }
        return shortfallOf(least / squareOf(room * m_unit));
    }

    /// The room that a line wants tapers towards its ends, by an angle with that sine.
    [[nodiscard]] double crowdingOf(const QPolygonF& line, const std::vector<QPointF>& marks, double sine) const
    {
        double least = 1;
        for (const QPointF mark : marks) {
            const double toEnd = std::min(plane::dot(mark - line.first(), mark - line.first()),
                                          plane::dot(mark - line.last(), mark - line.last()));
            const double wanted = std::min(squareOf(roomBesideLine * m_unit), sine * sine * toEnd);
            for (qsizetype at = 1; at < line.size() && wanted > squareOf(m_unit / 100); ++at) {
                least = std::min(least, plane::squaredDistance(mark, line[at - 1], line[at]) / wanted);
            }
        }
        return shortfallOf(least);
    }

    /// Where the ground closes round a line's end, its corners are acute, or it leaves a sliver.
    [[nodiscard]] double nookOf(const Lines& lines) const
    {
        const auto [heading, cosine] =
            Landing::between(lines[1], lines[2], wayFrom(lines[0], m_arms[0].end, m_unit / 4), m_unit);
        const double reach = std::min(stiffEnd, plane::length(lines[0]) / m_unit / 3);
        return 8 * (squareOf(std::max(0.0, cosine - 0.1)) +
                    crampOf(cornerOf(lines) + heading * reach * m_unit, m_groundMarks, reach));
    }

    /// Rings that run clockwise and do not cross themselves still share out the same ground.
    [[nodiscard]] bool piecesStayWhole(const Lines& lines) const
    {
        const auto isWhole = [&](const Neighbour& neighbour) {
            for (const int edge : m_graph.ring(neighbour.piece)) {
                const qsizetype arm = armOf(edge);
                if (arm < m_arms.size() && !isGround(m_seams[edge]) && crossesRing(lines, arm, neighbour.piece)) {
                    return false;
                }
            }
            return areaOf(neighbour, lines) > 0;
        };
        return std::ranges::all_of(m_neighbours, isWhole);
    }

    [[nodiscard]] bool crossesRing(const Lines& lines, qsizetype arm, int piece) const
    {
        return std::ranges::any_of(m_graph.ring(piece), [&, bounds = lines[arm].boundingRect()](int edge) {
            return linesCross(lines[arm], bounds,
                              armOf(edge) < m_arms.size() ? lines[armOf(edge)] : m_seams[edge].line);
        });
    }

    std::vector<Seam>& m_seams;
    Junction m_arms;
    const Cut::Graph& m_graph;
    double m_unit;
    QPointF m_home;
    bool m_isOnGround = false;
    bool m_isOnContour = false;
    std::vector<Neighbour> m_neighbours;
    std::vector<QPointF> m_groundMarks; ///< Points along the neighbours' rings.
    std::vector<QPointF> m_lineMarks;
    Lines m_best;
    double m_leastCost = 0;
};

/// It has one seam that ends on the ground, or none of the ground's; and no seam comes back to it.
bool isMovable(const Junction& junction, const std::vector<Seam>& seams)
{
    const auto grounds = std::ranges::count_if(junction, [&seams](SeamEnd arm) { return isGround(seams[arm.seam]); });
    const auto loops = [&seams](SeamEnd arm) { return seams[arm.seam].corners[0] == seams[arm.seam].corners[1]; };
    return (grounds == 0 || (grounds == 2 && junction.size() == 3)) && std::ranges::none_of(junction, loops);
}

/// Two that were drawn to the same edge in the picture leave a sliver between them.
bool hasTwinContours(const Junction& junction, const std::vector<Seam>& seams, double unit)
{
    constexpr double cosineOfSliver = 0.7;
    return std::ranges::any_of(
        junction, [&](SeamEnd arm) { return cosineToOtherContours(arm, junction, seams, unit / 4) > cosineOfSliver; });
}

} // namespace

void moor(std::vector<Seam>& seams, const std::vector<Junction>& junctions, const Cut::Graph& graph, double unit)
{
    std::vector<QPointF> homes(junctions.size());
    std::vector<bool> isDue(junctions.size());
    const auto markCornersOf = [&](int piece) {
        for (const int edge : graph.ring(piece)) {
            isDue[seams[edge].corners[0]] = isDue[seams[edge].corners[1]] = true;
        }
    };
    for (const Seam& seam : seams) {
        homes[seam.corners[0]] = seam.line.first();
        homes[seam.corners[1]] = seam.line.last();
        if (isGround(seam)) {
            markCornersOf(seam.sides.right);
        }
    }
    for (std::size_t corner = 0; corner < junctions.size(); ++corner) {
        isDue[corner] = isDue[corner] || hasTwinContours(junctions[corner], seams, unit);
    }
    const std::vector<bool> mayMove = isDue;
    for (int pass = 0; pass < mooringPasses; ++pass) {
        for (std::size_t corner = 0; corner < junctions.size(); ++corner) {
            const bool isTried = isDue[corner] && mayMove[corner] && isMovable(junctions[corner], seams);
            if (isTried && CornerMover(seams, junctions[corner], graph, unit, homes[corner]).move()) {
                std::ranges::for_each(piecesAt(junctions[corner], seams), markCornersOf);
            }
            isDue[corner] = false;
        }
    }
}

} // namespace puzzlewright
