#pragma once

#include "core/cut/lookalikes.h"

#include <QJsonObject>

#include <variant>

namespace puzzlewright {

/// A jigsaw whose pieces go from a tray into slots. Piece n belongs in slot n.
class TrayGame {
public:
    struct Place {
        int piece = 0;
        int slot = 0;
    };
    /// A quarter turn clockwise.
    struct Turn {
        int piece = 0;
    };
    using Move = std::variant<Place, Turn>;

    enum class Outcome {
        Refused, ///< No such piece in the tray, or no such free slot. Nothing changed.
        Missed,  ///< The wrong slot, or the wrong way up. It counts as a move.
        Placed,
        Turned,
    };

    TrayGame(Lookalikes lookalikes, bool rotatesPieces, quint64 seed);

    /// The only way to move. A piece placed in its lookalike's slot trades identities with it, so the
    /// board always shows the true picture.
    Outcome apply(const Move& move);

    /// The pieces still to place, in their shuffled order.
    [[nodiscard]] const QList<int>& tray() const { return m_tray; }
    [[nodiscard]] bool isFilled(int slot) const { return m_isFilled[slot]; }
    [[nodiscard]] int quarterTurns(int piece) const { return m_turns[piece]; }
    [[nodiscard]] bool rotatesPieces() const { return m_rotatesPieces; }
    [[nodiscard]] bool isSolved() const { return m_tray.isEmpty(); }
    [[nodiscard]] int moves() const { return m_moves; }

    [[nodiscard]] QJsonObject save() const;
    /// False, with nothing changed, if `saved` is no game of this puzzle.
    bool restore(const QJsonObject& saved);

private:
    [[nodiscard]] bool isOpen(int index) const;
    Outcome play(Place move);
    Outcome play(Turn move);

    Lookalikes m_lookalikes;
    bool m_rotatesPieces;
    QList<int> m_tray;
    QList<int> m_turns;
    QList<bool> m_isFilled;
    int m_moves = 0;
};

} // namespace puzzlewright
