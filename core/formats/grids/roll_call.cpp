#include "core/formats/grids/roll_call.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/sokoban/validation.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

bool hasSizeOfBoard(const FoundGrid& grid, const Findings& findings)
{
    return grid.fault > FoundGrid::Fault::NotLiteral || grid.mayBeBoard() ||
           (grid.form == FoundGrid::Form::Flat && grid.fault == FoundGrid::Fault::None && findings.isOfNumbers(grid)) ||
           (grid.rows.size() >= 3 && widthOf(grid.rows) >= 3 && grid.symbols.size() > 1);
}

/// Those that would be levels under a legend of their own.
Sample levelsInOtherSymbols(Sample rest, Findings& findings, Shaping shaping, const std::stop_token& stop)
{
    constexpr std::size_t mostLookedAt = 20;
    const Sample all = rest;
    rest.resize(std::min(rest.size(), mostLookedAt));
    const Inference other = inferLegend(rest, findings, {.shaping = shaping, .stop = stop});
    Sample levels;
    if (other.levels > 0 && !other.isWeak) {
        const Decoder decoder(other.legends.front(), findings);
        std::ranges::copy_if(all, std::back_inserter(levels), [&](const FoundGrid* grid) {
            const Result<Board> board = decoder.boardOf(*grid, shaping);
            return board && isClosedLevel(*board) && !hasCorneredBox(*board);
        });
    }
    return levels;
}

} // namespace

std::vector<Decoded> accountFor(Findings& findings, const Interpretation& how, bool takesAllArrays,
                                const std::stop_token& stop)
{
    const Decoder decoder(how.legends.front(), findings);
    const auto isLevel = [](const Decoded& each) {
        return each.board && isComplete(*each.board) && (each.grid->start || each.grid->mayBeBoard());
    };
    std::vector<Decoded> all;
    all.reserve(findings.grids.size());
    QHash<std::size_t, int> leads; // Of levels over the others, in each family.
    for (const FoundGrid& grid : findings.grids) {
        all.push_back({&grid, decoder.boardOf(grid, how.shaping)});
        leads[grid.family] += isLevel(all.back()) ? 2 : -1;
    }
    Sample rest;
    std::erase_if(all, [&](const Decoded& each) {
        const FoundGrid& grid = *each.grid;
        const bool isTaken = isLevel(each) || grid.isListed || decoder.resemblesBoard(grid) ||
                             (grid.family != 0 && leads[grid.family] >= 0 && hasSizeOfBoard(grid, findings)) ||
                             (takesAllArrays && findings.isOfNumbers(grid)) ||
                             (how.basis == Basis::None && grid.mayBeBoard());
        if (!isTaken && grid.fault == FoundGrid::Fault::None && grid.mayBeBoard()) {
            rest.push_back(&grid);
        }
        return !isTaken;
    });
    const auto taken = std::ssize(all);
    for (const FoundGrid* grid : levelsInOtherSymbols(rest, findings, how.shaping, stop)) {
        all.push_back({grid, failure(Error{QCoreApplication::translate(
                                 "Decoding", "Its symbols differ from those of the others. Open it by itself.")})});
    }
    std::ranges::inplace_merge(all, all.begin() + taken, {}, &Decoded::grid);
    return all;
}

} // namespace puzzlewright::grids
