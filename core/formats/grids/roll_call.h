#pragma once

#include "core/formats/grids/interpretation.h"

namespace puzzlewright::grids {

struct Decoded {
    const FoundGrid* grid = nullptr;
    Result<Board> board;
};

/// Every candidate that is a level, stands among levels or looks like one, with its board or why it has none. Only a
/// program's other tables are passed over, and not even those if `takesAllArrays`.
[[nodiscard]] std::vector<Decoded> accountFor(Findings& findings, const Interpretation& how, bool takesAllArrays,
                                              const std::stop_token& stop);

} // namespace puzzlewright::grids
