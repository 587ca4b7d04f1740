#pragma once

#include "core/solver/board/maze.h"
#include "core/solver/pruning/assignment.h"
#include "core/solver/support/bucket_queue.h"
#include "core/solver/support/table.h"
#include "core/solver/tuning.h"

/// What the searches from both ends have in common.
namespace puzzlewright::solver {

/// The search from one end.
template <int Words>
struct Front {
    Front(const Layout& layout, const EndDistances& distances, Meter& meter)
        : maze(layout, distances)
        , assignment(layout, distances, meter)
        , open(meter)
    {
    }

    Maze<Words> maze;
    Assignment assignment;
    BucketQueue open;
};

/// The one step that turns `before` into `after`.
template <int Words>
[[nodiscard]] Step stepBetween(const Bits<Words>& before, const Bits<Words>& after)
{
    return {(before - after).first(), (after - before).first()};
}

/// Takes the pushes through a position that both searches have reached, if they are the shortest so far.
template <typename Node>
void joinInto(std::optional<Steps>& solution, const Table<Node>& nodes, const Node& forward, const Node& backward)
{
    Steps steps;
    for (const Node* node = &forward; node->parent != noIndex; node = &nodes[node->parent]) {
        steps.push_back(stepBetween(nodes[node->parent].key.boxes, node->key.boxes));
    }
    std::ranges::reverse(steps);
    for (const Node* node = &backward; node->parent != noIndex; node = &nodes[node->parent]) {
        steps.push_back(stepBetween(node->key.boxes, nodes[node->parent].key.boxes));
    }
    if (!solution || steps.size() < solution->size()) {
        solution = std::move(steps);
    }
}

} // namespace puzzlewright::solver
