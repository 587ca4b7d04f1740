#include "core/formats/laser/path_order.h"

#include "core/cut/geometry/plane.h"

#include <numeric>
#include <span>

namespace puzzlewright {
namespace {

struct Leg {
    int path = 0;
    QPointF from;
    QPointF to;
    bool isReversed = false;

    void reverse()
    {
        std::swap(from, to);
        isReversed = !isReversed;
    }
};

/// Always on to the nearest end, but with a liking for those at the top, so that none is left far behind.
void orderByNearness(std::vector<Leg>& legs)
{
    constexpr double pullUpwards = 0.25;
    constexpr std::ptrdiff_t mostCandidates = 4000;
    std::ranges::stable_sort(legs, {}, [](const Leg& leg) { return std::min(leg.from.y(), leg.to.y()); });
    QPointF head;
    for (auto next = legs.begin(); next != legs.end(); head = next++->to) {
        const auto costOf = [head](QPointF end) { return plane::length(end - head) + pullUpwards * end.y(); };
        const auto nearest =
            std::ranges::min_element(next, next + std::min(mostCandidates, legs.end() - next), {},
                                     [&](const Leg& leg) { return std::min(costOf(leg.from), costOf(leg.to)); });
        std::rotate(next, nearest, nearest + 1);
        if (costOf(next->to) < costOf(next->from)) {
            next->reverse();
        }
    }
}

/// Runs a stretch of legs backwards wherever that shortens the travel at its two ends.
void untangle(std::vector<Leg>& legs)
{
    constexpr std::size_t longestStretch = 400;
    const auto between = [&legs](QPointF end, std::size_t leg) {
        return leg < legs.size() ? plane::length(legs[leg].from - end) : 0;
    };
    for (std::size_t first = 1; first < legs.size(); ++first) {
        const QPointF before = legs[first - 1].to;
        for (std::size_t last = first; last < std::min(legs.size(), first + longestStretch); ++last) {
            if (plane::length(legs[last].to - before) + between(legs[first].from, last + 1) + 1e-9 <
                between(before, first) + between(legs[last].to, last + 1)) {
                const std::span stretch = std::span(legs).subspan(first, last - first + 1);
                std::ranges::reverse(stretch);
                std::ranges::for_each(stretch, &Leg::reverse);
            }
        }
    }
}

/// Takes single legs to where they lie on the way.
void fitIn(std::vector<Leg>& legs)
{
    constexpr std::ptrdiff_t furthest = 400;
    const auto detour = [](QPointF left, QPointF from, QPointF to, QPointF resumed) {
        return plane::length(from - left) + plane::length(resumed - to) - plane::length(resumed - left);
    };
    for (auto leg = legs.begin() + 1; leg + 1 < legs.end(); ++leg) {
        double least = detour(leg[-1].to, leg->from, leg->to, leg[1].from) - 1e-9;
        auto best = leg;
        bool isReversed = false;
        const auto last = leg + std::min(furthest, legs.end() - leg);
        for (auto next = leg - std::min(furthest, leg - legs.begin() - 1); next != last; ++next) {
            const double forwards = detour(next[-1].to, leg->from, leg->to, next->from);
            const double backwards = detour(next[-1].to, leg->to, leg->from, next->from);
            if (next != leg && next != leg + 1 && std::min(forwards, backwards) < least) {
                least = std::min(forwards, backwards);
                best = next;
                isReversed = backwards < forwards;
            }
        }
        if (isReversed) {
            leg->reverse();
        }
        std::rotate(std::min(best, leg), best > leg ? leg + 1 : leg, std::max(best, leg + 1));
    }
}

} // namespace

QList<QPainterPath> inCuttingOrder(const QList<QPainterPath>& paths)
{
    std::vector<Leg> legs;
    for (const QPainterPath& path : paths) {
        legs.push_back({static_cast<int>(legs.size()), path.elementAt(0), path.currentPosition()});
    }
    orderByNearness(legs);
    for (int pass = 0; pass < 4 && legs.size() > 2; ++pass) {
        untangle(legs);
        fitIn(legs);
    }
    QList<QPainterPath> ordered;
    for (const Leg& leg : legs) {
        const QPainterPath path = leg.isReversed && leg.from != leg.to ? paths[leg.path].toReversed() : paths[leg.path];
        if (!ordered.isEmpty() && ordered.last().currentPosition() == leg.from && leg.from != leg.to) {
            ordered.last().connectPath(path);
        } else {
            ordered << path;
        }
    }
    return ordered;
}

} // namespace puzzlewright
