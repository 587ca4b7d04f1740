#include "core/solver/board/walking.h"

#include "core/solver/mechanics/attempt.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlewright::solver {
namespace {

class Walker {
public:
    Walker(const Layout& layout, Meter& meter, Square avoided)
        : m_layout(layout)
        , m_meter(meter)
        , m_isFloor(layout, layout.floor)
        , m_hasBox(layout, layout.boxes)
        , m_wayOn(layout, unseen)
        , m_player(layout.player)
        , m_avoided(avoided)
    {
        m_queue.reserve(layout.floor.size());
    }

    /// Walks up to the box and pushes it.
    bool push(Step step, Moves& moves)
    {
        const bool isOnBoard = step.from >= 0 && step.from < m_layout.size;
        const int offset = step.to - step.from;
        if (!isOnBoard || m_hasBox[step.from] == 0 || !isFree(step.to) || !walkTo(step.from - offset, moves)) {
            return false;
        }
        moves.push_back({directions[std::ranges::find(m_layout.offsets, offset) - m_layout.offsets.begin()], true});
        std::swap(m_hasBox[step.from], m_hasBox[step.to]);
        m_player = step.from;
        return true;
    }

private:
    static constexpr std::uint8_t unseen = 4;

    [[nodiscard]] bool isFree(Square square) const { return m_isFloor[square] > m_hasBox[square]; }

    bool walkTo(Square goal, Moves& moves)
    {
        if (!isFree(goal)) {
            return false;
        }
        for (const Square square : m_queue) {
            m_wayOn[square] = unseen;
        }
        m_queue.assign(1, goal);
        m_wayOn[goal] = 0;
        for (std::size_t next = 0; next < m_queue.size() && m_wayOn[m_player] == unseen; ++next) {
            for (std::uint8_t side = 0; side < 4; ++side) {
                const Square square = m_queue[next] - m_layout.offsets[side];
                if (isFree(square) && m_wayOn[square] == unseen && (square != m_avoided || square == m_player)) {
                    m_wayOn[square] = side;
                    m_queue.push_back(square);
                }
            }
        }
        m_meter.spend(std::ssize(m_queue));
        if (m_wayOn[m_player] == unseen) {
            return false;
        }
        for (; m_player != goal; m_player += m_layout.offsets[m_wayOn[m_player]]) {
            moves.push_back({directions[m_wayOn[m_player]], false});
        }
        return true;
    }

    const Layout& m_layout;
    Meter& m_meter;
    SquareFlags m_isFloor;
    SquareFlags m_hasBox;
    SquareFlags m_wayOn; ///< The direction that leads toward the walk's goal.
    Square m_player;
    Square m_avoided;
    std::vector<Square> m_queue;
};

} // namespace

std::optional<Moves> withWalking(const Layout& layout, const Steps& pushes, Meter& meter, Square avoided)
{
    const SquareFlags isTarget(layout, layout.targets);
    auto boxesLeft = std::ranges::count_if(layout.boxes, [&](Square box) { return isTarget[box] == 0; });
    Walker walker(layout, meter, avoided);
    Moves moves;
    for (const Step step : pushes) {
        if (!walker.push(step, moves)) {
            break;
        }
        boxesLeft += isTarget[step.from] - isTarget[step.to];
        if (boxesLeft == 0) {
            return moves;
        }
    }
    return std::nullopt;
}

Steps pushesOf(const Layout& layout, const Moves& moves)
{
    Steps pushes;
    Square player = layout.player;
    for (const Move move : moves) {
        const int offset = layout.offsets[static_cast<int>(move.direction)];
        player += offset;
        if (move.movesBox) {
            pushes.push_back({player, player + offset});
        }
    }
    return pushes;
}

std::optional<Moves> reuseSolution(const Layout& layout, const Moves& previous, Meter& meter)
{
    Steps pushes;
    Square player = layout.player;
    for (const Move move : previous) {
        meter.spend(1);
        const int offset = layout.offsets[static_cast<int>(move.direction)];
        player += offset;
        if (move.movesBox) {
            pushes.push_back({player, player + offset});
        }
        if (std::abs(player) > 2 * layout.size) {
            return std::nullopt; // The moves are from a far larger board.
        }
    }
    if (pushes.empty()) {
        return std::nullopt;
    }
    if (auto moves = withWalking(layout, pushes, meter)) {
        return moves;
    }
    // Moves do not say where they began. If the start has moved, any box may be the one that they push first.
    constexpr std::size_t mostBoxesToTry = 200;
    for (std::size_t box = 0; box < std::min(layout.boxes.size(), mostBoxesToTry); ++box) {
        const int shift = layout.boxes[box] - pushes.front().from;
        for (Step& step : pushes) {
            step = {step.from + shift, step.to + shift};
        }
        meter.spend((std::ssize(pushes) + layout.size) / 4);
        if (auto moves = withWalking(layout, pushes, meter)) {
            return moves;
        }
    }
    return std::nullopt;
}

Moves withNewWalking(const Board& board, const Moves& moves)
{
    if (!board.start()) {
        return {};
    }
    if (!board.isClassic()) {
        return mechanics::rewalked(board, moves);
    }
    const Options unlimited;
    Budget budget(unlimited);
    Meter meter(budget);
    return untilSolved(board, reuseSolution(Layout(board, board.playArea()), moves, meter).value_or(Moves()));
}

} // namespace puzzlewright::solver
