#pragma once

#include "core/play/puzzle_game.h"

#include <variant>

namespace puzzlewright {

/// A jigsaw whose pieces go from a tray into slots. Piece n belongs in slot n.
class TrayGame : public PuzzleGame {
public:
    struct Place {
        int piece = 0;
        int slot = 0;
    };
    /// One turn clockwise.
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

    TrayGame(Lookalikes lookalikes, bool rotatesPieces, quint64 seed, int turnCount = 4);

    /// The only way to move. A piece placed in its lookalike's slot trades identities with it, so the
    /// board always shows the true picture.
    Outcome apply(const Move& move);

    /// The piece and the slot, or for a turn the piece alone.
    [[nodiscard]] static MoveCode code(const Move& move);
    bool play(const MoveCode& move) override;
    bool undo(int steps) override;
    void restart() override { dealAnew(); }

    /// The pieces still to place, in their shuffled order.
    [[nodiscard]] const QList<int>& tray() const { return m_tray; }
    [[nodiscard]] bool isFilled(int slot) const { return m_isFilled[slot]; }
    [[nodiscard]] int turnsOf(int piece) const { return m_turns[piece]; }
    [[nodiscard]] bool rotatesPieces() const { return m_rotatesPieces; }
    [[nodiscard]] bool isSolved() const override { return m_tray.isEmpty(); }
    [[nodiscard]] bool isBegun() const override { return m_moves > 0 || !m_history.isEmpty(); }
    [[nodiscard]] int moves() const { return m_moves; }

    [[nodiscard]] Counts counts() const override;
    [[nodiscard]] QJsonObject save() const override;
    bool restore(const QJsonObject& saved) override;

private:
    /// What it takes to undo a move.
    struct Step {
        Outcome outcome = Outcome::Missed;
        int piece = 0;
        int slot = 0;
        int pieceRow = 0; ///< In the tray.
        int slotRow = 0;  ///< Of the piece that belongs in the slot.
        int pieceTurns = 0;
    };

    void takeBack(const Step& step);
    void dealAnew();
    [[nodiscard]] bool isOpen(int index) const;
    Outcome make(Place move);
    Outcome make(Turn move);

    Lookalikes m_lookalikes;
    bool m_rotatesPieces;
    quint64 m_seed;
    int m_turnCount; ///< How many turns make a full circle.
    QList<Step> m_history;
    QList<int> m_tray;
    QList<int> m_turns;
    QList<bool> m_isFilled;
    int m_moves = 0;
};

} // namespace puzzlewright
