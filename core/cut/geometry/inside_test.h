#pragma once

#include <QLineF>
#include <QPolygonF>

#include <algorithm>
#include <array>
#include <vector>

namespace puzzlewright {

/// Tells the inside of rings by the segments in each of many level bands.
class InsideTest {
public:
    void add(const QPolygonF& ring)
    {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            const QLineF line(ring[at], ring[(at + 1) % ring.size()]);
            for (int band = bandOf(std::min(line.y1(), line.y2())); band <= bandOf(std::max(line.y1(), line.y2()));
                 ++band) {
                bands[band].push_back(line);
            }
        }
    }

    [[nodiscard]] bool contains(QPointF point) const
    {
        return std::ranges::count_if(bands[bandOf(point.y())],
                                     [point](const QLineF& line) {
                                         return (line.y1() > point.y()) != (line.y2() > point.y()) &&
                                                line.x1() + line.dx() * (point.y() - line.y1()) / line.dy() > point.x();
                                     }) %
                   2 ==
               1;
    }

    [[nodiscard]] int bandOf(double y) const { return static_cast<int>(std::clamp(256 * y / height, 0.0, 255.0)); }

    double height = 1;
    std::array<std::vector<QLineF>, 256> bands;
};

} // namespace puzzlewright
