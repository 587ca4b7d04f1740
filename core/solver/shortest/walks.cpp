#include "core/solver/shortest/walks.h"

namespace puzzlewright::solver {

Walks::Walks(const Layout& layout, Meter& meter)
    : m_layout(layout)
    , m_meter(meter)
    , m_marks(layout, wallMark)
    , m_queue(layout.floor.size() + 1)
    , m_contacts(4 * layout.boxes.size() + 1)
{
    setBoxes({});
}

void Walks::setBoxes(std::span<const Square> boxes)
{
    for (const Square square : m_layout.floor) {
        lift(square);
    }
    for (const Square box : boxes) {
        place(box);
    }
    m_meter.spend(std::ssize(m_layout.floor) / 8);
}

/// Visits the squares at each distance for as long as `goesOn` with it, and counts the contacts.
template <bool ListsContacts, typename GoesOn>
std::size_t Walks::spread(Square player, GoesOn goesOn)
{
    if (m_highest > boxMark / 2) {
        for (const Square square : m_layout.floor) {
            m_marks[square] = hasBox(square) ? boxMark : 0;
        }
        m_highest = 0;
    }
    const Mark origin = m_origin = m_highest + 1;
    const int stride = m_layout.stride;
    Mark* const marks = &m_marks[0];
    Square* next = m_queue.data();
    Square* end = next;
    Contact* contact = m_contacts.data();
    Mark mark = marks[player] = origin;
    *end++ = player;
    // Always writing, and then keeping it or not, saves a branch that no processor could predict.
    const auto look = [&](Square from, Square square) {
        const Mark found = marks[square];
        const Mark isNew = found < origin ? 1 : 0;
        marks[square] = found + (mark - found) * isNew;
        *end = square;
        end += isNew;
        if constexpr (ListsContacts) {
            *contact = {from, square};
            contact += found == boxMark ? 1 : 0;
        }
    };
    while (next != end && goesOn(static_cast<int>(mark - origin))) {
        ++mark;
        for (const Square* const waveEnd = end; next != waveEnd; ++next) {
            const Square square = *next;
            look(square, square - 1);
            look(square, square + 1);
            look(square, square - stride);
            look(square, square + stride);
        }
    }
    m_highest = mark;
    m_meter.spend(1 + (end - m_queue.data()) / 2);
    return contact - m_contacts.data();
}

std::span<const Walks::Contact> Walks::explore(Square player, int radius, Square goal)
{
    const auto goesOn = [&](int length) { return length <= radius || (goal != noSquare && !hasReached(goal)); };
    return std::span(m_contacts).first(spread<true>(player, goesOn));
}

std::optional<int> Walks::between(Square player, Square goal, int longest)
{
    if (!isFree(goal) || longest < 0) {
        return std::nullopt;
    }
    spread<false>(player, [&](int length) { return length < longest && !hasReached(goal); });
    return hasReached(goal) ? std::optional(lengthTo(goal)) : std::nullopt;
}

} // namespace puzzlewright::solver
