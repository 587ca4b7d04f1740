#include "core/cut/tabs/uncrossing.h"

#include "core/cut/geometry/crossings.h"
#include "core/cut/geometry/plane.h"

#include <numeric>

namespace puzzlewright {
namespace {

constexpr int stepsInArc = 12;

/// One cubic of a seam.
struct Arc {
    int seam = 0;
    bool mayLoop = false;
    QRectF bounds;
    std::array<QPointF, stepsInArc + 1> steps;
};

void addArcs(int seam, const Curve& curve, std::vector<Arc>& arcs)
{
    const Curve cubics = curve.inCubics();
    for (const auto* on = cubics.points.begin(); on + 1 != cubics.points.end(); on += 3) {
        Arc& arc = arcs.emplace_back(Arc{seam});
        for (int step = 0; step <= stepsInArc; ++step) {
            const double even = 1.0 * step / stepsInArc;
            const double t = even * even * (3 - 2 * even); // Finest at the ends, where arcs meet.
            const double s = 1 - t;
            arc.steps[step] =
                on[0] * (s * s * s) + on[1] * (3 * s * s * t) + on[2] * (3 * s * t * t) + on[3] * (t * t * t);
        }
        const QPointF chord = arc.steps.back() - arc.steps.front();
        arc.mayLoop = std::ranges::adjacent_find(arc.steps, [chord](QPointF from, QPointF to) {
                          return plane::dot(to - from, chord) <= 0;
                      }) != arc.steps.end();
        const auto [left, right] = std::ranges::minmax(arc.steps, {}, &QPointF::x);
        const auto [top, bottom] = std::ranges::minmax(arc.steps, {}, &QPointF::y);
        arc.bounds = {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
    }
}

int culpritAmong(const std::vector<Arc>& arcs, const std::function<int(int seam)>& lossIn)
{
    for (auto one = arcs.begin(); one != arcs.end(); ++one) {
        for (auto other = one->mayLoop ? one : one + 1; other != arcs.end(); ++other) {
            if (overlap(one->bounds, other->bounds) && linesCross(one->steps, one->bounds, other->steps)) {
                if (const int seam = std::ranges::min(one->seam, other->seam, {}, lossIn); lossIn(seam) < 2) {
                    return seam;
                }
            }
        }
    }
    return -1;
}

} // namespace

int crossingSeamOf(int piece, const std::vector<Seam>& seams, const Cut::Graph& graph,
                   const std::function<int(int seam)>& lossIn)
{
    std::vector<Arc> arcs;
    for (const int seam : graph.ring(piece)) {
        addArcs(seam, seams[seam].curve, arcs);
    }
    return culpritAmong(arcs, lossIn);
}

void uncross(std::vector<Seam>& seams, const Cut::Graph& graph, double tolerance)
{
    std::vector<bool> isPlain(seams.size());
    const auto lossIn = [&](int seam) {
        const bool hasTab = seams[seam].sides.tabOwner != Cut::none;
        return hasTab ? 1 : isPlain[seam] || seams[seam].curve.points.size() == 2 ? 2 : 0;
    };
    const auto culpritIn = [&](int piece) {
        // Where all are straight, the tabs were already tested against them.
        return std::ranges::all_of(graph.ring(piece), [&seams](int seam) { return seams[seam].line.size() == 2; })
                   ? -1
                   : crossingSeamOf(piece, seams, graph, lossIn);
    };
    std::vector<int> unchecked(graph.pieces.size());
    std::iota(unchecked.begin(), unchecked.end(), 0);
    while (!unchecked.empty()) {
        const int culprit = culpritIn(unchecked.back());
        if (culprit < 0) {
            unchecked.pop_back();
            continue;
        }
        Seam& seam = seams[culprit];
        isPlain[culprit] = std::exchange(seam.sides.tabOwner, Cut::none) == Cut::none;
        seam.setCurve(isPlain[culprit] ? Curve::straightAlong(seam.line) : Curve::fitted(seam.line, tolerance));
        unchecked.push_back(seam.sides.right);
        if (seam.sides.left != Cut::none) {
            unchecked.push_back(seam.sides.left);
        }
    }
}

} // namespace puzzlewright
