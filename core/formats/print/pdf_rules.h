#pragma once

#include "core/formats/print/pdf_pages.h"

namespace puzzlewright::pdf {

/// How Sokoban is played, and a key to the boards. With `hasOwnPage`, an example too.
void layOutRules(PdfPages& pages, bool hasOwnPage);

} // namespace puzzlewright::pdf
