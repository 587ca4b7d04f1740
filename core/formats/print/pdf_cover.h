#pragma once

#include "core/formats/print/pdf_chapters.h"
#include "core/formats/print/pdf_pages.h"
#include "core/formats/print/pdf_settings.h"

namespace puzzlewright::pdf {

/// What stands whole on the cover. The rest belongs inside.
struct OnCover {
    bool title = false; ///< With the author and the welcome.
    bool notes = false;
};

/// The pack's own, or else one that says what is in it.
[[nodiscard]] QString bookTitleOf(const Pack& pack);

/// It shows the pack's background picture, or else `sample`.
[[nodiscard]] OnCover layOutCover(PdfPages& pages, const Pack& pack, const Entry& sample, Cover style);

} // namespace puzzlewright::pdf
