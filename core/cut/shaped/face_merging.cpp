#include "core/cut/shaped/face_merging.h"

#include "core/cut/geometry/plane.h"

#include <climits>
#include <functional>
#include <map>

namespace puzzlewright {
namespace {

double halfEdgeLength(const Subdivision& division, int half)
{
    return plane::length(division.originOf(half ^ 1) - division.originOf(half));
}

bool meetAlongOneLine(const Subdivision& division, int face, int other)
{
    // Faces that meet along one line share exactly one more point than edges.
    const std::vector<int>& theirs = division.faces()[other].ring;
    int surplus = 0;
    for (const int half : division.faces()[face].ring) {
        surplus +=
            std::ranges::any_of(theirs, [&](int each) { return division.vertexOf(each) == division.vertexOf(half); })
                ? 1
                : 0;
        surplus -= division.faceOf(half ^ 1) == other ? 1 : 0;
    }
    const auto isShared = [&](int half) { return division.faceOf(half ^ 1) == other; };
    return surplus == 1 || std::ranges::all_of(division.faces()[face].ring, isShared); // A loop has no point more.
}

/// The best neighbour to merge a face with, or -1 if none would stay a simple ring.
int partnerOf(const Subdivision& division, int face)
{
    std::map<int, double> shared;
    for (const int half : division.faces()[face].ring) {
        shared[division.faceOf(half ^ 1)] += halfEdgeLength(division, half);
    }
    int best = -1;
    double bestMerit = 0;
    for (const auto& [other, length] : shared) {
        const double merit = length * length / (division.faces()[other].area + division.faces()[face].area);
        if (other != face && division.faces()[other].kind == Subdivision::Kind::Free && merit > bestMerit &&
            meetAlongOneLine(division, face, other)) {
            best = other;
            bestMerit = merit;
        }
    }
    return best;
}

/// The free face beyond a line that nearly meets one of the ground's rings, far from where they do meet; or -1.
int beyondPinch(const Subdivision& division, int face, double width)
{
    const std::vector<int>& ring = division.faces()[face].ring;
    const auto isOnGround = [&](int half) { return division.isOnGround(half); };
    if (std::ranges::none_of(ring, isOnGround)) {
        return -1;
    }
    std::vector<double> walked{0};
    for (const int half : ring) {
        walked.push_back(walked.back() + halfEdgeLength(division, half));
    }
    const auto pinches = [&](std::size_t point, std::size_t edge) {
        const QPointF at = division.originOf(ring[point]);
        const QPointF from = division.originOf(ring[edge]);
        const double apart = std::abs(walked[edge] + plane::length(at - from) - walked[point]);
        return plane::squaredDistance(at, from, division.originOf(ring[edge] ^ 1)) < width * width &&
               std::min(apart, walked.back() - apart) > 5 * width;
    };
    for (std::size_t line = 0; line < ring.size(); ++line) {
        const int beyond = division.faceOf(ring[line] ^ 1);
        for (std::size_t rim = 0; rim < ring.size() && division.faces()[beyond].kind == Subdivision::Kind::Free;
             ++rim) {
            if (isOnGround(ring[rim]) && (pinches(rim, line) || pinches(line, rim))) {
                if (beyond != face && meetAlongOneLine(division, face, beyond)) {
                    return beyond;
                }
                break;
            }
        }
    }
    return -1;
}

/// Each of the faces takes part in one merge at most. False if there was none.
bool merge(Subdivision& division, const std::vector<int>& faces, int most,
           const std::function<int(int)>& preferred = {})
{
    std::vector<bool> isTaken(division.faces().size());
    std::vector<std::pair<int, int>> pairs;
    for (const int face : faces) {
        if (isTaken[face] || std::ssize(pairs) == most) {
            continue;
        }
        const int partner = preferred ? preferred(face) : partnerOf(division, face);
        if (partner >= 0 && !isTaken[partner]) { // Or it waits for the next pass.
            isTaken[face] = isTaken[partner] = true;
            pairs.emplace_back(face, partner);
        }
    }
    if (!pairs.empty()) {
        division.join(pairs);
    }
    return !pairs.empty();
}

std::vector<int> freeFacesBySize(const Subdivision& division)
{
    std::vector<int> faces;
    for (int face = 0; face < std::ssize(division.faces()); ++face) {
        if (division.faces()[face].kind == Subdivision::Kind::Free) {
            faces.push_back(face);
        }
    }
    std::ranges::stable_sort(faces, {}, [&](int face) { return division.faces()[face].area; });
    return faces;
}

} // namespace

void mergeSlivers(Subdivision& division, double usualArea)
{
    const auto isSound = [&](int face) {
        const double area = division.faces()[face].area;
        double girth = 0;
        for (const int half : area < 0.7 * usualArea ? division.faces()[face].ring : std::vector<int>()) {
            girth += halfEdgeLength(division, half);
        }
        return area >= 0.4 * usualArea && girth * girth < 32 * area; // A square has 16.
    };
    std::vector<int> slivers;
    do {
        slivers = freeFacesBySize(division);
        std::erase_if(slivers, isSound);
    } while (merge(division, slivers, INT_MAX));
}

void mergePinchedFaces(Subdivision& division, double usualArea)
{
    const auto partnerIfPinched = [&, width = 0.09 * std::sqrt(usualArea)](int face) {
        return beyondPinch(division, face, width);
    };
    while (division.pieceCount() > 2 &&
           merge(division, freeFacesBySize(division), division.pieceCount() - 2, partnerIfPinched)) {
    }
}

void mergeDownTo(Subdivision& division, int count)
{
    while (division.pieceCount() > count &&
           merge(division, freeFacesBySize(division), (division.pieceCount() - count + 1) / 2)) {
    }
}

} // namespace puzzlewright
