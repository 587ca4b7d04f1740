#pragma once

#include <QList>
#include <QTransform>

#include <array>
#include <numbers>

namespace puzzlewright {

/// Pieces that are joined, and so move as one.
struct PieceGroup {
    QList<int> pieces;
    int turns = 0;
    QPointF offset;        ///< Where the picture's top left corner would lie on the table.
    QRectF cells;          ///< The bounds of the pieces' cells in the picture.
    int holder = -1;       ///< A loose piece may lie in one, off the table.
    int turnCount = 4;     ///< How many `turns` make a full circle.
    bool isLocked = false; ///< It stays where it lies, and what joins it is locked too.

    [[nodiscard]] bool isOnTable() const { return holder < 0; }
    [[nodiscard]] bool isLoose() const { return pieces.size() == 1; }
    /// Whichever was moved last, so that no joined part ever hides a smaller one. Locked work cannot be lifted to look
    /// for a piece, so it lies under all else.
    [[nodiscard]] bool liesOver(const PieceGroup& other) const
    {
        return isLocked != other.isLocked ? other.isLocked : pieces.size() < other.pieces.size();
    }
    void put(QPointF inPicture, QPointF onTable) { offset += onTable - toTable().map(inPicture); }

    [[nodiscard]] QTransform toTable() const
    {
        constexpr double root = std::numbers::sqrt3 / 2;
        static constexpr std::array cosines{1.0, root, 0.5, 0.0, -0.5, -root, -1.0, -root, -0.5, 0.0, 0.5, root};
        const double cosine = cosines[turns * 12 / turnCount];
        const double sine = cosines[(turns * 12 / turnCount + 9) % 12];
        return {cosine, sine, -sine, cosine, offset.x(), offset.y()};
    }
    [[nodiscard]] QRectF bounds() const { return turns == 0 ? cells.translated(offset) : toTable().mapRect(cells); }
};

} // namespace puzzlewright
