#include "core/cut/flowing/repulsion.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright {
namespace {

constexpr float approach = 0.12F; ///< How much nearer two lines come between surveys.
/// How near two points of an outline may be, as a share of the way between them along it. A right angle has 0.71.
constexpr float openness = 0.62F;
constexpr float watchedOpenness = 0.8F;

} // namespace

float Repulsion::gatherClusters(std::span<const Bead> beads, std::span<const int> ring)
{
    const auto count = static_cast<int>(ring.size());
    m_clusters.resize((count + lanes - 1) / lanes);
    m_discs.resize(m_clusters.size());
    m_clusters.back().x.fill(NAN); // A lane that is left over is near nothing.
    float walked = 0;
    for (int first = 0; first < count; first += lanes) {
        Cluster& cluster = m_clusters[first / lanes];
        const int last = std::min(lanes, count - first) - 1;
        for (int lane = 0; lane <= last; ++lane) {
            const Bead& own = beads[ring[first + lane]];
            const Bead& next = beads[ring[first + lane + 1 == count ? 0 : first + lane + 1]];
            cluster.x[lane] = own.x;
            cluster.y[lane] = own.y;
            cluster.walked[lane] = walked;
            cluster.beads[lane] = ring[first + lane];
            walked += std::sqrt((next.x - own.x) * (next.x - own.x) + (next.y - own.y) * (next.y - own.y));
        }
        m_discs[first / lanes] = {(cluster.x[0] + cluster.x[last]) / 2, (cluster.y[0] + cluster.y[last]) / 2,
                                  (cluster.walked[last] - cluster.walked[0] + m_clearance + approach) / 2};
    }
    return walked;
}

// Here and below the lists are made without branches, which would often be guessed wrong.
void Repulsion::addPairs(std::span<const Bead> beads, std::span<const int> ring)
{
    const float girth = gatherClusters(beads, ring);
    const auto count = static_cast<int>(m_clusters.size());
    m_near.resize(count);
    for (int one = 0; one < count; ++one) {
        const Disc own = m_discs[one];
        std::size_t nearCount = 0;
        for (int other = one + 1; other < count; ++other) {
            const auto [x, y, radius] = m_discs[other];
            m_near[nearCount] = other;
            nearCount += static_cast<std::size_t>((x - own.x) * (x - own.x) + (y - own.y) * (y - own.y) <
                                                  (radius + own.radius) * (radius + own.radius));
        }
        if (const std::size_t most = m_pairCount + nearCount * lanes * lanes; most > m_pairs.size()) {
            m_pairs.resize(most);
        }
        for (const int other : std::span(m_near).first(nearCount)) {
            addPairs(m_clusters[one], m_clusters[other], girth);
        }
    }
}

void Repulsion::addPairs(const Cluster& earlier, const Cluster& later, float girth)
{
    const auto lesser = [](float one, float other) { return one < other ? one : other; }; // By value, for vectors.
    const float clearance = m_clearance;
    std::array<Lanes, lanes> leasts;
    std::array<std::array<int, lanes>, lanes> areNear;
    std::array<int, lanes> nearCounts{};
    for (int one = 0; one < lanes; ++one) {
        for (int other = 0; other < lanes; ++other) {
            const float between = later.walked[other] - earlier.walked[one];
            const float along = lesser(between, girth - between);
            const float within = lesser(watchedOpenness * along, clearance + approach);
            const float x = later.x[other] - earlier.x[one];
            const float y = later.y[other] - earlier.y[one];
            leasts[one][other] = lesser(openness * along, clearance);
            areNear[one][other] = static_cast<int>(x * x + y * y < within * within);
            nearCounts[other] += areNear[one][other];
        }
    }
    if (nearCounts[0] + nearCounts[1] + nearCounts[2] + nearCounts[3] == 0) {
        return;
    }
    Pair* next = &m_pairs[m_pairCount];
    for (int one = 0; one < lanes; ++one) {
        for (int other = 0; other < lanes; ++other) {
            *next = {earlier.beads[one], later.beads[other], leasts[one][other]};
            next += areNear[one][other];
        }
    }
    m_pairCount = next - m_pairs.data();
}

void Repulsion::repel(std::span<Bead> beads) const
{
    constexpr std::size_t batch = 256;
    std::array<const Pair*, batch> touching;
    for (std::size_t first = 0; first < m_pairCount; first += batch) {
        std::size_t count = 0;
        for (const Pair& pair : std::span(m_pairs).subspan(first, std::min(batch, m_pairCount - first))) {
            const float x = beads[pair.other].x - beads[pair.one].x;
            const float y = beads[pair.other].y - beads[pair.one].y;
            touching[count] = &pair;
            count += static_cast<std::size_t>(x * x + y * y < pair.least * pair.least);
        }
        for (const Pair* pair : std::span(touching).first(count)) {
            Bead& one = beads[pair->one];
            Bead& other = beads[pair->other];
            const float x = other.x - one.x;
            const float y = other.y - one.y;
            const float strength = pair->least / std::sqrt(x * x + y * y + 1e-12F) - 1;
            one.pushX -= x * strength;
            one.pushY -= y * strength;
            other.pushX += x * strength;
            other.pushY += y * strength;
        }
    }
}

} // namespace puzzlewright
