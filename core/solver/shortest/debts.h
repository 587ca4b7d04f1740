#pragma once

#include "core/solver/shortest/empty_floor.h"
#include "core/solver/shortest/script.h"
#include "core/solver/shortest/strays.h"
#include "core/solver/shortest/taste.h"

namespace puzzlewright::solver {

/// Guesses how much more than a script the rest of a solution will cost, from a position that has strayed from it.
/// Each stray has to join the route of the box that is missing, and spares the script's pushes up to that place.
class Debts {
public:
    Debts(const Script& script, const Taste& taste, const Layout& layout, EmptyFloor& floor, Meter& meter);

    /// The script has made one more step.
    void advance();

    [[nodiscard]] Price of(const Strays& strays, Square player)
    {
        Price debt = walkBack(player, m_now < m_script.size() && strays.hasGap(m_script.steps[m_now].from));
        for (const Stray& stray : strays) {
            const int stop = m_stopAt[stray.gap];
            Memo& memo = m_memos[(static_cast<std::size_t>(stop) * 101 + stray.box) & (m_memos.size() - 1)];
            if (memo.stop != stop || memo.box != stray.box) {
                memo = {stop, stray.box, priceOfJoining(stop, stray.box)};
            }
            debt += memo.price + m_taste.waiting * (m_now - stray.since);
        }
        return debt;
    }

private:
    /// A square on the route of a box.
    struct Stop {
        Square square = 0;
        int stopsLeft = 0;
    };
    struct Memo {
        int stop = -1;
        Square box = 0;
        Price price = 0;
    };

    void layRoutes(const std::vector<Square>& boxes);
    void findRunEnd();
    Price priceOfJoining(int stop, Square box);
    Price walkBack(Square player, bool isNextBoxAstray);
    int walkTo(int index, Square player);

    const Script& m_script;
    const Taste& m_taste;
    EmptyFloor& m_floor;
    Meter& m_meter;
    std::vector<Stop> m_stops; ///< Route after route.
    SquareMap<int> m_stopAt;   ///< For the boxes, as the script has them now.
    std::vector<Memo> m_memos;
    int m_now = 0;
    int m_runEnd = 0;        ///< The next step that is of another box than the present one.
    int m_movesToRunEnd = 0; ///< From the present step until the player is ready for that one.
};

} // namespace puzzlewright::solver
