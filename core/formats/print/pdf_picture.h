#pragma once

#include "core/formats/print/pdf_chapters.h"
#include "core/formats/print/pdf_pages.h"
#include "core/formats/print/pdf_settings.h"

namespace puzzlewright::pdf {

/// On as many sheets as its width takes, and as many again for its base.
[[nodiscard]] Result<void> layOutPicture(PdfPages& pages, const Entry& entry, const QString& chapter,
                                         const QString& packAuthor, const Settings& settings);
/// With fine lines, in the middle of `area` on the last page.
void showPicture(PdfPages& pages, const Entry& entry, const QRectF& area);

} // namespace puzzlewright::pdf
