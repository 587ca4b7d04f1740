#pragma once

#include "core/solver/shortest/empty_floor.h"
#include "core/solver/shortest/script.h"

namespace puzzlewright::solver {

/// Goes once through a script of pushes, and swaps neighbouring stretches of it wherever that saves walking. They may
/// move any number of boxes. An interruption leaves the script whole, with the swaps so far. False if there was none.
bool reorder(Script& script, const Layout& layout, EmptyFloor& floor, Meter& meter);

} // namespace puzzlewright::solver
