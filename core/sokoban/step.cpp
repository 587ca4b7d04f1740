#include "core/sokoban/step.h"

#include "core/sokoban/trip.h"

namespace puzzlewright {

std::optional<Colour> Situation::boxAt(Point cell) const
{
    if (m_position) {
        return m_position->boxAt(cell);
    }
    return hasBox(m_board.at(cell)) ? std::optional(m_board.boxColourAt(cell)) : std::nullopt;
}

Feature Situation::featureAt(Point cell) const
{
    const Feature feature = m_board.featureAt(cell);
    return feature.kind == Feature::Kind::Hole && m_position && m_position->isFilled(cell) ? Feature() : feature;
}

Expected<Motion, StepError> motionOf(const Situation& situation, Direction direction)
{
    const std::optional<Point> here = situation.player();
    if (!here) {
        return failure(StepError::NoPlayer);
    }
    Motion motion{.move = {direction}, .facing = direction};
    Trip player(situation, motion, Trip::Traveller::Player);
    const Point next = *here + direction;
    if (!player.isAdmittedTo(next)) {
        return failure(StepError::WayBlocked);
    }
    if (const std::optional<Colour> colour = situation.boxAt(next)) {
        Trip box(situation, motion, Trip::Traveller::Box);
        if (!box.isAdmittedTo(next + direction) || !box.isEmpty(next + direction)) {
            return failure(StepError::BoxBlocked);
        }
        motion.move.movesBox = true;
        motion.box = box.run(next);
        motion.boxColour = *colour;
        if (*colour != Colour::None) {
            motion.used.insert(Mechanic::Colour);
        }
    }
    motion.player = player.run(*here);
    return motion;
}

Expected<Motion, StepError> motionOfPulling(const Situation& situation, Move move)
{
    const std::optional<Point> here = situation.player();
    if (!here) {
        return failure(StepError::NoPlayer);
    }
    const Point next = *here + move.direction;
    if (!isGround(situation.board().at(next)) || situation.boxAt(next)) {
        return failure(StepError::WayBlocked);
    }
    Motion motion{.move = move, .player = {*here, next, next}, .facing = move.direction};
    if (move.movesBox) {
        if (!situation.boxAt(*here - move.direction)) {
            return failure(StepError::NothingToPull);
        }
        motion.box = Travel{*here - move.direction, *here, *here};
        motion.facing = opposite(move.direction);
    }
    return motion;
}

void applyMotion(Board& position, const Motion& motion)
{
    if (const std::optional<Travel>& box = motion.box) {
        position.set(box->from, vacated(position.at(box->from)));
        if (motion.fillsHole) {
            fillHole(position, box->to);
        } else {
            position.set(box->to, withBox(position.at(box->to)));
            position.setBoxColour(box->to, motion.boxColour);
        }
    }
    position.set(motion.player.to, withStart(position.at(motion.player.to)));
}

Expected<Motion, StepError> step(const Board& level, Position& position, Direction direction)
{
    const auto motion = motionOf(Situation(level, position), direction);
    if (motion) {
        position.apply(*motion);
    }
    return motion;
}

Expected<Motion, StepError> step(Board& position, Direction direction)
{
    const auto motion = motionOf(Situation(position), direction);
    if (motion) {
        applyMotion(position, *motion);
    }
    return motion;
}

} // namespace puzzlewright
