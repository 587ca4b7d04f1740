#pragma once

#include "core/formats/grids/finding/facts.h"
#include "core/formats/grids/finding/form.h"
#include "core/formats/grids/literals/value_tree.h"

namespace puzzlewright::grids {

/// Adds the candidates among a program's literals, with what is said beside each.
void findProgramGrids(const literals::ValueTree& tree, FactReader& reader, Search& search);

} // namespace puzzlewright::grids
