#pragma once

#include "core/solver/board/layout.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// The floor with boxes on it that come and go, and the player's shortest walks among them. A search costs only as
/// much as the squares that it visits, so a short walk is cheap on a board of any size.
class Walks {
public:
    /// A box, and a square beside it that the player has reached.
    struct Contact {
        Square player = 0;
        Square box = 0;
    };

    Walks(const Layout& layout, Meter& meter);

    void setBoxes(std::span<const Square> boxes);
    void place(Square square) { m_marks[square] = boxMark; }
    void lift(Square square) { m_marks[square] = 0; }
    void move(Step step)
    {
        lift(step.from);
        place(step.to);
    }
    void moveBack(Step step) { move({step.to, step.from}); }

    [[nodiscard]] bool hasBox(Square square) const { return m_marks[square] == boxMark; }
    [[nodiscard]] bool isFree(Square square) const { return m_marks[square] < boxMark; }

    /// Walks out to `radius`, and on from there until it meets `goal`, if there is one. Gives the boxes on the way.
    std::span<const Contact> explore(Square player, int radius, Square goal = noSquare);
    /// Of the last search.
    [[nodiscard]] bool hasReached(Square square) const { return isFree(square) && m_marks[square] >= m_origin; }
    [[nodiscard]] int lengthTo(Square square) const { return static_cast<int>(m_marks[square] - m_origin); }

    /// Nothing if there is no walk of at most that length.
    [[nodiscard]] std::optional<int> between(Square player, Square goal, int longest = anyLength);

    static constexpr int anyLength = 1 << 20;

private:
    using Mark = std::uint32_t;
    static constexpr Mark wallMark = ~Mark{0};
    static constexpr Mark boxMark = wallMark - 1;

    template <bool ListsContacts, typename GoesOn>
    std::size_t spread(Square player, GoesOn goesOn);

    const Layout& m_layout;
    Meter& m_meter;
    /// A free square has `m_origin` plus its distance. Each search starts above the last, so nothing has to be cleared.
    SquareMap<Mark> m_marks;
    Mark m_origin = 1;
    Mark m_highest = 1;
    std::vector<Square> m_queue;
    std::vector<Contact> m_contacts;
};

} // namespace puzzlewright::solver
