#include "core/cut/cut_plan.h"
#include "core/cut/families/mesh.h"
#include "core/cut/geometry/plane.h"

namespace puzzlewright {

Mesh irregularMesh(const CutPlan& plan, const Ground& ground);
Mesh flowingMesh(const CutPlan& plan, const Ground& ground);

namespace {

/// Draws a mesh's corners, and then its edges, towards the picture's own edges.
class ContourFollower {
public:
    ContourFollower(const CutPlan& plan, Mesh mesh)
        : m_guide(plan.shaping.guide)
        , m_toPhoto(plan.fromPhoto.inverted())
        , m_side(plan.spacing())
        , m_mesh(std::move(mesh))
        , m_neighbours(m_mesh.points.size())
    {
        for (const auto [from, to] : m_mesh.segments) {
            m_neighbours[from].push_back(to);
            m_neighbours[to].push_back(from);
        }
    }

    /// An edge whose best way has a mean strength below `faintest` stays straight.
    Mesh follow(double faintest = 0)
    {
        const std::vector<QPointF> homes = m_mesh.points;
        for (const double stride : {0.16, 0.09, 0.04}) {
            for (std::size_t corner = 0; corner < homes.size(); ++corner) {
                moveCorner(corner, homes[corner], stride * m_side);
            }
        }
        for (const auto [from, to] : std::exchange(m_mesh.segments, {})) {
            bend(from, to, faintest);
        }
        return std::move(m_mesh);
    }

private:
    [[nodiscard]] double strengthAt(QPointF point) const { return m_guide.at(m_toPhoto.map(point)); }

    /// The strength along its edges, less a price for each that is short or meets another sharply.
    [[nodiscard]] double meritOf(std::size_t corner, QPointF at) const
    {
        constexpr int samples = 6;
        double merit = 0;
        for (const int near : m_neighbours[corner]) {
            const QPointF way = m_mesh.points[near] - at;
            for (int sample = 0; sample < samples; ++sample) {
                merit += strengthAt(at + way * ((sample + 0.3) / samples)) / samples;
            }
            merit -= 6 * std::max(0.0, 0.45 - plane::length(way) / m_side);
            for (const int other : m_neighbours[corner]) {
                const double cosine =
                    other < near ? plane::dot(plane::unit(way), plane::unit(m_mesh.points[other] - at)) : 0;
                merit -= 4 * std::max(0.0, cosine - 0.3);
            }
        }
        return merit;
    }

    void moveCorner(std::size_t corner, QPointF home, double stride)
    {
        const QPointF from = m_mesh.points[corner];
        double best = meritOf(corner, from) + 0.02;
        for (int step = 0; step < 25 && !m_neighbours[corner].empty(); ++step) {
            const int row = step / 5;
            const QPointF at = from + QPointF(step % 5 - 2, row - 2) * stride;
            if (const double merit = plane::length(at - home) < 0.35 * m_side ? meritOf(corner, at) : best;
                merit > best) {
                best = merit;
                m_mesh.points[corner] = at;
            }
        }
    }

    static constexpr int stations = 10;
    static constexpr int lanes = 17;

    /// The lane at each station of the way that gathers most strength, changing by two lanes at most.
    [[nodiscard]] std::array<double, stations + 1> bestLanes(QPointF from, QPointF along, QPointF aside) const
    {
        std::array<std::array<double, lanes>, stations + 1> gains{};
        std::array<std::array<int, lanes>, stations + 1> cameFrom{};
        gains[0].fill(-1e9);
        gains[0][lanes / 2] = 0;
        for (int station = 1; station <= stations; ++station) {
            for (int lane = 0; lane < lanes; ++lane) {
                const auto arriving = [&](int other) {
                    return gains[station - 1][other] - 0.04 * (other - lane) * (other - lane);
                };
                int& best = cameFrom[station][lane] = lane;
                for (int other = std::max(0, lane - 2); other <= std::min(lanes - 1, lane + 2); ++other) {
                    best = arriving(other) > arriving(best) ? other : best;
                }
                const int offset = lane - lanes / 2;
                gains[station][lane] = arriving(best) + strengthAt(from + along * station + aside * offset);
            }
        }
        std::array<double, stations + 1> offsets{};
        for (int station = stations, lane = lanes / 2; station > 0; lane = cameFrom[station--][lane]) {
            const int offset = lane - lanes / 2;
            offsets[station] = offset;
        }
        return offsets;
    }

    void bend(int from, int to, double faintest)
    {
        const QPointF start = m_mesh.points[from];
        const QPointF along = (m_mesh.points[to] - start) / stations;
        const QPointF aside = plane::toTheRight(along) * 0.28; // So an edge leaves its corner within 30 degrees.
        const std::array offsets = bestLanes(start, along, aside);
        std::array<QPointF, stations - 1> way;
        double strength = 0;
        for (int station = 1; station < stations; ++station) {
            const double offset = (offsets[station - 1] + 2 * offsets[station] + offsets[station + 1]) / 4;
            way[station - 1] = start + along * station + aside * offset;
            strength += strengthAt(start + along * station + aside * offsets[station]) / (stations - 1);
        }
        for (const QPointF place : std::span(way).first(strength < faintest ? 0 : way.size())) {
            const int point = m_mesh.add(place);
            m_mesh.join(std::exchange(from, point), point);
        }
        m_mesh.join(from, to);
    }

    const EdgeGuide& m_guide;
    QTransform m_toPhoto;
    double m_side;
    Mesh m_mesh;
    std::vector<std::vector<int>> m_neighbours;
};

} // namespace

Mesh contourMesh(const CutPlan& plan, const Ground& ground)
{
    Mesh mesh = ContourFollower(plan, irregularMesh(plan, ground)).follow();
    mesh.tabUnit *= 0.85; // Smaller tabs leave more of each edge on its contour.
    return mesh;
}

Mesh flowingContourMesh(const CutPlan& plan, const Ground& ground)
{
    return ContourFollower(plan, flowingMesh(plan, ground)).follow(0.5);
}

} // namespace puzzlewright
