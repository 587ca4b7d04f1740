#pragma once

#include "core/formats/formats.h"

#include <QPainterPath>

/// A picture level laid out for a laser. Lengths are in millimetres, from a sheet's top left corner.
namespace puzzlewright {

inline constexpr OptionOf<option::Millimetres> widthOption{
    {.name = "width-mm",
     .label = QT_TRANSLATE_NOOP("Options", "Picture width"),
     .help = QT_TRANSLATE_NOOP(
         "Options", "A picture's real width. By default the level's own; else one page, or 300 mm for the longer side"),
     .automatic = QT_TRANSLATE_NOOP("Options", "Automatic"),
     .needs = &KindTraits::isCut,
     .suitsOtherPacks = false},
    {.least = 10, .most = JigsawPuzzle::mostMillimetres, .decimals = 1}};

/// Those of every file for a laser, and those that its print adds.
[[nodiscard]] Options cutPathOptions();
[[nodiscard]] Options printAndCutOptions();

struct CutPathSettings {
    static constexpr double usualLongSide = 300;

    double width = 0; ///< Of the finished puzzle. With 0 the level's own, or else its longer side is `usualLongSide`.
    double lineWidth = 0;
    bool closesPieces = false; ///< One closed path for each piece, instead of each shared edge once.
    /// How much the beam burns away. Above 0, pieces are closed, grown by half of it, and packed apart.
    double kerf = 0;
    QSizeF bed; ///< No sheet is larger. Empty for any size.
    double bleed = 0;
    bool engravesNumbers = false;

    [[nodiscard]] static CutPathSettings from(const OptionValues& options);
    [[nodiscard]] double widthOf(const Puzzle& puzzle) const;
};

struct CutSheet {
    struct Placed {
        int piece = 0;
        QPointF origin; ///< Where the picture's top left corner would be.
    };

    QSizeF size;
    QRectF trim;
    QList<Placed> pieces;
    /// Each in the order of cutting.
    QList<QPainterPath> inner;
    QList<QPainterPath> border;
};

struct CutSheets {
    Cut cut;
    double scale = 0; ///< Millimetres for a pixel.
    QList<CutSheet> sheets;

    /// `margin` stays free round the trim.
    [[nodiscard]] static Result<CutSheets> of(const Puzzle& puzzle, const CutPathSettings& settings, double margin,
                                              const Monitor& monitor = {});
};

/// Between packed pieces, besides the kerf. Each has half of it as its bleed.
inline constexpr double gapBetweenPieces = 1;

} // namespace puzzlewright
