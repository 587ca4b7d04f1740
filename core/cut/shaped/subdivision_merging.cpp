#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/subdivision.h"

#include <map>

namespace puzzlewright {

bool Subdivision::meetAlongOneLine(int face, int other) const
{
    // Then they share just one more point than edges.
    const std::vector<int>& theirs = m_faces[other].ring;
    int surplus = 0;
    for (const int half : m_faces[face].ring) {
        surplus += std::ranges::any_of(theirs, [&](int each) { return m_origins[each] == m_origins[half]; }) ? 1 : 0;
        surplus -= m_faceOf[half ^ 1] == other ? 1 : 0;
    }
    const auto isShared = [&](int half) { return m_faceOf[half ^ 1] == other; };
    return surplus == 1 || std::ranges::all_of(m_faces[face].ring, isShared); // A loop has no point more.
}

int Subdivision::partnerOf(int face) const
{
    std::map<int, double> shared;
    for (const int half : m_faces[face].ring) {
        shared[m_faceOf[half ^ 1]] += plane::length(originOf(half ^ 1) - originOf(half));
    }
    int best = -1;
    double bestMerit = 0;
    for (const auto& [other, length] : shared) {
        const double merit = length * length / (m_faces[other].area + m_faces[face].area);
        if (other != face && m_faces[other].kind == Kind::Free && merit > bestMerit && meetAlongOneLine(face, other)) {
            best = other;
            bestMerit = merit;
        }
    }
    return best;
}

int Subdivision::beyondPinch(int face, double width) const
{
    const std::vector<int>& ring = m_faces[face].ring;
    const auto isOnRing = [this](int half) { return m_ringOf[segmentOf(half)] >= 0; };
    if (std::ranges::none_of(ring, isOnRing)) {
        return -1;
    }
    std::vector<double> walked{0};
    for (const int half : ring) {
        walked.push_back(walked.back() + plane::length(originOf(half ^ 1) - originOf(half)));
    }
    const auto pinches = [&](std::size_t point, std::size_t edge) {
        const QPointF at = originOf(ring[point]);
        const QPointF from = originOf(ring[edge]);
        const double apart = std::abs(walked[edge] + plane::length(at - from) - walked[point]);
        return plane::squaredDistance(at, from, originOf(ring[edge] ^ 1)) < width * width &&
               std::min(apart, walked.back() - apart) > 5 * width;
    };
    for (std::size_t line = 0; line < ring.size(); ++line) {
        const int beyond = m_faceOf[ring[line] ^ 1];
        for (std::size_t rim = 0; rim < ring.size() && m_faces[beyond].kind == Kind::Free; ++rim) {
            if (isOnRing(ring[rim]) && (pinches(rim, line) || pinches(line, rim))) {
                if (beyond != face && meetAlongOneLine(face, beyond)) {
                    return beyond;
                }
                break;
            }
        }
    }
    return -1;
}

bool Subdivision::merge(const std::vector<int>& faces, int most, const std::function<int(int)>& preferred)
{
    std::vector<bool> isTaken(m_faces.size());
    int merged = 0;
    for (const int face : faces) {
        const int partner = isTaken[face] || merged == most ? -1 : preferred ? preferred(face) : partnerOf(face);
        if (partner >= 0 && !isTaken[partner]) { // Or it waits for the next pass.
            isTaken[face] = isTaken[partner] = true;
            ++merged;
            for (const int half : m_faces[face].ring) {
                m_isGone[half / 2] = m_isGone[half / 2] || m_faceOf[half ^ 1] == partner;
            }
        }
    }
    if (merged > 0) {
        dropLooseEnds();
        traceFaces();
    }
    return merged > 0;
}

std::vector<int> Subdivision::freeFacesBySize() const
{
    std::vector<int> faces;
    for (int face = 0; face < std::ssize(m_faces); ++face) {
        if (m_faces[face].kind == Kind::Free) {
            faces.push_back(face);
        }
    }
    std::ranges::stable_sort(faces, {}, [this](int face) { return m_faces[face].area; });
    return faces;
}

void Subdivision::mergeSlivers(double usualArea)
{
    const auto isSound = [&](int face) {
        const double area = m_faces[face].area;
        double girth = 0;
        for (const int half : area < 0.7 * usualArea ? m_faces[face].ring : std::vector<int>()) {
            girth += plane::length(originOf(half ^ 1) - originOf(half));
        }
        return area >= 0.4 * usualArea && girth * girth < 32 * area; // A square has 16.
    };
    std::vector<int> slivers;
    do {
        slivers = freeFacesBySize();
        std::erase_if(slivers, isSound);
    } while (merge(slivers, INT_MAX));
    const auto partnerIfPinched = [this, width = 0.09 * std::sqrt(usualArea)](int face) {
        return beyondPinch(face, width);
    };
    while (pieceCount() > 2 && merge(freeFacesBySize(), pieceCount() - 2, partnerIfPinched)) {
    }
}

void Subdivision::mergeDownTo(int count)
{
    while (pieceCount() > count && merge(freeFacesBySize(), (pieceCount() - count + 1) / 2)) {
    }
}

} // namespace puzzlewright
