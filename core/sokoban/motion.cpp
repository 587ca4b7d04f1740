#include "core/sokoban/motion.h"

namespace puzzlewright {

std::vector<Point> Travel::cells() const
{
    const Point stride{std::clamp(via.x - from.x, -1, 1), std::clamp(via.y - from.y, -1, 1)};
    std::vector<Point> entered;
    for (Point cell = from; cell != via;) {
        cell = cell + stride;
        entered.push_back(cell);
    }
    if (to != via) {
        entered.push_back(to);
    }
    return entered;
}

} // namespace puzzlewright
