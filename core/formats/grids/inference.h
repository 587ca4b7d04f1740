#pragma once

#include "core/formats/grids/found_grid.h"

#include <span>
#include <stop_token>

namespace puzzlewright::grids {

struct Inference {
    QList<Legend> legends; ///< The best, then those that fit as well. None if nothing fits.
    int levels = 0;        ///< Grids of the sample that it makes closed, with a start and as many boxes as targets.
    bool isWeak = false;   ///< Most of them are no such levels, or cannot be solved.
};

/// Some games list the start apart from the grid.
enum class StartIs { InGrid, Missing };

/// Works out what the symbols mean from where they lie and how many there are, and asks the solver where that is not
/// enough: a box and a target are alike in all else.
[[nodiscard]] Inference inferLegend(std::span<const FoundGrid* const> sample, Shaping shaping, Findings& findings,
                                    const std::stop_token& stop, StartIs start = StartIs::InGrid);

} // namespace puzzlewright::grids
