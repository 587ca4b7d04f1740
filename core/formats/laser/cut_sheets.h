#pragma once

#include "core/formats/formats.h"

#include <QPainterPath>
#include <QTransform>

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

enum class SheetLayout { Whole, Panels, Apart };

struct CutPathSettings {
    static constexpr double usualLongSide = 300;

    double width = 0; ///< Of the finished puzzle. With 0 the level's own, or else its longer side is `usualLongSide`.
    double lineWidth = 0;
    bool closesPieces = false; ///< One closed path for each piece, instead of each shared edge once.
    /// How much the beam burns away. Above 0, pieces are closed, grown by half of it, and packed apart, except in
    /// panels.
    double kerf = 0;
    QSizeF bed; ///< No sheet is larger. Empty for any size.
    double bleed = 0;
    bool engravesNumbers = false;
    bool prefersPanels = false; ///< Even with a kerf, a puzzle that is larger than the bed is cut in panels.
    bool isFaceDown = false;
    bool hasMarks = false; ///< Sheets keep room for the bleed and the marks.

    [[nodiscard]] static CutPathSettings forLines(const OptionValues& options);
    [[nodiscard]] static CutPathSettings forPrint(const OptionValues& options);
    [[nodiscard]] double widthOf(const Puzzle& puzzle) const;
    [[nodiscard]] SheetLayout layoutOf(const Puzzle& puzzle) const;
};

/// As seen from the printed side.
struct CutSheet {
    struct Placed {
        int piece = 0;
        QTransform toSheet; ///< From the picture's pixels.
    };

    QSizeF size;
    QRectF trim;
    QList<Placed> pieces;
    /// Each in the order of cutting.
    QList<QPainterPath> inner;
    QList<QPainterPath> border;

    /// The middles of three crosses. The fourth corner has none, so that a sheet cannot be laid the wrong way round.
    [[nodiscard]] QList<QPointF> markCentres() const;
    [[nodiscard]] QList<QPainterPath> marks() const;
    /// To where a point is once the sheet is turned over from left to right.
    [[nodiscard]] QTransform turnedOver() const { return {-1, 0, 0, 1, size.width(), 0}; }
};

struct CutSheets {
    Cut cut;
    CutPathSettings settings;
    SheetLayout layout = SheetLayout::Whole;
    double scale = 0;       ///< Millimetres for a pixel.
    QList<CutSheet> sheets; ///< All of one size.

    [[nodiscard]] static Result<CutSheets> of(const Puzzle& puzzle, const CutPathSettings& settings,
                                              const Monitor& monitor = {});

    /// How far the print reaches beyond each piece that is packed apart.
    [[nodiscard]] double reachOfPrint() const;
    /// To a sheet as it lies in the laser.
    [[nodiscard]] QTransform toBed() const { return settings.isFaceDown ? sheets.first().turnedOver() : QTransform(); }
};

} // namespace puzzlewright
