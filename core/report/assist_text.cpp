#include "core/report/assist_text.h"

#include "core/assist/limits.h"
#include "core/base/languages.h"
#include "core/pack/solutions.h"
#include "core/report/intent_text.h"
#include "core/report/length_text.h"
#include "core/report/mechanic_text.h"

#include <QCoreApplication>
#include <QTranslator>

#include <cmath>

namespace puzzlewright {
namespace {

struct AssistText {
    Q_DECLARE_TR_FUNCTIONS(AssistText)
};

QString editText(const assist::Edit& edit)
{
    switch (edit.kind) {
    case assist::Edit::Kind::RemoveWall:
        return AssistText::tr("Remove the wall at %1.").arg(cellText(edit.from));
    case assist::Edit::Kind::AddWall:
        return AssistText::tr("Add a wall at %1.").arg(cellText(edit.from));
    case assist::Edit::Kind::MoveBox:
        return AssistText::tr("Move the box from %1 to %2.").arg(cellText(edit.from), cellText(edit.to));
    case assist::Edit::Kind::MoveTarget:
        return AssistText::tr("Move the target from %1 to %2.").arg(cellText(edit.from), cellText(edit.to));
    case assist::Edit::Kind::MoveStart:
        return AssistText::tr("Move the start to %1.").arg(cellText(edit.to));
    case assist::Edit::Kind::RemoveBoxAndTarget:
        return AssistText::tr("Remove the box at %1 and the target at %2.").arg(cellText(edit.from), cellText(edit.to));
    case assist::Edit::Kind::MoveFeature:
        return AssistText::tr("%1 at %2: move it to %3.")
            .arg(titleOf(edit.feature), cellText(edit.from), cellText(edit.to));
    case assist::Edit::Kind::RemoveFeature:
        return AssistText::tr("%1 at %2: make it plain floor.").arg(titleOf(edit.feature), cellText(edit.from));
    case assist::Edit::Kind::WallUpBox:
        break;
    }
    return AssistText::tr("Turn the idle box at %1 into a wall.").arg(cellText(edit.from));
}

QString editsText(const assist::Edits& edits)
{
    const auto walls = static_cast<int>(std::ranges::count(edits, assist::Edit::Kind::AddWall, &assist::Edit::kind));
    const auto boxes = static_cast<int>(std::ranges::count(edits, assist::Edit::Kind::WallUpBox, &assist::Edit::kind));
    QStringList sentences;
    if (walls + boxes < std::ssize(edits) || edits.size() <= 3) {
        for (const assist::Edit& edit : edits) {
            sentences << editText(edit);
        }
        return paragraphOf(sentences);
    }
    if (walls > 0) {
        sentences << AssistText::tr("Wall up %n cell(s).", nullptr, walls);
    }
    if (boxes > 0) {
        sentences << AssistText::tr("Turn %n idle box(es) into walls.", nullptr, boxes);
    }
    return paragraphOf(sentences);
}

/// What the simulated players met with.
QStringList causesOf(const assist::Difficulty& difficulty)
{
    constexpr double fewRestarts = 0.1;
    constexpr double narrow = 0.5;
    const assist::Playing& playing = difficulty.playing;
    const auto restarts = static_cast<int>(std::lround(playing.restarts));
    QStringList sentences;
    if (playing.followedToWin < 0.5) {
        sentences << AssistText::tr("A simulated player seldom gets to the end, so the score is an estimate.");
    } else if (restarts > 0) {
        sentences << AssistText::tr("A simulated player starts over about %n time(s).", nullptr, restarts);
    } else if (playing.restarts >= fewRestarts) {
        sentences << AssistText::tr("A simulated player sometimes has to start over.");
    }
    if (!sentences.isEmpty() && playing.narrowness > narrow) {
        sentences << AssistText::tr("There is little room to turn round.");
    }
    if (playing.pushesAway > 0) {
        sentences << (difficulty.hasMechanics
                          ? AssistText::tr("The straightest way found has %n move(s) away from the goal.", nullptr,
                                           playing.pushesAway)
                          : AssistText::tr("The straightest way found has %n push(es) away from the targets.", nullptr,
                                           playing.pushesAway));
    }
    return sentences.isEmpty() ? QStringList(AssistText::tr("Hardly anything misleads the player.")) : sentences;
}

} // namespace

QString gradeName(assist::Grade grade)
{
    const std::array names{AssistText::tr("Very easy"), AssistText::tr("Easy"), AssistText::tr("Medium"),
                           AssistText::tr("Hard"), AssistText::tr("Very hard")};
    return names[static_cast<std::size_t>(grade)];
}

QString scoreText(double score)
{
    return AssistText::tr("%1, %L2 of %3")
        .arg(gradeName(assist::gradeOf(score)))
        .arg(std::floor(score * 10 + 1e-9) / 10, 0, 'f', 1) // Rounded up, it might belong to the next grade.
        .arg(assist::Difficulty::topScore);
}

QString gradeText(const assist::Difficulty& difficulty)
{
    const std::optional<double> score = difficulty.score();
    return score                                            ? scoreText(*score)
           : difficulty.verdict == solver::Verdict::Unknown ? AssistText::tr("Unrated")
                                                            : AssistText::tr("No grade");
}

QString measuresText(const assist::Difficulty& difficulty)
{
    switch (difficulty.verdict) {
    case solver::Verdict::Solvable:
        return paragraphOf(causesOf(difficulty) +
                           (difficulty.hasMechanics
                                ? QStringList(AssistText::tr("With mechanics, the score is only a rough guide."))
                                : QStringList()));
    case solver::Verdict::Unknown:
        return AssistText::tr("A short search finds no solution, and none is stored.");
    case solver::Verdict::Unsolvable:
    case solver::Verdict::Invalid:
        break;
    }
    return AssistText::tr("Only a level that can be solved has a difficulty.");
}

QString moveText(Point cell, Move move)
{
    const QString text = cellText(cell).replace(u' ', QChar::Nbsp) + QChar::Nbsp +
                         QStringView(u"←↑→↓")[static_cast<int>(move.direction)];
    return move.movesBox ? text : AssistText::tr("Step %1").arg(text);
}

QString describe(const assist::Trap& trap)
{
    const QString move = moveText(trap.cell, trap.moves.back());
    return trap.isPush()
               ? AssistText::tr("%1 loses, hidden for up to %n more push(es)", nullptr, trap.hiddenFor).arg(move)
               : AssistText::tr("%1 loses: there is no way back").arg(move);
}

QString describe(const assist::Outcome& outcome, const Board& board)
{
    const bool countsMoves = assist::measureOf(board) == solver::Goal::FewestMoves;
    if (outcome.partner) {
        assist::Outcome alone = outcome;
        alone.partner.reset();
        return AssistText::tr("Taken away with the box or target at %1: %2")
            .arg(cellText(*outcome.partner), describe(alone, board));
    }
    switch (outcome.effect) {
    case assist::Effect::Blocks:
        return AssistText::tr("The intended solution would be blocked.");
    case assist::Effect::Bypasses:
        if (!outcome.bypassed) {
            return AssistText::tr("A shortcut of %n push(es) would beat the intended solution.", nullptr,
                                  outcome.pushes);
        }
        return AssistText::tr("A solution of %n push(es) would bypass this: %1", nullptr, outcome.pushes)
            .arg(describe(*outcome.bypassed));
    case assist::Effect::Undecided:
        return AssistText::tr("Not decided yet.");
    case assist::Effect::Incomplete:
        return !board.isClassic()
                   ? AssistText::tr("The level would lack a start or a goal, or something would lack its counterpart.")
                   : AssistText::tr("The level would lack a start, or its boxes and targets would not match.");
    case assist::Effect::Breaks:
        return AssistText::tr("The level would be unsolvable.");
    case assist::Effect::Solvable:
        return countsMoves ? AssistText::tr("The level could be solved in %n move(s).", nullptr, outcome.pushes)
                           : AssistText::tr("The level could be solved in %n push(es).", nullptr, outcome.pushes);
    case assist::Effect::Same:
        return countsMoves ? AssistText::tr("The best solution would still have %n move(s).", nullptr, outcome.pushes)
                           : AssistText::tr("The best solution would still have %n push(es).", nullptr, outcome.pushes);
    case assist::Effect::Longer:
    case assist::Effect::Shorter:
        return (countsMoves
                    ? AssistText::tr("The best solution would go from %1 to %n move(s).", nullptr, outcome.pushes)
                    : AssistText::tr("The best solution would go from %1 to %n push(es).", nullptr, outcome.pushes))
            .arg(outcome.pushes - outcome.change);
    case assist::Effect::None:
        break;
    }
    return {};
}

QString describe(const assist::Edit& edit)
{
    return editText(edit);
}

QString describe(const assist::Suggestion& suggestion)
{
    const QString length = lengthText(suggestion.solution);
    return editsText(suggestion.edits) + u'\n' +
           (suggestion.score ? scoreText(*suggestion.score) + QStringLiteral(" · ") + length
                             : AssistText::tr("Solvable in %1").arg(length));
}

QString describe(assist::RecipeProblem problem, const assist::Recipe& recipe)
{
    switch (problem) {
    case assist::RecipeProblem::SizeOutOfRange:
        return AssistText::tr("A generated level is from %1 to %2 cells wide and high, walls included.")
            .arg(assist::Recipe::shortestSide)
            .arg(assist::Recipe::longestSide);
    case assist::RecipeProblem::NoRoomDrawn:
        return AssistText::tr("The room has no floor, and its walls enclose nothing.");
    case assist::RecipeProblem::TooFewBoxes:
        return AssistText::tr("More boxes or targets than that are locked.");
    case assist::RecipeProblem::HasMechanics:
        return AssistText::tr("Levels are generated by playing in reverse, which cannot be done with mechanics. Choose "
                              "new rooms, or a level without mechanics.");
    case assist::RecipeProblem::TooManyBoxes:
        break;
    }
    return AssistText::tr("There is space for at most %n box(es).", nullptr, assist::boxCapacity(recipe));
}

QString solutionName(const assist::Shortened& shortened, solver::Goal goal)
{
    if (!shortened.isOptimal) {
        return AssistText::tr("Optimised");
    }
    return goal == solver::Goal::FewestMoves ? AssistText::tr("Fewest moves") : AssistText::tr("Fewest pushes");
}

QList<Solution> withoutClaims(QList<Solution> solutions)
{
    static const QStringList claims = [] {
        QStringList names{"Fewest moves", "Fewest pushes"};
        for (const QString& language : languages()) {
            const std::unique_ptr<QTranslator> translator = translatorFor(language);
            names << translator->translate("AssistText", "Fewest moves")
                  << translator->translate("AssistText", "Fewest pushes");
        }
        names.removeAll(QString());
        return names;
    }();
    for (Solution& solution : solutions) {
        if (claims.contains(solution.name)) {
            solution.name = solutionName({}, {});
        }
    }
    return solutions;
}

QString describe(const assist::Shortened& shortened, const Moves& before, solver::Goal goal)
{
    const QString gain =
        solver::isShorter(shortened.moves, before, goal)
            ? AssistText::tr("Shortened from %1 to %2.").arg(lengthText(before), lengthText(shortened.moves))
            : AssistText::tr("Nothing shorter than %1 was found.").arg(lengthText(before));
    if (!shortened.isOptimal) {
        return gain + u' ' + AssistText::tr("It is not proved optimal.");
    }
    return gain + u' ' +
           (goal == solver::Goal::FewestMoves ? AssistText::tr("It is proved that no solution has fewer moves.")
                                              : AssistText::tr("It is proved that no solution has fewer pushes."));
}

Level levelFrom(const assist::GeneratedLevel& generated, const assist::Recipe& recipe, int number)
{
    const assist::Difficulty& difficulty = generated.difficulty;
    const QString name = solutionName({difficulty.solution, difficulty.isOptimal}, solver::Goal::FewestPushes);
    return {.title = AssistText::tr("Generated %1-%2").arg(recipe.seed).arg(number),
            .notes =
                AssistText::tr("Generated by Puzzlewright, as level %1 from seed %2.").arg(number).arg(recipe.seed),
            .puzzle = withSolution({generated.board, {}}, name, difficulty.solution)};
}

} // namespace puzzlewright
