#include "core/cut/flowing/headings.h"

#include "core/cut/geometry/plane.h"

namespace puzzlewright {
namespace {

struct Arm {
    int seam = 0;
    int end = 0;
    QPointF way;
    bool isFixed = false;
    bool leadsToFixed = false;
};

using Arms = QVarLengthArray<Arm, 4>;

void sortClockwise(Arms& arms)
{
    std::ranges::stable_sort(arms, {}, [](const Arm& arm) { return plane::bearingOf(arm.way); });
}

/// A contour keeps its way, and the other arms share out the angle that is left.
void meetContour(Arms& arms)
{
    sortClockwise(arms);
    const qsizetype count = arms.size();
    for (qsizetype at = 0; at < 3 * count; ++at) {
        if (Arm& arm = arms[at % count]; !arm.isFixed) {
            arm.way = plane::toTheRight(plane::unit(arms[(at + count - 1) % count].way - arms[(at + 1) % count].way));
        }
    }
}

void meetGround(Arms& arms, const std::vector<Seam>& seams, double unit)
{
    std::ranges::stable_sort(arms, {},
                             [&seams](const Arm& arm) { return isGround(seams[arm.seam]) ? 2 - arm.end : 0; });
    if (arms.size() == 3) {
        arms[0].way = Landing::between(seams[arms[1].seam].line, seams[arms[2].seam].line, arms[0].way, unit).heading;
    }
}

/// Of three or four arms, two that have one between them become a line.
void runThrough(Arms& arms)
{
    sortClockwise(arms);
    const auto costOf = [&arms](const Arm& one) {
        const Arm& other = arms[(&one - arms.data() + 2) % arms.size()];
        return plane::dot(one.way, other.way) + (one.leadsToFixed || other.leadsToFixed ? 0.35 : 0);
    };
    std::ranges::rotate(arms, std::ranges::min_element(arms, {}, costOf));
    QPointF way = plane::unit(arms[0].way - arms[2].way);
    for (Arm& arm : arms) {
        arm.way = std::exchange(way, plane::toTheRight(way));
    }
}

} // namespace

std::vector<Headings> headingsOf(const std::vector<Seam>& seams, const std::vector<Junction>& junctions, double unit,
                                 const std::function<bool(int seam)>& stays)
{
    const auto isOfGround = [&seams](SeamEnd arm) { return isGround(seams[arm.seam]); };
    const auto isFixed = [&](SeamEnd arm) { return isOfGround(arm) || stays(arm.seam); };
    std::vector<Headings> headings(seams.size());
    for (const Junction& junction : junctions) {
        Arms arms;
        for (const SeamEnd arm : junction) {
            const Seam& seam = seams[arm.seam];
            arms.append({arm.seam, arm.end, wayFrom(seam.line, arm.end, (isFixed(arm) ? 0.1 : 0.25) * unit),
                         isFixed(arm), std::ranges::any_of(junctions[seam.corners[1 - arm.end]], isFixed)});
        }
        if (std::ranges::any_of(junction, isOfGround)) {
            meetGround(arms, seams, unit);
        } else if (std::ranges::any_of(junction, isFixed)) {
            meetContour(arms);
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
