#include "core/solver/mechanics/rewalk.h"

#include "core/solver/mechanics/scene.h"

namespace puzzlewright::solver::mechanics {
namespace {

/// Moves say how the player walked, not where, and an edit may have changed where a walk leads. So each walk is read
/// in two ways to find the box that it was for: as it goes now, but through whatever blocks it; or a cell for each
/// move.
class Rewalker {
public:
    Rewalker(const Course& course, const Moves& moves, Meter& meter)
        : m_course(course)
        , m_old(moves)
        , m_meter(meter)
        , m_scene(course)
    {
    }

    /// With `firstBox`, the first push is of that box, wherever its walk leads.
    std::optional<Moves> run(Spot firstBox)
    {
        m_new.clear();
        arrive(m_course.start, m_course.player);
        Point sliding = m_course.points[m_player];
        Point stepping = sliding;
        for (const Move move : m_old) {
            m_meter.spend(1);
            if (!move.movesBox) {
                const Spot to = m_scene.step(m_course.spots.at(sliding), static_cast<int>(move.direction));
                sliding = to == nowhere ? sliding + move.direction : m_course.points[to];
                stepping = stepping + move.direction;
                continue;
            }
            if (firstBox != nowhere) {
                sliding = stepping = m_course.points[std::exchange(firstBox, nowhere)] - move.direction;
            }
            if (!pushFrom(sliding, move.direction) && !pushFrom(stepping, move.direction)) {
                break;
            }
            sliding = stepping = m_course.points[m_player];
        }
        if (!m_scene.finish()) {
            return std::nullopt;
        }
        m_scene.appendWalk(*m_scene.finish(), m_new);
        return m_new;
    }

private:
    void arrive(const Arrangement& arrangement, Spot player)
    {
        m_player = player;
        m_scene.load(arrangement);
        m_scene.explore(player);
        m_meter.spend(2 * m_scene.reachSize() + wordsFor(m_course) + m_course.boxCount());
    }

    bool pushFrom(Point cell, Direction direction)
    {
        const Push push{m_course.spots.at(cell), static_cast<std::uint8_t>(direction)};
        const auto isSame = [&](Push other) { return other.from == push.from && other.side == push.side; };
        if (std::ranges::none_of(m_scene.pushes(), isSame)) {
            return false;
        }
        const Scene::Outcome outcome = m_scene.outcomeOf(push);
        if (outcome.landing == nowhere) {
            return false;
        }
        m_scene.appendWalk(m_scene.trailTo(push.from), m_new);
        m_new.push_back({direction, true});
        m_scene.arrangeAfter(outcome, m_after);
        arrive(m_after, outcome.player);
        return true;
    }

    const Course& m_course;
    const Moves& m_old;
    Meter& m_meter;
    Scene m_scene;
    Spot m_player = nowhere;
    Arrangement m_after;
    Moves m_new;
};

} // namespace

std::optional<Moves> rewalk(const Course& course, const Moves& moves, Meter& meter)
{
    if (moves.empty()) {
        return std::nullopt;
    }
    Rewalker walker(course, moves, meter);
    std::optional<Moves> found = walker.run(nowhere);
    // If the start has moved, any box may be the one that is pushed first.
    constexpr int mostBoxesToTry = 200;
    for (int box = 0; !found && box < std::min(course.boxCount(), mostBoxesToTry); ++box) {
        found = walker.run(course.start[box]);
    }
    return found;
}

} // namespace puzzlewright::solver::mechanics
