#include "core/cut/flowing/settling.h"

#include "core/cut/geometry/plane.h"

#include <unordered_map>

namespace puzzlewright {
namespace {

constexpr int growingRounds = 10;
constexpr int settlingRounds = 8;
constexpr double approach = 0.12; ///< How much nearer two lines come between surveys.
constexpr std::size_t beadsInCluster = 4;
constexpr double furthestStep = 0.04;
/// How near two points of an outline may be, as a share of the way between them along it. A right angle has 0.71.
constexpr double openness = 0.62;
constexpr double tightestRadius = 0.09;
constexpr double shortestStride = 0.15;
constexpr double groundStride = 0.06;

QPointF limited(QPointF step)
{
    const double squared = plane::dot(step, step);
    return squared > furthestStep * furthestStep ? step * (furthestStep / std::sqrt(squared)) : step;
}

class Settler {
public:
    Settler(std::vector<Strand>& strands, const std::vector<Seam>& seams, const Cut::Graph& graph, double unit,
            double clearance)
        : m_strands(strands)
        , m_seams(seams)
        , m_graph(graph)
        , m_clearance(clearance)
        , m_isFree(graph.pieces.size(), true)
        , m_areas(graph.pieces.size(), 1)
    {
        std::unordered_map<int, int> numbers;
        for (int seam = 0; seam < std::ssize(seams); ++seam) {
            Track& track = m_tracks.emplace_back(Track{static_cast<int>(m_beads.size())});
            if (strands[seam].nodes.empty()) {
                addBeadsAlong(seams[seam].line, unit);
            } else {
                m_beads.resize(m_beads.size() + 2 * strands[seam].nodes.size() - 1);
            }
            track.count = static_cast<int>(m_beads.size()) - track.first;
            const bool isGround = seams[seam].allowed != Seam::Allowed::Either;
            for (const int end : {0, 1}) {
                track.corners[end] = numbers.try_emplace(seams[seam].corners[end], numbers.size()).first->second;
                m_corners.resize(numbers.size());
                m_corners[track.corners[end]].isFixed |= isGround || strands[seam].nodes.empty();
            }
            if (isGround && seams[seam].sides.left != Cut::none) {
                m_isFree[seams[seam].sides.left] = false;
            }
        }
    }

    void run()
    {
        for (int round = 1; round <= growingRounds + settlingRounds; ++round) {
            m_grown = std::min(1.0, 0.2 + 0.8 * round / growingRounds);
            for (int seam = 0; seam < std::ssize(m_strands); ++seam) {
                placeBeads(seam);
            }
            if (round % (round <= growingRounds + 1 ? 2 : 4) == 1) {
                survey();
            }
            repel();
            for (int seam = 0; seam < std::ssize(m_strands); ++seam) {
                shiftNodes(seam);
            }
            shiftCorners();
        }
    }

private:
    /// A point of a line, at which it feels the others. A strand has one at each node, and one between.
    struct Bead {
        QPointF place;
        QPointF push;
    };

    struct Track {
        int first = 0; ///< Its beads.
        int count = 0;
        std::array<int, 2> corners{};
    };

    struct Corner {
        QPointF shift;
        QPointF facing{1, 0}; ///< How it has turned, with all its arms.
        QPointF pull;
        double twist = 0;
        int arms = 0;
        bool isFixed = false;
    };

    struct Stop {
        QPointF place;
        double walked = 0;
        int bead = 0;
    };

    struct Cluster {
        std::span<const Stop> stops;
        QPointF middle;
        double radius = 0;
    };

    struct Pair {
        int one;
        int other;
        double least; ///< How far apart they should be.
    };

    void addBeadsAlong(const QPolygonF& line, double unit)
    {
        double due = 0;
        for (qsizetype at = 1; at < line.size(); ++at) {
            const QPointF step = (line[at] - line[at - 1]) / unit;
            const double length = plane::length(step);
            while (due < length) {
                m_beads.push_back({line[at - 1] / unit + step * (due / length)});
                due += groundStride;
            }
            due -= length;
        }
        m_beads.push_back({line.last() / unit});
    }

    void placeControls(const std::vector<Strand::Node>& nodes)
    {
        m_drawn.resize(nodes.size());
        m_controls.resize(nodes.size());
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            m_drawn[at] = nodes[at].flat + nodes[at].growth * m_grown;
            m_controls[at] = m_drawn[at] + nodes[at].shift;
        }
    }

    void placeBeads(int seam)
    {
        const std::vector<Strand::Node>& nodes = m_strands[seam].nodes;
        if (nodes.empty()) {
            return;
        }
        placeControls(nodes);
        m_controls.push_back(2 * m_controls.back() - m_controls[m_controls.size() - 2]);
        Bead* bead = &m_beads[m_tracks[seam].first];
        QPointF before = 2 * m_controls[0] - m_controls[1];
        for (std::size_t at = 0; at + 1 < nodes.size(); before = m_controls[at++]) {
            *bead++ = {(before + 4 * m_controls[at] + m_controls[at + 1]) * (1.0 / 6)};
            *bead++ = {(before + 23 * (m_controls[at] + m_controls[at + 1]) + m_controls[at + 2]) * (1.0 / 48)};
        }
        *bead = {m_controls[nodes.size() - 1]};
    }

    /// Gives its length.
    double traceOutline(int piece)
    {
        m_outline.clear();
        double walked = 0;
        for (const int seam : m_graph.ring(piece)) {
            const Track& track = m_tracks[seam];
            const int stride = m_seams[seam].sides.right == piece ? 1 : -1;
            int bead = stride > 0 ? track.first : track.first + track.count - 1;
            for (int left = track.count - 1; left > 0; --left, bead += stride) {
                m_outline.push_back({m_beads[bead].place, walked, bead});
                walked += plane::length(m_beads[bead + stride].place - m_beads[bead].place);
            }
        }
        return walked;
    }

    /// Measures the pieces, and lists the beads that may meet before the next time.
    void survey()
    {
        m_pairs.clear();
        double freeArea = 0;
        for (int piece = 0; piece < std::ssize(m_isFree); ++piece) {
            if (std::ranges::any_of(m_graph.ring(piece), [this](int seam) { return !m_strands[seam].nodes.empty(); })) {
                surveyOutline(piece);
            }
            freeArea += m_isFree[piece] ? m_areas[piece] : 0;
        }
        m_meanArea = freeArea / static_cast<double>(std::ranges::count(m_isFree, true));
    }

    void surveyOutline(int piece)
    {
        const double girth = traceOutline(piece);
        m_areas[piece] = 0;
        m_clusters.clear();
        for (std::size_t at = 0; at < m_outline.size(); ++at) {
            const QPointF place = m_outline[at].place;
            m_areas[piece] += plane::cross(m_outline[(at == 0 ? m_outline.size() : at) - 1].place, place) / 2;
            if (at % beadsInCluster == 0) {
                const std::span stops =
                    std::span(m_outline).subspan(at, std::min(beadsInCluster, m_outline.size() - at));
                m_clusters.push_back(
                    {stops, (place + stops.back().place) / 2, (stops.back().walked - stops.front().walked) / 2});
            }
        }
        for (auto one = m_clusters.begin(); one != m_clusters.end(); ++one) {
            for (auto other = one + 1; other != m_clusters.end(); ++other) {
                const QPointF apart = other->middle - one->middle;
                const double reach = one->radius + other->radius + m_clearance + approach;
                if (plane::dot(apart, apart) < reach * reach) {
                    addPairs(*one, *other, girth);
                }
            }
        }
    }

    void addPairs(const Cluster& earlier, const Cluster& later, double girth)
    {
        const double reach = m_clearance + approach;
        std::array<Pair, beadsInCluster * beadsInCluster> pairs;
        std::ptrdiff_t count = 0;
        for (const Stop& one : earlier.stops) {
            for (const Stop& other : later.stops) { // Without a branch, which would often be guessed wrong.
                const double along = std::min(other.walked - one.walked, girth - other.walked + one.walked);
                const double within = std::min(reach, 0.8 * along);
                pairs[count] = {one.bead, other.bead, std::min(m_clearance, openness * along)};
                count +=
                    static_cast<int>(plane::dot(other.place - one.place, other.place - one.place) < within * within);
            }
        }
        m_pairs.insert(m_pairs.end(), pairs.begin(), pairs.begin() + count);
    }

    void repel()
    {
        for (const auto [one, other, least] : m_pairs) {
            const QPointF apart = m_beads[other].place - m_beads[one].place;
            if (const double squared = plane::dot(apart, apart); squared < least * least) {
                const QPointF push = apart * (least / std::sqrt(squared + 1e-12) - 1);
                m_beads[one].push -= push;
                m_beads[other].push += push;
            }
        }
    }

    /// How much the piece lacks in area. Some variety is left alone.
    [[nodiscard]] double needOf(int piece) const
    {
        const double share = m_areas[piece] / m_meanArea;
        return std::clamp(share, 0.88, 1.15) - std::min(share, 2.0);
    }

    void shiftNodes(int seam)
    {
        std::vector<Strand::Node>& nodes = m_strands[seam].nodes;
        if (nodes.empty()) {
            return;
        }
        const Track& track = m_tracks[seam];
        const Bead* beads = &m_beads[track.first];
        const bool isKept = m_seams[seam].allowed == Seam::Allowed::ToRight;
        const QPointF toRight = plane::toTheRight(plane::unit(nodes.back().flat - nodes.front().flat));
        const Cut::Edge& sides = m_seams[seam].sides;
        const QPointF swell = isKept ? QPointF() : toRight * (0.1 * (needOf(sides.left) - needOf(sides.right)));
        const std::size_t last = nodes.size() - 1;
        m_steps.assign(nodes.size(), {});
        m_steps.front() = 0.2 * beads[0].push;
        m_steps.back() = 0.2 * beads[2 * last].push;
        for (std::size_t at = 1; at < last; ++at) {
            const QPointF push = beads[2 * at].push + 0.5 * (beads[2 * at - 1].push + beads[2 * at + 1].push);
            m_steps[at] = limited(0.2 * push + swell);
        }
        placeControls(nodes);
        spring(nodes);
        for (std::size_t at = 2; at + 1 < last; ++at) {
            nodes[at].shift += m_steps[at];
            if (isKept) {
                keepOutside(nodes[at], plane::toTheRight(plane::unit(nodes[at + 1].flat - nodes[at - 1].flat)));
            }
        }
        tug(m_corners[track.corners[0]], 0, 1);
        tug(m_corners[track.corners[1]], last, last - 1);
    }

    /// Adds to the steps what a springy rod would do: it keeps the turns and the spacing that it was drawn with, but
    /// for turns that are too tight.
    void spring(const std::vector<Strand::Node>& nodes)
    {
        const auto placeOf = [this](std::size_t node) { return m_controls[node] + m_steps[node]; };
        // The nodes of a corner are held by its other arms.
        const auto giveOf = [&nodes](std::size_t node) { return node < 2 || node + 2 >= nodes.size() ? 0.3 : 1.0; };
        for (std::size_t at = 1; at + 1 < nodes.size(); ++at) {
            const QPointF drawn = m_drawn[at + 1] - m_drawn[at - 1];
            const QPointF way = placeOf(at + 1) - placeOf(at - 1);
            const double most = plane::length(way) / (4 * tightestRadius);
            const double turn = std::clamp(2 * nodes[at].memory * plane::cross(drawn, m_drawn[at - 1] - m_drawn[at]) /
                                               (plane::dot(drawn, drawn) + 1e-9),
                                           -most, most);
            const QPointF miss = (placeOf(at - 1) + placeOf(at + 1) - 2 * placeOf(at) - plane::toTheRight(way) * turn) *
                                 (0.8 / (4 * giveOf(at) + (giveOf(at - 1) + giveOf(at + 1)) * (1 + turn * turn)));
            m_steps[at - 1] -= giveOf(at - 1) * (miss - plane::toTheRight(miss) * turn);
            m_steps[at] += 2 * giveOf(at) * miss;
            m_steps[at + 1] -= giveOf(at + 1) * (miss + plane::toTheRight(miss) * turn);
        }
        for (std::size_t at = 1; at + 2 < nodes.size(); ++at) {
            const QPointF drawn = m_drawn[at + 1] - m_drawn[at];
            const QPointF way = placeOf(at + 1) - placeOf(at);
            const double wanted = std::max(1.1 * plane::dot(drawn, drawn), m_grown * shortestStride * shortestStride);
            const QPointF stretch = way * ((wanted / (plane::dot(way, way) + wanted + 1e-9) - 0.5) * 0.6);
            m_steps[at] -= giveOf(at) * stretch;
            m_steps[at + 1] += giveOf(at + 1) * stretch;
        }
    }

    void tug(Corner& corner, std::size_t end, std::size_t handle) const
    {
        const QPointF arm = m_controls[handle] - m_controls[end];
        corner.pull += m_steps[end] + m_steps[handle];
        corner.twist += plane::cross(arm, m_steps[handle] - m_steps[end]) / (plane::dot(arm, arm) + 1e-3);
        ++corner.arms;
    }

    static void keepOutside(Strand::Node& node, QPointF out)
    {
        constexpr double furthestDip = 0.07;
        node.shift += out * std::max(0.0, -furthestDip - plane::dot(node.growth + node.shift, out));
    }

    void shiftCorners()
    {
        for (Corner& corner : m_corners) {
            if (!corner.isFixed) {
                const double twist = std::clamp(2 * corner.twist / corner.arms, -0.15, 0.15);
                corner = {corner.shift + limited(corner.pull * (1.8 / corner.arms)),
                          plane::unit(corner.facing + plane::toTheRight(corner.facing) * twist)};
            }
        }
        const auto follow = [this](int number, Strand::Node& end, Strand::Node& handle) {
            const Corner& corner = m_corners[number];
            const QPointF arm = handle.flat - end.flat;
            end.shift = corner.shift;
            handle.shift = corner.shift + arm * (corner.facing.x() - 1) + plane::toTheRight(arm) * corner.facing.y();
        };
        for (int seam = 0; seam < std::ssize(m_strands); ++seam) {
            if (std::vector<Strand::Node>& nodes = m_strands[seam].nodes; !nodes.empty()) {
                follow(m_tracks[seam].corners[0], nodes[0], nodes[1]);
                follow(m_tracks[seam].corners[1], nodes.back(), nodes[nodes.size() - 2]);
            }
        }
    }

    std::vector<Strand>& m_strands;
    const std::vector<Seam>& m_seams;
    const Cut::Graph& m_graph;
    double m_clearance;
    std::vector<Track> m_tracks; ///< By seam.
    std::vector<Bead> m_beads;
    std::vector<Pair> m_pairs;
    std::vector<Corner> m_corners;
    std::vector<bool> m_isFree; ///< By piece: it is no figure and no kept area.
    std::vector<double> m_areas;
    double m_meanArea = 1;
    double m_grown = 0;
    std::vector<QPointF> m_controls; ///< Of the strand in hand.
    std::vector<QPointF> m_drawn;
    std::vector<QPointF> m_steps;
    std::vector<Stop> m_outline; ///< Of the piece in hand.
    std::vector<Cluster> m_clusters;
};

} // namespace

void settle(std::vector<Strand>& strands, const std::vector<Seam>& seams, const Cut::Graph& graph, double unit,
            double clearance)
{
    Settler(strands, seams, graph, unit, clearance).run();
}

} // namespace puzzlewright
