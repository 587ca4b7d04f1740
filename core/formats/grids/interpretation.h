#pragma once

#include "core/formats/formats.h"
#include "core/formats/grids/inference.h"

namespace puzzlewright::grids {

enum class Basis {
    None,  ///< Nothing makes levels of them. The legend is then only somewhere to begin.
    Usual, ///< The symbols of Sokoban text, or the default numbers.
    Given, ///< By the user, or by the file.
    Inferred,
};

/// How a file's grids are to be read.
struct Interpretation {
    Basis basis = Basis::None;
    Shaping shaping;
    QList<Legend> legends; ///< The one taken, then those that fit as well. They leave out what is certain.
    int levels = 0;        ///< Of a sample.
    bool isWeak = false;
    bool edgeBlocks = false; ///< The boards have no walls around them.

    /// Of so many levels. Without walls much fits by chance, and so it does if every start is on a target.
    [[nodiscard]] int worthOf(int count) const;
};

[[nodiscard]] Interpretation interpret(Findings& findings, const ReadOptions& options, Effort effort = Effort::Full);

/// Where no reading makes whole levels: the one that the file's names give, or those under which only the start is
/// lacking. There may be none.
[[nodiscard]] QList<Legend> partialLegends(Findings& findings, Shaping shaping, const std::stop_token& stop);

/// A legend with every symbol of the file's boards, for someone to correct.
[[nodiscard]] Legend guessLegend(const Findings& findings);

} // namespace puzzlewright::grids
