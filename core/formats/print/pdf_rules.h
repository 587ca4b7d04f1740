#pragma once

#include "core/formats/print/pdf_pages.h"
#include "core/pack/pack.h"

namespace puzzlewright::pdf {

/// How Sokoban is played, and a key to the boards and to the pack's mechanics. With `hasOwnPage`, an example too.
void layOutRules(PdfPages& pages, const Pack& pack, bool hasOwnPage);

} // namespace puzzlewright::pdf
