#pragma once

#include "core/render/skin.h"

namespace puzzlewright {

/// One thing that a level has beyond plain Sokoban, as players are told of it.
struct LegendEntry {
    Board sample; ///< A row of one or two cells.
    QString name;
    QString rule;
    std::vector<Point> cells; ///< Where the level has it.
};

/// The rules that the board adds, in the order of `Mechanic`, and then spare boxes.
[[nodiscard]] QList<LegendEntry> rulesOf(const Board& board);
/// Those, and its markers.
[[nodiscard]] QList<LegendEntry> legendOf(const Board& board);
/// The rules that any of the boards adds, each once, and an entry for the markers that names none.
[[nodiscard]] QList<LegendEntry> legendOf(const QList<Board>& boards);

/// Where a legend's parts go in a picture whose cells are 64 units.
struct LegendLayout {
    static constexpr int margin = 16;
    static constexpr int sampleSide = 40;
    static constexpr int textLeft = 2 * margin + 2 * sampleSide;
    static constexpr int pitch = 52;
    static constexpr int fontSize = 16;
    static constexpr int nameBaseline = 16; ///< These two are from an entry's top.
    static constexpr int ruleBaseline = 36;
    static constexpr QRgb textInk = 0x1f2430;

    [[nodiscard]] static constexpr int topOf(qsizetype entry) { return margin + pitch * static_cast<int>(entry); }
    [[nodiscard]] static QSize sizeOf(const QList<LegendEntry>& legend);
};

/// The board as `renderBoard` draws it, over its legend if it has one.
[[nodiscard]] QImage renderWithLegend(const Board& board, int cellSide, const Skin& skin);

} // namespace puzzlewright
