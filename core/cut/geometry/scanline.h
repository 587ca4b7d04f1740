#pragma once

#include "core/cut/geometry/shape.h"

#include <QTransform>

#include <algorithm>
#include <vector>

namespace puzzlewright::shapes {

/// Turns the plane so that `heading` points to the right. Its transpose turns it back.
[[nodiscard]] inline QTransform levelling(QPointF heading)
{
    return {heading.x(), -heading.y(), heading.y(), heading.x(), 0, 0};
}

struct Passage {
    double x = 0;
    int ring = 0;
};

/// Where a level line crosses a shape's rings, from the left. It enters the shape at the first, the third, and so on.
[[nodiscard]] inline std::vector<Passage> passagesAt(const Shape& shape, double y)
{
    std::vector<Passage> passages;
    for (int ring = 0; ring < shape.size(); ++ring) {
        QPointF from = shape[ring].last();
        for (const QPointF to : shape[ring]) {
            if ((from.y() > y) != (to.y() > y)) {
                passages.push_back({from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()), ring});
            }
            from = to;
        }
    }
    std::ranges::stable_sort(passages, {}, &Passage::x);
    return passages;
}

} // namespace puzzlewright::shapes
