#include "core/solver/parts/homes.h"

#include "core/solver/board/nearest_search.h"
#include "core/solver/tuning.h"

namespace puzzlewright::solver {
namespace {

class HomeFinder {
public:
    HomeFinder(const Layout& layout, Meter& meter)
        : m_layout(layout)
        , m_meter(meter)
        , m_isFree(layout, layout.floor)
        , m_isTarget(layout, layout.targets)
        , m_wishes(layout.size)
        , m_homeOf(layout, noSquare)
        , m_ownerOf(layout, noSquare)
        , m_wishedBy(layout, noSquare)
        , m_walks(layout, meter)
    {
        for (const Square box : layout.boxes) {
            m_isFree[box] = 0;
            if (m_isTarget[box] == 0) {
                m_boxes.push_back(box);
            }
        }
    }

    SquareMap<Square> run() &&
    {
        for (const auto wish : {&HomeFinder::wishOnePushAway, &HomeFinder::wishNearby}) {
            for (const Square box : m_boxes) {
                (this->*wish)(box);
            }
            for (const Square box : m_boxes) {
                if (m_homeOf[box] == noSquare) {
                    house(box);
                }
            }
        }
        return std::move(m_homeOf);
    }

private:
    /// From bare floor, so that no other box can come in the way.
    void wishOnePushAway(Square box)
    {
        for (const int offset : m_layout.offsets) {
            if (m_isFree[box + offset] != 0 && m_isTarget[box + offset] != 0 &&
                m_isFree[box - offset] > m_isTarget[box - offset]) {
                m_wishes[box].push_back(box + offset);
            }
        }
    }

    void wishNearby(Square box)
    {
        const Rect range = Rect().including(m_layout.pointOf(box)).grownBy(tuning::homeRange);
        std::vector<Square>& wishes = m_wishes[box];
        wishes.clear();
        m_walks.nearest(
            box, [&](Square square) { return m_isFree[square] != 0 && range.contains(m_layout.pointOf(square)); },
            [&](Square square) {
                if (m_isTarget[square] != 0) {
                    wishes.push_back(square);
                }
                return std::ssize(wishes) == tuning::targetsForBox;
            });
    }

    /// Gives the box a target, by the shortest chain of other boxes that can each switch to another.
    void house(Square box)
    {
        std::vector<Square> targets;
        const auto ask = [&](Square asker) {
            m_meter.spend(4);
            for (const Square target : m_wishes[asker]) {
                if (m_wishedBy[target] == noSquare) {
                    m_wishedBy[target] = asker;
                    targets.push_back(target);
                }
            }
        };
        ask(box);
        std::size_t next = 0;
        for (; next < targets.size() && m_ownerOf[targets[next]] != noSquare; ++next) {
            ask(m_ownerOf[targets[next]]);
        }
        for (Square target = next < targets.size() ? targets[next] : noSquare; target != noSquare;) {
            m_ownerOf[target] = m_wishedBy[target];
            target = std::exchange(m_homeOf[m_ownerOf[target]], target);
        }
        for (const Square target : targets) {
            m_wishedBy[target] = noSquare;
        }
    }

    const Layout& m_layout;
    Meter& m_meter;
    SquareFlags m_isFree;
    SquareFlags m_isTarget;
    std::vector<Square> m_boxes;               ///< Those that are not on a target.
    std::vector<std::vector<Square>> m_wishes; ///< By square.
    SquareMap<Square> m_homeOf;
    SquareMap<Square> m_ownerOf;
    SquareMap<Square> m_wishedBy;
    NearestSearch m_walks;
};

} // namespace

SquareMap<Square> homesOn(const Layout& layout, Meter& meter)
{
    return HomeFinder(layout, meter).run();
}

} // namespace puzzlewright::solver
