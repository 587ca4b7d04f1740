#pragma once

#include "core/formats/grids/enclosure.h"

#include <stop_token>

namespace puzzlewright::grids {

struct Inference {
    QList<Legend> legends; ///< The best, then those that fit as well. None if nothing fits.
    int levels = 0;        ///< Grids of the sample that it gives a start and as many boxes as targets.
    bool isWeak = false;   ///< Most of them are no such levels, or cannot be solved.
};

enum class Effort {
    Quick, ///< Enough to say how many levels there are, but not which of a box and a target is which.
    Full,
};

struct InferenceOptions {
    Shaping shaping;
    Effort effort = Effort::Full;
    std::stop_token stop;
    bool edgeBlocks = false; ///< The boards need not be closed by walls.
    bool lacksStart = false; ///< It is where we could not find it.
};

/// Works out what the symbols mean from where they lie and how many there are, and asks the solver where that is not
/// enough: a box and a target are alike in all else.
[[nodiscard]] Inference inferLegend(const Sample& sample, Findings& findings, const InferenceOptions& options);

/// What the file says of a symbol, by a constant, a comment or its own spelling.
[[nodiscard]] std::optional<Meaning> suggestedMeaning(const QString& spelling, const Findings& findings);

/// Unlike the solver, this needs no start, and takes no time.
[[nodiscard]] bool hasCorneredBox(const Board& board);

} // namespace puzzlewright::grids
