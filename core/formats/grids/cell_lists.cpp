#include "core/formats/grids/cell_lists.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright::grids {
namespace {

std::size_t symbolCountOf(const Row& row)
{
    Row symbols;
    gather(symbols, row);
    return symbols.size();
}

bool isListOfFlatMaps(const std::vector<Row>& rows, int flatWidth)
{
    constexpr std::size_t smallestLevel = 15;
    const auto holdsLevel = [](const Row& row) { return row.size() >= smallestLevel && symbolCountOf(row) >= 4; };
    const bool hasRim = symbolCountOf(rows.front()) <= 2;
    return std::ranges::all_of(rows, holdsLevel) || (!hasRim && widthOf(rows) >= 3 * flatWidth);
}

int ownWidthOf(const Row& map, int shown)
{
    const auto count = static_cast<int>(map.size());
    const auto side = static_cast<int>(std::lround(std::sqrt(count)));
    if (shown >= 3 && count % shown == 0 && count / shown >= 3) {
        return shown;
    }
    return side * side == count ? side : 0;
}

} // namespace

void sortOutCellLists(Findings& findings, const SideLists& lists, int flatWidth)
{
    std::vector<FoundGrid> found = std::exchange(findings.grids, {});
    if (std::ranges::any_of(found, &FoundGrid::isListed)) {
        std::erase_if(found, [](const FoundGrid& grid) { return !grid.isListed; });
    }
    const bool startsTell = !lists.starts.empty() && found.size() == 1;
    for (FoundGrid& grid : found) {
        if (grid.form == FoundGrid::Form::Flat && grid.rows.size() > 1 &&
            (startsTell ? lists.starts.size() == 1 : !isListOfFlatMaps(grid.rows, flatWidth))) {
            grid.form = FoundGrid::Form::Cells;
        }
        if (grid.form != FoundGrid::Form::Flat) {
            findings.grids.push_back(std::move(grid));
            continue;
        }
        for (std::size_t index = 0; index < grid.rows.size(); ++index) {
            const FoundGrid::RowNote& note = grid.rowNotes[index];
            const int beside = ownWidthOf(grid.rows[index], grid.ownWidth);
            FoundGrid map{.form = grid.form,
                          .line = note.line,
                          .ownWidth = beside == grid.ownWidth && beside > 0
                                          ? beside
                                          : ownWidthOf(grid.rows[index], note.typedWidth),
                          .fault = note.fault,
                          .isListed = grid.isListed,
                          .title = grid.rows.size() == 1 ? grid.title : QString(),
                          .author = grid.author};
            map.rows.push_back(std::move(grid.rows[index]));
            map.noteSymbols();
            findings.grids.push_back(std::move(map));
        }
    }
    std::size_t index = 0;
    for (FoundGrid& grid : findings.grids) {
        if (grid.isListed || findings.isOfNumbers(grid)) {
            grid.start = index < lists.starts.size() ? std::optional(lists.starts[index]) : std::nullopt;
            grid.boxCount = index < lists.boxCounts.size() ? std::optional(lists.boxCounts[index]) : std::nullopt;
            ++index;
        }
    }
}

} // namespace puzzlewright::grids
