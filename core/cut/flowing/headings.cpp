#include "core/cut/flowing/headings.h"

#include "core/cut/geometry/plane.h"

#include <unordered_map>

namespace puzzlewright {
namespace {

struct Arm {
    int seam = 0;
    int end = 0;
    QPointF way;
    bool isGround = false;
    bool leadsToGround = false;
};

using Arms = QVarLengthArray<Arm, 4>;

/// Towards the line's first point that is not close by.
QPointF wayFrom(const QPolygonF& line, int end, double near)
{
    const auto pointAt = [&](qsizetype step) { return line[end == 0 ? step : line.size() - 1 - step]; };
    qsizetype step = 1;
    while (step + 1 < line.size() && plane::length(pointAt(step) - pointAt(0)) < near) {
        ++step;
    }
    return plane::unit(pointAt(step) - pointAt(0));
}

void meetGround(Arms& arms)
{
    std::ranges::stable_partition(arms, &Arm::isGround);
    if (arms.size() == 3 && arms[1].isGround && !arms[2].isGround) {
        const QPointF square = plane::toTheRight(plane::unit(arms[0].way - arms[1].way));
        if (const double cosine = plane::dot(square, arms[2].way); std::abs(cosine) > 0.2) {
            arms[2].way = cosine > 0 ? square : -square;
        }
    }
}

/// Of three or four arms, two that have one between them become a line.
void runThrough(Arms& arms)
{
    std::ranges::stable_sort(arms, {}, [](const Arm& arm) { return plane::bearingOf(arm.way); });
    const auto costOf = [&arms](const Arm& one) {
        const Arm& other = arms[(&one - arms.data() + 2) % arms.size()];
        return plane::dot(one.way, other.way) + (one.leadsToGround || other.leadsToGround ? 0.35 : 0);
    };
    std::ranges::rotate(arms, std::ranges::min_element(arms, {}, costOf));
    QPointF way = plane::unit(arms[0].way - arms[2].way);
    for (Arm& arm : arms) {
        arm.way = std::exchange(way, plane::toTheRight(way));
    }
}

} // namespace

std::vector<Headings> headingsOf(const std::vector<Seam>& seams, double unit)
{
    std::unordered_map<int, Arms> corners;
    for (int seam = 0; seam < std::ssize(seams); ++seam) {
        const bool isGround = seams[seam].allowed != Seam::Allowed::Either || isOnContour(seams[seam]);
        for (const int end : {0, 1}) {
            corners[seams[seam].corners[end]].append(
                {seam, end, wayFrom(seams[seam].line, end, (isGround ? 0.1 : 0.25) * unit), isGround});
        }
    }
    const auto isOnGround = [](const Arms& arms) { return std::ranges::any_of(arms, &Arm::isGround); };
    std::vector<Headings> headings(seams.size());
    for (const auto& corner : corners) {
        Arms arms = corner.second;
        for (Arm& arm : arms) {
            arm.leadsToGround = isOnGround(corners.at(seams[arm.seam].corners[1 - arm.end]));
        }
        if (isOnGround(arms)) {
            meetGround(arms);
        } else if (arms.size() == 3 || arms.size() == 4) {
            runThrough(arms);
        }
        for (const Arm& arm : arms) {
            headings[arm.seam][arm.end] = arm.way;
        }
    }
    return headings;
}

} // namespace puzzlewright
