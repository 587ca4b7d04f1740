#include "core/report/problem_text.h"

#include "core/report/intent_text.h"
#include "core/report/length_text.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

QString placesOf(const Problem& problem)
{
    QStringList places;
    for (const Point cell : problem.cells) {
        places << cellText(cell);
    }
    return abridged(places);
}

} // namespace

QString describe(const Problem& problem, const Board& board)
{
    const auto count = static_cast<int>(problem.cells.size());
    switch (problem.kind) {
    case Problem::Kind::NoStart:
        return ProblemText::tr("There is no start.");
    case Problem::Kind::NoBoxes:
        return ProblemText::tr("There are no boxes and no targets.");
    case Problem::Kind::CountsDiffer:
        return ProblemText::tr("Box and target counts differ: %1 and %2.")
            .arg(board.boxCount())
            .arg(board.targetCount());
    case Problem::Kind::BoxOutOfReach:
        return ProblemText::tr("%n box(es) cannot be reached.", nullptr, count);
    case Problem::Kind::TargetOutOfReach:
        return ProblemText::tr("%n target(s) cannot be reached.", nullptr, count);
    case Problem::Kind::OpenEdge:
        return ProblemText::tr("The walls are not closed. The void blocks the way instead.");
    case Problem::Kind::NoGoal:
        return ProblemText::tr("There is no target and no exit.");
    case Problem::Kind::FeatureOffFloor:
        return ProblemText::tr("A feature is off the floor: %1.").arg(placesOf(problem));
    case Problem::Kind::FeatureOnTarget:
        return ProblemText::tr("A target can share its cell only with ice: %1.").arg(placesOf(problem));
    case Problem::Kind::StartsInHole:
        return ProblemText::tr("Nothing can start in a hole: %1.").arg(placesOf(problem));
    case Problem::Kind::StrayColour:
        return ProblemText::tr("A colour has no box or target under it: %1.").arg(placesOf(problem));
    case Problem::Kind::TooFewOfColour:
        return ProblemText::tr("There are too few boxes of the colour that a target needs: %1.").arg(placesOf(problem));
    case Problem::Kind::DoorWithoutSwitch:
        return ProblemText::tr("A door has no switch of its colour: %1.").arg(placesOf(problem));
    case Problem::Kind::LoneTeleport:
        return ProblemText::tr("A teleport has no twin of its colour: %1.").arg(placesOf(problem));
    case Problem::Kind::TooManyTeleports:
        return ProblemText::tr("More than two teleports have the same colour: %1.").arg(placesOf(problem));
    case Problem::Kind::ExitOutOfReach:
        return ProblemText::tr("No exit can be reached: %1.").arg(placesOf(problem));
    case Problem::Kind::SwitchWithoutDoor:
        return ProblemText::tr("A switch has no door of its colour: %1.").arg(placesOf(problem));
    case Problem::Kind::MarkerOffFloor:
        return ProblemText::tr("A marker is off the floor: %1.").arg(placesOf(problem));
    case Problem::Kind::AlreadySolved:
        break;
    }
    return board.isClassic() ? ProblemText::tr("Every box starts on a target.")
                             : ProblemText::tr("The level starts solved.");
}

QString verdictText(solver::Verdict verdict)
{
    const std::array words{ProblemText::tr("Solvable"), ProblemText::tr("Unsolvable"), ProblemText::tr("Unknown"),
                           ProblemText::tr("Not ready")};
    return words[static_cast<std::size_t>(verdict)];
}

QString describe(const solver::Result& result, const Board& board)
{
    if (result.verdict == solver::Verdict::Invalid) {
        return describe(findProblems(board).front(), board);
    }
    const auto count = static_cast<int>(result.cells.size());
    switch (result.cause) {
    case solver::Cause::BoxOnDeadSquare:
        return ProblemText::tr("%n box(es) can never reach a target.", nullptr, count);
    case solver::Cause::FrozenBoxes:
        return ProblemText::tr("%n box(es) block each other: no push of them leads anywhere.", nullptr, count);
    case solver::Cause::TargetUnreachable:
        return ProblemText::tr("%n target(s) can never get a box.", nullptr, count);
    case solver::Cause::TooFewTargets:
        return ProblemText::tr("%n box(es) compete for too few targets.", nullptr, count);
    case solver::Cause::SearchExhausted:
        return board.isSolved() ? ProblemText::tr("Every box starts on a target, and none can leave and come back.")
                                : ProblemText::tr("Every way of playing it fails.");
    case solver::Cause::OutOfTime:
        return ProblemText::tr("The search ran out of time.");
    case solver::Cause::OutOfMemory:
        return ProblemText::tr("The search ran out of memory.");
    case solver::Cause::Cancelled:
        return ProblemText::tr("The search was stopped.");
    case solver::Cause::None:
        break;
    }
    return {};
}

} // namespace puzzlewright
