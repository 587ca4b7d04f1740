#include "core/solver/shortest/script.h"

#include <numeric>

namespace puzzlewright::solver {

std::optional<Script> Script::of(Steps pushes, const Layout& layout, Walks& walks)
{
    Script script{.steps = std::move(pushes), .start = layout.player};
    walks.setBoxes(layout.boxes);
    for (int index = 0; index < script.size(); ++index) {
        const Step push = script.steps[index];
        const std::optional<int> walk = walks.between(script.walkStart(index), script.walkEnd(index));
        if (!walk || !walks.hasBox(push.from) || !walks.isFree(push.to)) {
            return std::nullopt;
        }
        script.walks.push_back(*walk);
        walks.move(push);
    }
    script.walks.push_back(0);
    return script;
}

Script Script::backward() const
{
    return {Sense::Pull, undoing(steps), {walks.rbegin(), walks.rend()}, walkStart(size()), start};
}

int Script::moveCount() const
{
    return std::reduce(walks.begin(), walks.end(), size());
}

std::pair<int, int> Script::lengthBy(Goal goal) const
{
    return goal == Goal::FewestMoves ? std::pair(moveCount(), size()) : std::pair(size(), moveCount());
}

} // namespace puzzlewright::solver
