#include "core/solver/parts/parts.h"

#include "core/solver/board/nearest_search.h"
#include "core/solver/parts/homes.h"
#include "core/solver/tuning.h"

#include <algorithm>

namespace puzzlewright::solver {
namespace {

struct Part {
    std::vector<Square> boxes;
    std::vector<Square> targets;
    Rect bounds;
    bool isSuspect = true; ///< It may be unsolvable: it has not been searched alone on the whole floor.

    [[nodiscard]] bool isCrowd() const { return std::ssize(boxes) >= tuning::boxesInCrowd; }
};

class PartSolver {
public:
    PartSolver(const Puzzle& puzzle, const PartSearch& search, Meter& meter)
        : m_layout(puzzle.layout)
        , m_search(search)
        , m_meter(meter)
        , m_isFloor(m_layout, m_layout.floor)
        , m_isTarget(m_layout, m_layout.targets)
        , m_hasBox(m_layout, m_layout.boxes)
        , m_partOf(m_layout, -1)
        , m_failedAt(m_layout, -1)
        , m_homeOf(m_layout, noSquare)
        , m_walks(m_layout, meter)
        , m_lookouts(m_layout, meter)
        , m_player(m_layout.player)
    {
        findParts(puzzle);
    }

    std::optional<Answer> run()
    {
        const auto hasMostBoxes = [this](const Part& part) {
            return !part.isCrowd() && 2 * part.boxes.size() > m_layout.boxes.size();
        };
        if (std::ranges::any_of(m_parts, hasMostBoxes)) {
            return std::nullopt;
        }
        const bool hasCrowd = std::ranges::any_of(m_parts, &Part::isCrowd);
        if (hasCrowd) {
            m_homeOf = homesOn(m_layout, m_meter);
        }
        m_astray = astrayAmong(m_layout.boxes);
        std::int64_t patience = tuning::wastedPartWork;
        for (bool hasGained = false; m_astray > 0 && patience > 0;) {
            const std::int64_t before = m_meter.work();
            const auto [stand, box] = nextBox();
            if (box == noSquare && !hasGained && (m_round > 0 || !hasCrowd)) {
                break;
            }
            if (box == noSquare) {
                hasGained = false;
                ++m_round;
            } else if (Part& part = m_parts[m_partOf[box]];
                       part.isCrowd() ? takeHome(box, stand) : solve(part, stand)) {
                hasGained = true;
                patience += m_meter.work() - before;
            } else if (!part.isCrowd() && part.isSuspect && isUnsolvable(part)) {
                return Answer{};
            } else {
                part.isSuspect = false;
                for (const Square failed : part.isCrowd() ? std::vector{box} : part.boxes) {
                    m_failedAt[failed] = m_round;
                }
                patience -= m_meter.work() - before;
            }
        }
        return m_astray == 0 ? std::optional(Answer{m_pushes}) : std::nullopt;
    }

private:
    /// In a solution, a box keeps to squares that some box can get to, and can get to a target from.
    void findParts(const Puzzle& puzzle)
    {
        const auto isUsable = [&](Square square) {
            return m_isFloor[square] != 0 && puzzle.forward.toNearest(square) != unreachable &&
                   puzzle.backward.toNearest(square) != unreachable;
        };
        for (const Square box : m_layout.boxes) {
            if (m_partOf[box] >= 0) {
                continue;
            }
            Part& part = m_parts.emplace_back();
            m_walks.nearest(box, isUsable, [&](Square square) {
                m_partOf[square] = static_cast<int>(m_parts.size()) - 1;
                part.bounds = part.bounds.including(m_layout.pointOf(square));
                if (m_hasBox[square] != 0) {
                    part.boxes.push_back(square);
                }
                if (m_isTarget[square] != 0) {
                    part.targets.push_back(square);
                }
                return false;
            });
        }
    }

    [[nodiscard]] bool isFree(Square square) const { return m_isFloor[square] > m_hasBox[square]; }
    [[nodiscard]] std::int64_t astrayAmong(const std::vector<Square>& boxes) const
    {
        return std::ranges::count_if(boxes, [this](Square box) { return m_isTarget[box] == 0; });
    }

    /// The square to stand on, and the nearest box that still has to be moved.
    std::pair<Square, Square> nextBox()
    {
        Square found = noSquare;
        const auto hasWork = [&](Square box) {
            if (m_hasBox[box] == 0 || m_failedAt[box] == m_round) {
                return false;
            }
            const Part& part = m_parts[m_partOf[box]];
            const bool isDue = m_isTarget[box] == 0 || (!part.isCrowd() && astrayAmong(part.boxes) > 0);
            found = isDue ? box : noSquare;
            return isDue;
        };
        const Square stand = m_walks.nearest(
            m_player, [this](Square square) { return isFree(square); },
            [&](Square square) {
                return std::ranges::any_of(m_layout.offsets, [&](int offset) { return hasWork(square + offset); });
            });
        return {stand, found};
    }

    bool takeHome(Square box, Square stand)
    {
        const auto takeTo = [&](Square target) {
            const Rect bounds = Rect().including(m_layout.pointOf(box)).including(m_layout.pointOf(target));
            return play({{box}, {target}, bounds}, stand, false);
        };
        const Square home = m_homeOf[box];
        if (home != noSquare && isFree(home) && takeTo(home)) {
            return true;
        }
        if (m_round == 0) { // In the first round, the other targets are kept for their own boxes.
            return false;
        }
        int tried = 0;
        bool isHome = false;
        m_lookouts.nearest(
            box, [this](Square square) { return isFree(square); },
            [&](Square square) {
                if (m_isTarget[square] == 0) {
                    return false;
                }
                isHome = takeTo(square);
                return isHome || ++tried == tuning::targetsForBox;
            });
        return isHome;
    }

    bool solve(Part& part, Square stand)
    {
        const bool isLast = astrayAmong(part.boxes) == m_astray;
        if (part.boxes.size() != part.targets.size() || !play(part, stand, !isLast)) {
            return false;
        }
        part.boxes = part.targets;
        return true;
    }

    /// Searches ever more of the floor round the part, with the other boxes as walls.
    bool play(const Part& part, Square stand, bool mustGetOut)
    {
        for (const int margin : {2, 8}) {
            const Rect window = part.bounds.grownBy(margin);
            const Square entry = m_walks.entryTo(stand, window);
            std::optional<Layout> own = layoutOf(part, window, entry, true);
            if (own && mustGetOut && m_isTarget[entry] == 0) {
                own->finish = own->player;
            }
            const std::optional<Answer> answer = own ? m_search(*own) : Answer{};
            if (!answer) {
                return false;
            }
            if (answer->pushes) {
                for (const auto [from, to] : *answer->pushes) {
                    push({m_layout.squareAt(own->pointOf(from)), m_layout.squareAt(own->pointOf(to))});
                }
                return true;
            }
        }
        return false;
    }

    void push(Step step)
    {
        std::swap(m_hasBox[step.from], m_hasBox[step.to]);
        m_astray += m_isTarget[step.from] - m_isTarget[step.to];
        m_player = step.from;
        m_pushes.push_back(step);
    }

    /// Taking the other boxes away never makes it harder, and its own can use no other targets.
    bool isUnsolvable(const Part& part)
    {
        if (part.boxes.size() != part.targets.size()) {
            return true;
        }
        const std::optional<Answer> answer =
            m_search(layoutOf(part, m_layout.bounds(), m_layout.player, false).value());
        return answer && !answer->pushes;
    }

    /// Nothing if the window cuts the player off from a box or a target.
    [[nodiscard]] std::optional<Layout> layoutOf(const Part& part, Rect window, Square player, bool hasOthers) const
    {
        m_meter.spend(4 * std::int64_t{window.width} * window.height);
        Board board(window.width, window.height);
        const auto placeOf = [&](Square square) { return m_layout.pointOf(square) - window.topLeft(); };
        for (const Point point : window) {
            const Square square = m_layout.squareAt(point);
            if (m_layout.bounds().contains(point) && (hasOthers ? isFree(square) : m_isFloor[square] != 0)) {
                board.set(point - window.topLeft(), Cell::Floor);
            }
        }
        for (const Square target : part.targets) {
            board.set(placeOf(target), Cell::Target);
        }
        for (const Square box : part.boxes) {
            board.set(placeOf(box), withBox(board.at(placeOf(box))));
        }
        board.set(placeOf(player), withStart(board.at(placeOf(player))));
        Layout layout(board, board.playArea());
        layout.origin = layout.origin + window.topLeft();
        const bool isWhole = layout.boxes.size() == part.boxes.size() && layout.targets.size() == part.targets.size();
        return isWhole ? std::optional(std::move(layout)) : std::nullopt;
    }

    const Layout& m_layout;
    const PartSearch& m_search;
    Meter& m_meter;
    SquareFlags m_isFloor;
    SquareFlags m_isTarget;
    SquareFlags m_hasBox;
    SquareMap<int> m_partOf;
    SquareMap<int> m_failedAt; ///< The round in which the box here was last put off.
    SquareMap<Square> m_homeOf;
    std::vector<Part> m_parts;
    NearestSearch m_walks;
    NearestSearch m_lookouts;
    Square m_player;
    Steps m_pushes;
    std::int64_t m_astray = 0;
    int m_round = 0;
};

} // namespace

std::optional<Answer> solveInParts(const Puzzle& puzzle, const PartSearch& search, Meter& meter)
{
    if (std::ssize(puzzle.layout.boxes) < tuning::fewestBoxesToSplit) {
        return std::nullopt;
    }
    return PartSolver(puzzle, search, meter).run();
}

} // namespace puzzlewright::solver
