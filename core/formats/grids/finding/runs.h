#pragma once

#include "core/formats/grids/finding/cell_lists.h"
#include "core/formats/grids/finding/line_grids.h"

/// What a program's strings and lists make when they stand side by side: the rows of a grid, or a map each.
namespace puzzlewright::grids {

struct ListRun {
    std::vector<CellList> lists;
    std::vector<int> indices; ///< Of those that carry one, as in Lua.
    bool isListed = false;    ///< They stand in our own `builder`.
    bool areRows = false;     ///< They stand within one of its maps.
};

[[nodiscard]] std::vector<FoundGrid> gridsInLists(ListRun run, Search& search);
[[nodiscard]] std::vector<FoundGrid> gridsInStrings(std::span<const TextLine> strings, Search& search);

/// The lines of a string: one, unless it has line ends or the form's mark between rows. `typed` is as it stands in the
/// program, on line `number`. What the lines need is added to `kept`.
[[nodiscard]] std::vector<TextLine> linesOfString(QStringView typed, int number, QStringList& kept, Search& search);

} // namespace puzzlewright::grids
