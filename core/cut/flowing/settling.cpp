#include "core/cut/flowing/settling.h"

#include "core/cut/flowing/repulsion.h"
#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

constexpr int growingRounds = 10;
constexpr int settlingRounds = 8;
constexpr double furthestStep = 0.04;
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
    Settler(std::vector<Strand>& strands, const std::vector<int>& loose, const Settlement& settlement)
        : m_strands(strands)
        , m_seams(settlement.seams)
        , m_graph(settlement.graph)
        , m_repulsion(settlement.clearance)
        , m_meanArea(settlement.meanArea)
        , m_tracks(strands.size())
        , m_corners(settlement.junctions.size())
        , m_areas(m_graph.pieces.size())
    {
        std::vector<bool> isInPlay(m_graph.pieces.size());
        for (const int seam : loose) {
            if (!strands[seam].nodes.empty()) {
                m_tracks[seam].isLoose = true;
                isInPlay[m_seams[seam].sides.left] = isInPlay[m_seams[seam].sides.right] = true;
            }
        }
        for (int piece = 0; piece < std::ssize(isInPlay); ++piece) {
            if (isInPlay[piece]) {
                addPiece(piece, settlement.unit);
            }
        }
    }

    void run()
    {
        for (int round = 1; round <= growingRounds + settlingRounds; ++round) {
            m_grown = std::min(1.0, 0.2 + 0.8 * round / growingRounds);
            m_progress = std::min(1.0, (round - 1.0) / (growingRounds + 2));
            for (const int seam : m_inPlay) {
                placeBeads(seam);
            }
            if (round % (round <= growingRounds + 1 ? 2 : 4) == 1) {
                survey();
            }
            m_repulsion.repel(m_beads);
            for (const int seam : m_inPlay) {
                if (m_tracks[seam].isLoose) {
                    shiftNodes(seam);
                }
            }
            shiftCorners();
        }
        for (const int seam : m_inPlay) {
            followCorners(seam);
        }
    }

private:
    struct Track {
        int first = 0; ///< Its beads. A strand has one at each node, and one between.
        int count = 0;
        bool isLoose = false;
    };

    struct Corner {
        QPointF shift;
        QPointF facing{1, 0}; ///< How it has turned, with all its arms.
        QPointF pull;
        double twist = 0;
        int arms = 0;
        bool isInPlay = false;
        bool isFixed = false; ///< An arm that is not loose holds it. Then the shift and the facing are its last ones.
    };

    /// What the spring wants at a node.
    struct Bend {
        double turn = 0;
        double stiffness = 0;
    };

    void addPiece(int piece, double unit)
    {
        m_pieces.push_back(piece);
        for (const int seam : m_graph.ring(piece)) {
            Track& track = m_tracks[seam];
            if (track.count > 0) {
                continue;
            }
            track.first = static_cast<int>(m_beads.size());
            if (m_strands[seam].nodes.empty()) {
                addBeadsAlong(m_seams[seam].line, unit);
            } else {
                m_beads.resize(m_beads.size() + 2 * m_strands[seam].nodes.size() - 1);
                m_inPlay.push_back(seam);
            }
            track.count = static_cast<int>(m_beads.size()) - track.first;
            addCorner(seam, 0);
            addCorner(seam, 1);
        }
    }

    void addCorner(int seam, int end)
    {
        const int number = m_seams[seam].corners[end];
        Corner& corner = m_corners[number];
        if (!corner.isInPlay) {
            corner.isInPlay = true;
            m_cornersInPlay.push_back(number);
        }
        corner.isFixed = corner.isFixed || !m_tracks[seam].isLoose || isGround(m_seams[seam]);
        if (const std::vector<Strand::Node>& nodes = m_strands[seam].nodes; !m_tracks[seam].isLoose && !nodes.empty()) {
            const Strand::Node& own = end == 0 ? nodes.front() : nodes.back();
            const Strand::Node& handle = nodes[end == 0 ? 1 : nodes.size() - 2];
            const QPointF drawn = handle.flat - own.flat;
            const QPointF turned = drawn + handle.shift - own.shift;
            corner.shift = own.shift;
            corner.facing = plane::unit({plane::dot(drawn, turned), plane::cross(drawn, turned)});
        }
    }

    void addBeadsAlong(const QPolygonF& line, double unit)
    {
        double due = 0;
        for (qsizetype at = 1; at < line.size(); ++at) {
            const QPointF step = (line[at] - line[at - 1]) / unit;
            const double length = plane::length(step);
            while (due < length) {
                m_beads.push_back(Bead::at(line[at - 1] / unit + step * (due / length)));
                due += groundStride;
            }
            due -= length;
        }
        m_beads.push_back(Bead::at(line.last() / unit));
    }

    void placeBeads(int seam)
    {
        followCorners(seam);
        const std::span<const Strand::Node> nodes = m_strands[seam].nodes;
        const auto controlOf = [nodes, grown = m_grown,
                                shifted = m_tracks[seam].isLoose ? 1 : m_progress](std::size_t at) {
            return nodes[at].flat + nodes[at].growth * grown + nodes[at].shift * shifted;
        };
        Bead* bead = &m_beads[m_tracks[seam].first];
        QPointF own = controlOf(0);
        QPointF next = controlOf(1);
        QPointF before = 2 * own - next;
        for (std::size_t at = 0; at + 1 < nodes.size(); ++at) {
            const QPointF after = at + 2 < nodes.size() ? controlOf(at + 2) : 2 * next - own;
            *bead++ = Bead::at((before + 4 * own + next) * (1.0 / 6));
            *bead++ = Bead::at((before + 23 * (own + next) + after) * (1.0 / 48));
            before = std::exchange(own, std::exchange(next, after));
        }
        *bead = Bead::at(own);
    }

    /// Measures the pieces, and lists the beads that may meet before the next time.
    void survey()
    {
        m_repulsion.forgetPairs();
        for (const int piece : m_pieces) {
            m_ring.clear();
            double area = 0;
            for (const int seam : m_graph.ring(piece)) {
                const Track& track = m_tracks[seam];
                const int stride = m_seams[seam].sides.right == piece ? 1 : -1;
                int bead = stride > 0 ? track.first : track.first + track.count - 1;
                for (int left = track.count - 1; left > 0; --left, bead += stride) {
                    m_ring.push_back(bead);
                    area += plane::cross(m_beads[bead].place(), m_beads[bead + stride].place());
                }
            }
            m_areas[piece] = area / 2;
            m_repulsion.addPairs(m_beads, m_ring);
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
        const Track& track = m_tracks[seam];
        const Bead* beads = &m_beads[track.first];
        const bool isKept = m_seams[seam].allowed == Seam::Allowed::ToRight;
        const QPointF toRight = plane::toTheRight(plane::unit(nodes.back().flat - nodes.front().flat));
        const Cut::Edge& sides = m_seams[seam].sides;
        const QPointF swell = toRight * (0.1 * m_strands[seam].pliancy * (needOf(sides.left) - needOf(sides.right)));
        const std::size_t last = nodes.size() - 1;
        if (m_drawn.size() < nodes.size()) {
            m_drawn.resize(nodes.size());
            m_places.resize(nodes.size());
            m_bends.resize(nodes.size());
        }
        for (std::size_t at = 0; at <= last; ++at) {
            const QPointF push = 0.2 * beads[2 * at].push();
            m_drawn[at] = nodes[at].flat + nodes[at].growth * m_grown;
            m_places[at] = m_drawn[at] + nodes[at].shift +
                           (at == 0 || at == last
                                ? push
                                : limited(push + 0.1 * (beads[2 * at - 1].push() + beads[2 * at + 1].push()) + swell));
        }
        bend(nodes);
        stretch(nodes.size(), m_strands[seam].isTaut);
        for (std::size_t at = 2; at + 1 < last; ++at) {
            nodes[at].shift = m_places[at] - m_drawn[at];
            if (isKept) {
                keepOutside(nodes[at], plane::toTheRight(plane::unit(nodes[at + 1].flat - nodes[at - 1].flat)));
            }
        }
        tug(m_corners[m_seams[seam].corners[0]], nodes, 0, 1);
        tug(m_corners[m_seams[seam].corners[1]], nodes, last, last - 1);
    }

    /// The nodes of a corner are held by its other arms.
    static double giveOf(std::size_t node, std::size_t count) { return node < 2 || node + 2 >= count ? 0.3 : 1.0; }

    /// Moves the places as a springy rod would: it keeps the turns that it was drawn with, but for those that are too
    /// tight. The roots and quotients come first, so that none has to wait for another.
    void bend(std::span<const Strand::Node> nodes)
    {
        const std::size_t count = nodes.size();
        for (std::size_t at = 1; at + 1 < count; ++at) {
            const QPointF drawn = m_drawn[at + 1] - m_drawn[at - 1];
            const double most = plane::length(m_places[at + 1] - m_places[at - 1]) * (0.25 / tightestRadius);
            const double turn = std::clamp(2 * nodes[at].memory * plane::cross(drawn, m_drawn[at - 1] - m_drawn[at]) /
                                               (plane::dot(drawn, drawn) + 1e-9),
                                           -most, most);
            m_bends[at] = {turn, 0.8 / (4 * giveOf(at, count) +
                                        (giveOf(at - 1, count) + giveOf(at + 1, count)) * (1 + turn * turn))};
        }
        QPointF before = m_places[0];
        QPointF own = m_places[1];
        for (std::size_t at = 1; at + 1 < count; ++at) {
            const auto [turn, stiffness] = m_bends[at];
            const QPointF after = m_places[at + 1];
            const QPointF miss = (before + after - 2 * own - plane::toTheRight(after - before) * turn) * stiffness;
            m_places[at - 1] = before - giveOf(at - 1, count) * (miss - plane::toTheRight(miss) * turn);
            before = own + 2 * giveOf(at, count) * miss;
            own = after - giveOf(at + 1, count) * (miss + plane::toTheRight(miss) * turn);
        }
        m_places[count - 2] = before;
        m_places[count - 1] = own;
    }

    /// The rod keeps its spacing too.
    void stretch(std::size_t count, bool isTaut)
    {
        const double shortest = m_grown * shortestStride * shortestStride;
        QPointF own = m_places[1];
        for (std::size_t at = 1; at + 2 < count; ++at) {
            const QPointF drawn = m_drawn[at + 1] - m_drawn[at];
            const QPointF way = m_places[at + 1] - own;
            const double wanted =
                isTaut ? 0.7 * plane::dot(drawn, drawn) : std::max(1.1 * plane::dot(drawn, drawn), shortest);
            const QPointF gain = way * ((wanted / (plane::dot(way, way) + wanted + 1e-9) - 0.5) * 0.6);
            own = m_places[at + 1];
            m_places[at] -= giveOf(at, count) * gain;
            m_places[at + 1] += giveOf(at + 1, count) * gain;
        }
    }

    void tug(Corner& corner, std::span<const Strand::Node> nodes, std::size_t end, std::size_t handle) const
    {
        const auto controlOf = [&](std::size_t at) { return m_drawn[at] + nodes[at].shift; };
        const auto stepOf = [&](std::size_t at) { return m_places[at] - controlOf(at); };
        const QPointF arm = controlOf(handle) - controlOf(end);
        corner.pull += stepOf(end) + stepOf(handle);
        corner.twist += plane::cross(arm, stepOf(handle) - stepOf(end)) / (plane::dot(arm, arm) + 1e-3);
        ++corner.arms;
    }

    static void keepOutside(Strand::Node& node, QPointF out)
    {
        constexpr double furthestDip = 0.07;
        node.shift += out * std::max(0.0, -furthestDip - plane::dot(node.growth + node.shift, out));
    }

    void shiftCorners()
    {
        for (const int number : m_cornersInPlay) {
            if (Corner& corner = m_corners[number]; !corner.isFixed) {
                const double twist = std::clamp(2 * corner.twist / corner.arms, -0.15, 0.15);
                corner = {corner.shift + limited(corner.pull * (1.8 / corner.arms)),
                          plane::unit(corner.facing + plane::toTheRight(corner.facing) * twist)};
            }
        }
    }

    void followCorners(int seam)
    {
        const auto follow = [this](const Corner& corner, Strand::Node& end, Strand::Node& handle) {
            const double share = corner.isFixed ? m_progress : 1;
            const QPointF arm = handle.flat - end.flat;
            end.shift = corner.shift * share;
            handle.shift =
                (corner.shift + arm * (corner.facing.x() - 1) + plane::toTheRight(arm) * corner.facing.y()) * share;
        };
        if (std::vector<Strand::Node>& nodes = m_strands[seam].nodes; m_tracks[seam].isLoose) {
            follow(m_corners[m_seams[seam].corners[0]], nodes[0], nodes[1]);
            follow(m_corners[m_seams[seam].corners[1]], nodes.back(), nodes[nodes.size() - 2]);
        }
    }

    std::vector<Strand>& m_strands;
    const std::vector<Seam>& m_seams;
    const Cut::Graph& m_graph;
    Repulsion m_repulsion;
    double m_meanArea;
    std::vector<Track> m_tracks; ///< By seam.
    std::vector<Corner> m_corners;
    std::vector<double> m_areas;
    std::vector<int> m_pieces; ///< Those that have a loose strand.
    std::vector<int> m_inPlay; ///< All their strands.
    std::vector<int> m_cornersInPlay;
    std::vector<Bead> m_beads;
    double m_grown = 0;
    double m_progress = 0;        ///< How much of its shift a strand has that has settled before.
    std::vector<QPointF> m_drawn; ///< Of the strand in hand.
    std::vector<QPointF> m_places;
    std::vector<Bend> m_bends;
    std::vector<int> m_ring; ///< The beads of the piece in hand.
};

} // namespace

void settle(std::vector<Strand>& strands, const std::vector<int>& loose, const Settlement& settlement)
{
    Settler(strands, loose, settlement).run();
}

} // namespace puzzlewright
