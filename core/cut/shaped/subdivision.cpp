#include "core/cut/shaped/subdivision.h"

#include "core/cut/geometry/inside_test.h"
#include "core/cut/geometry/plane.h"

#include <numeric>

namespace puzzlewright {

Subdivision::Subdivision(Mesh mesh, const Ground& ground)
    : m_mesh(std::move(mesh))
    , m_ringOf(m_mesh.segments.size(), -1)
{
    for (QPointF& point : m_mesh.points) { // Off the ground's grid, so that nothing meets at a vertex or runs along.
        point += QPointF(0.000'137, 0.000'291);
    }
    addRings(ground.outline, Kind::Outside);
    addRings(ground.figures, Kind::Figure);
    addRings(ground.kept, Kind::Kept);
    std::vector<Stop> stops = findStops();
    if (addTies(stops)) {
        stops = findStops();
    }
    addEdges(stops);
    dropEdgesOutside();
    dropLooseEnds();
    traceFaces();
}

void Subdivision::addRings(const Shape& rings, Kind onLeft)
{
    for (QPolygonF ring : rings) {
        if (onLeft != Kind::Outside) {
            std::ranges::reverse(ring);
        }
        const auto first = static_cast<int>(m_mesh.points.size());
        const auto count = static_cast<int>(ring.size());
        for (int at = 0; at < count; ++at) {
            m_mesh.join(m_mesh.add(ring[at]), first + (at + 1) % count);
        }
        m_ringOf.resize(m_mesh.segments.size(), static_cast<int>(m_rings.size()));
        m_rings.push_back({ring, onLeft});
    }
}

std::vector<Subdivision::Stop> Subdivision::findStops()
{
    std::vector<Stop> stops;
    for (const auto [first, second, alongFirst, alongSecond] : crossingsAmong(m_mesh.points, m_mesh.segments)) {
        if (m_ringOf[first] >= 0 && m_ringOf[second] >= 0) {
            continue;
        }
        // On the ring, where one is crossed, so that a straight border stays straight.
        const bool isOnSecond = m_ringOf[second] >= 0;
        const auto [from, to] = m_mesh.segments[isOnSecond ? second : first];
        const int point = m_mesh.add(m_mesh.points[from] + (m_mesh.points[to] - m_mesh.points[from]) *
                                                               (isOnSecond ? alongSecond : alongFirst));
        stops.push_back({first, alongFirst, point, m_ringOf[second]});
        stops.push_back({second, alongSecond, point, m_ringOf[first]});
    }
    std::ranges::sort(stops, {}, [](const Stop& stop) { return std::tuple(stop.segment, stop.along, stop.point); });
    return stops;
}

bool Subdivision::addTies(const std::vector<Stop>& stops)
{
    const QRectF all = QPolygonF(QList(m_mesh.points.begin(), m_mesh.points.end())).boundingRect();
    for (int ring = 0; ring < std::ssize(m_rings); ++ring) {
        const bool isInner = plane::area(m_rings[ring].points) < 0;
        if (isInner && std::ranges::count(stops, ring, &Stop::ring) < 4) {
            const double y = m_rings[ring].points.boundingRect().center().y() + 0.000'053 * (ring + 1);
            m_ties.emplace_back(m_mesh.segments.size(), ring);
            const int from = m_mesh.add({all.left() - 1, y});
            m_mesh.join(from, m_mesh.add({all.right() + 1, y}));
            m_ringOf.push_back(-1);
        }
    }
    return !m_ties.empty();
}

void Subdivision::addEdges(const std::vector<Stop>& stops)
{
    auto next = stops.begin();
    for (int segment = 0; segment < std::ssize(m_mesh.segments); ++segment) {
        const auto end =
            std::find_if(next, stops.end(), [segment](const Stop& stop) { return stop.segment != segment; });
        const std::span<const Stop> own(std::exchange(next, end), end);
        const auto tie = std::ranges::find(m_ties, segment, &std::pair<int, int>::first);
        for (std::size_t part = 0; part <= own.size(); ++part) {
            m_origins.push_back(part == 0 ? m_mesh.segments[segment].from : own[part - 1].point);
            m_origins.push_back(part == own.size() ? m_mesh.segments[segment].to : own[part].point);
            m_segmentOf.push_back(segment);
            m_isGone.push_back(tie != m_ties.end());
        }
        if (tie != m_ties.end()) { // It reaches from its ring to the first line on each side, but not to another tie.
            const auto isOfRing = [&tie](const Stop& stop) { return stop.ring == tie->second; };
            const auto firstEdge = std::ssize(m_isGone) - std::ssize(own) - 1;
            m_isGone[firstEdge + (std::ranges::find_if(own, isOfRing) - own.begin())] = false;
            m_isGone[firstEdge + (own.rend() - std::find_if(own.rbegin(), own.rend(), isOfRing))] = false;
        }
    }
}

void Subdivision::dropEdgesOutside()
{
    InsideTest free{m_rings.front().points.boundingRect().bottom()};
    for (const Ring& ring : m_rings) {
        free.add(ring.points);
    }
    for (int half = 0; half < halfCount(); half += 2) {
        if (m_ringOf[segmentOf(half)] < 0 && !free.contains((originOf(half) + originOf(half + 1)) / 2)) {
            m_isGone[half / 2] = true;
        }
    }
}

void Subdivision::dropLooseEnds()
{
    m_degrees.assign(m_mesh.points.size(), 0);
    std::vector<int> halvesAt(m_mesh.points.size()); // Combined by exclusive or, which leaves the last one.
    for (int half = 0; half < halfCount(); ++half) {
        m_degrees[m_origins[half]] += m_isGone[half / 2] ? 0 : 1;
        halvesAt[m_origins[half]] ^= m_isGone[half / 2] ? 0 : half;
    }
    for (int end = 0; end < std::ssize(m_degrees); ++end) {
        for (int point = end; m_degrees[point] == 1;) {
            const int half = halvesAt[point];
            m_isGone[half / 2] = true;
            m_degrees[point] = 0;
            point = m_origins[half ^ 1];
            --m_degrees[point];
            halvesAt[point] ^= half ^ 1;
        }
    }
}

void Subdivision::traceFaces()
{
    std::vector<int> starts(m_degrees.size() + 1);
    std::partial_sum(m_degrees.begin(), m_degrees.end(), starts.begin());
    starts.back() = starts[starts.size() - 2];
    std::vector<int> leaving(starts.back());
    for (int half = halfCount() - 1; half >= 0; --half) {
        if (!m_isGone[half / 2]) {
            leaving[--starts[m_origins[half]]] = half;
        }
    }
    std::vector<int> next(halfCount(), -1);
    for (std::size_t point = 0; point < m_degrees.size(); ++point) {
        const std::span around(leaving.data() + starts[point], m_degrees[point]);
        if (around.size() > 2) {
            std::ranges::sort(around, {}, [this](int half) {
                return std::pair(plane::bearingOf(originOf(half ^ 1) - originOf(half)), half);
            });
        }
        for (std::size_t at = 0; at < around.size(); ++at) {
            next[around[(at + 1) % around.size()] ^ 1] = around[at];
        }
    }
    m_faces.clear();
    m_faceOf.assign(halfCount(), -1);
    for (int first = 0; first < halfCount(); ++first) {
        if (next[first] < 0 || m_faceOf[first] >= 0) {
            continue;
        }
        Face& face = m_faces.emplace_back();
        for (int half = first; m_faceOf[half] < 0; half = next[half]) {
            m_faceOf[half] = static_cast<int>(m_faces.size()) - 1;
            face.ring.push_back(half);
            face.area += plane::cross(originOf(half) - originOf(first), originOf(half ^ 1) - originOf(first)) / 2;
            if (const int ring = m_ringOf[segmentOf(half)]; ring >= 0 && half % 2 == 1) {
                face.kind = m_rings[ring].onLeft;
            }
        }
    }
}

void Subdivision::join(const std::vector<std::pair<int, int>>& pairs)
{
    for (const auto& [face, other] : pairs) {
        for (const int half : m_faces[face].ring) {
            m_isGone[half / 2] = m_isGone[half / 2] || m_faceOf[half ^ 1] == other;
        }
    }
    dropLooseEnds();
    traceFaces();
}

int Subdivision::pieceCount() const
{
    return static_cast<int>(std::ssize(m_faces) - std::ranges::count(m_faces, Kind::Outside, &Face::kind));
}

} // namespace puzzlewright
