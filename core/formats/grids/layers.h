#pragma once

#include "core/formats/grids/found_grid.h"

/// What every source of levels yields: layers of named or numbered things at cells.
namespace puzzlewright::grids {

struct Layer {
    QString name; ///< If it says what a thing is, such as `Walls`, that holds for things that say nothing themselves.
    std::vector<Thing> things;
};

/// What stands in a file as a level. It is loaded whole, or named with its line.
struct Candidate {
    int file = 0; ///< Among the sources that are read together.
    int line = 0;
    QString title;
    QString author;
    QString notes;
    Rect area;                 ///< What lies outside it is dropped. Empty: just what holds the things.
    std::vector<Layer> layers; ///< The lowest first.
    bool hasSpareBoxes = false;
    bool isSure = true; ///< Otherwise it may be a menu or scenery, and is passed over unless it looks like a level.
    QString fault;      ///< Why it cannot be read. It is then left out with these words.
};

/// Stacks the layers into one grid. A thing that is `known`, or whose name or layer says what it is, is never guessed.
/// The others are worked out, and several on a cell make one symbol, such as `2+5`.
[[nodiscard]] FoundGrid stackedGrid(const Candidate& candidate, Findings& findings);
void addCandidate(Findings& findings, const Candidate& candidate);

} // namespace puzzlewright::grids
