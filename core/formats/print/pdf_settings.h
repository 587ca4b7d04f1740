#pragma once

#include "core/formats/options.h"

#include <QPageSize>

namespace puzzlewright::pdf {

/// In the order of their options' choices.
enum class Cover { Automatic, Light, Full, None };
enum class CutLines { Bold, Dashed, Fine };

struct Settings {
    QPageSize::PageSizeId paper = QPageSize::A4;
    Cover cover = Cover::None; ///< Never automatic.
    int levelsPerPage = 1;
    bool hasChapters = false;
    double pictureWidth = 0; ///< In millimetres. With 0 the level's own, or else it fills a page.
    CutLines cutLines = CutLines::Bold;
    bool hasBaseSheet = false;

    [[nodiscard]] static Options options();
    [[nodiscard]] static Settings from(const OptionValues& options, const Pack& pack);
};

} // namespace puzzlewright::pdf
