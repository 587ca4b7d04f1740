#pragma once

#include "core/formats/print/pdf_chapters.h"
#include "core/formats/print/pdf_pages.h"
#include "core/sokoban/moves.h"

namespace puzzlewright::pdf {

/// Starts a page, and says how to read them.
void startSolutions(PdfPages& pages);
/// With no moves, it says that none is known.
void layOutSolution(PdfPages& pages, const Entry& entry, const Moves& moves);

} // namespace puzzlewright::pdf
