#include "core/solver/relay/lead.h"

#include <algorithm>
#include <iterator>

namespace puzzlewright::solver {
namespace {

std::vector<Square> movedBy(const Steps& steps, const std::vector<Square>& boxes, const Layout& layout)
{
    SquareFlags hasBox(layout, boxes);
    for (const Step step : steps) {
        hasBox[step.from] = 0;
        hasBox[step.to] = 1;
    }
    std::vector<Square> moved;
    std::ranges::copy_if(layout.floor, std::back_inserter(moved), [&](Square square) { return hasBox[square] != 0; });
    return moved;
}

} // namespace

Lead Lead::followedBy(const Line& line) const
{
    Lead longer = *this;
    std::ranges::copy(line.steps, std::back_inserter(line.sense == Sense::Push ? longer.pushes : longer.pulls));
    return longer;
}

Lead Lead::shortenedBy(int percent) const
{
    Lead shorter = *this;
    for (Steps* steps : {&shorter.pushes, &shorter.pulls}) {
        std::size_t size = steps->size() * (100 - percent) / 100;
        while (size > 0 && size < steps->size() && (*steps)[size].from == (*steps)[size - 1].to) {
            --size;
        }
        steps->resize(size);
    }
    return shorter;
}

Steps Lead::joinedBy(const Steps& middle) const
{
    Steps whole = pushes;
    std::ranges::copy(middle, std::back_inserter(whole));
    std::ranges::copy(undoing(pulls), std::back_inserter(whole));
    return whole;
}

Layout Lead::restOf(Layout layout) const
{
    layout.boxes = movedBy(pushes, layout.boxes, layout);
    layout.targets = movedBy(pulls, layout.targets, layout);
    if (!pushes.empty()) {
        layout.player = pushes.back().from;
    }
    if (!pulls.empty()) {
        layout.finish = 2 * pulls.back().to - pulls.back().from;
    }
    return layout;
}

} // namespace puzzlewright::solver
