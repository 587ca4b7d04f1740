#include "core/cut/flowing/junctions.h"

#include "core/cut/geometry/plane.h"

#include <unordered_map>

namespace puzzlewright {

std::vector<Junction> junctionsOf(std::vector<Seam>& seams)
{
    std::unordered_map<int, int> numbers(seams.size());
    for (Seam& seam : seams) {
        for (int& corner : seam.corners) {
            corner = numbers.try_emplace(corner, numbers.size()).first->second;
        }
    }
    std::vector<Junction> junctions(numbers.size());
    for (int seam = 0; seam < std::ssize(seams); ++seam) {
        for (const int end : {0, 1}) {
            junctions[seams[seam].corners[end]].append({seam, end});
        }
    }
    return junctions;
}

QVarLengthArray<int, 4> piecesAt(const Junction& junction, const std::vector<Seam>& seams)
{
    QVarLengthArray<int, 4> pieces;
    for (const SeamEnd arm : junction) {
        for (const int piece : {seams[arm.seam].sides.left, seams[arm.seam].sides.right}) {
            if (piece != Cut::none && !pieces.contains(piece)) {
                pieces.append(piece);
            }
        }
    }
    return pieces;
}

QPointF wayFrom(const QPolygonF& line, int end, double near)
{
    const auto pointAt = [&](qsizetype step) { return line[end == 0 ? step : line.size() - 1 - step]; };
    qsizetype step = 1;
    while (step + 1 < line.size() && plane::length(pointAt(step) - pointAt(0)) < near) {
        ++step;
    }
    return plane::unit(pointAt(step) - pointAt(0));
}

double cosineToOtherContours(SeamEnd arm, const Junction& junction, const std::vector<Seam>& seams, double near)
{
    double cosine = -1;
    for (const SeamEnd other : junction) {
        if (other.seam != arm.seam && isOnContour(seams[arm.seam]) && isOnContour(seams[other.seam])) {
            cosine = std::max(cosine, plane::dot(wayFrom(seams[arm.seam].line, arm.end, near),
                                                 wayFrom(seams[other.seam].line, other.end, near)));
        }
    }
    return cosine;
}

Landing Landing::between(const QPolygonF& arriving, const QPolygonF& leaving, QPointF way, double unit)
{
    // Both at once and further on, since a figure's own corner may lie just beside the place.
    const std::array backs{wayFrom(arriving, 1, 0), wayFrom(arriving, 1, unit / 10)};
    const std::array onwards{wayFrom(leaving, 0, 0), wayFrom(leaving, 0, unit / 10)};
    const auto along = [&](QPointF heading) {
        return Landing{heading, std::max({plane::dot(heading, backs[0]), plane::dot(heading, backs[1]),
                                          plane::dot(heading, onwards[0]), plane::dot(heading, onwards[1])})};
    };
    const QPointF square = plane::toTheRight(plane::unit(onwards[1] - backs[1]));
    const QPointF nearSquare = plane::toTheRight(plane::unit(onwards[0] - backs[0]));
    Landing best = along(square);
    for (const QPointF heading : {plane::unit(square + nearSquare), plane::unit(square + way), way}) {
        if (const Landing landing = along(heading);
            landing.cosine < std::max(0.0, best.cosine) && plane::dot(heading, square) > 0) {
            best = landing;
        }
    }
    return {best.heading, along(square).cosine};
}

double areaRightOf(const QPolygonF& line)
{
    double sum = 0;
    for (qsizetype at = 1; at < line.size(); ++at) {
        sum += plane::cross(line[at - 1], line[at]);
    }
    return sum / 2;
}

} // namespace puzzlewright
