#pragma once

#include "core/formats/print/pdf_chapters.h"
#include "core/formats/print/pdf_pages.h"

#include <stop_token>

namespace puzzlewright::pdf {

/// In a grid, from where the last page is free. A level that would be cramped in its place takes more room, so a page
/// may hold fewer than `perPage`. Ends early once `stop` is requested.
void layOutBoards(PdfPages& pages, const QList<Entry>& entries, int perPage, const std::stop_token& stop);

} // namespace puzzlewright::pdf
