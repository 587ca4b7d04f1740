#include "core/assist/intent_check.h"
#include "core/assist/solved_start.h"
#include "core/assist/suggestions.h"
#include "core/assist/truths.h"
#include "core/assist/what_if.h"
#include "tests/core/solver/oracle.h"
#include "tests/support/boards.h"
#include "tests/support/effort.h"

#include <QTest>

#include <map>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;

namespace {

using Kind = Rule::Kind;

/// The box has to go round by the lower corridor, in 7 pushes.
constexpr auto detour = "########|#  ##  #|#@$ #. #|#  ##  #|#      #|#      #|########";

Moves bestOf(const Board& board)
{
    return solveAsPlayed(board, {.goal = solver::Goal::FewestPushes}).solution;
}

Rules everyRuleFor(const Board& board, int fewestPushes)
{
    Rules rules;
    for (const int pushes : {0, 1, fewestPushes, fewestPushes + 1}) {
        rules.push_back(Rule::atLeast(pushes));
    }
    for (const Point cell : board.bounds()) {
        rules.push_back({Kind::BoxCrosses, cell});
        rules.push_back({Kind::PlayerVisits, cell});
        if (board.at(cell) != Cell::Floor) {
            rules.push_back({Kind::BoxMoves, cell});
            rules.push_back({Kind::FillsLast, cell});
        }
    }
    rules.push_back({Kind::PlayerVisits, {-3, 99}});
    return rules;
}

/// Seeded, solvable and not solved, each with a rule that holds and is not a matter of course.
std::vector<std::pair<Board, Rule>> levelsWithAnIdea(int count)
{
    Random random(5);
    std::vector<std::pair<Board, Rule>> levels;
    while (std::ssize(levels) < scaled(count)) {
        const Board board = randomLevel(random);
        if (const Moves best = bestOf(board); pushCount(best) > 3 && !board.isSolved()) {
            const Rules truths = truthsOf(board, best, {}).rules;
            levels.emplace_back(board, truths[random.below(static_cast<int>(truths.size()))]);
        }
    }
    return levels;
}

bool keeps(const Rule& rule, const Board& board, const Suggestion& suggestion)
{
    const Sketch sketch = edited(board, suggestion.edits);
    return replay(sketch.board(), lurdOf(suggestion.solution)).solves &&
           !canBeBypassed(relocated({rule}, sketch.relocation()).front(), sketch.board());
}

} // namespace

class IntentTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleAgreesWithExhaustiveSearch()
    {
        Random random(11);
        std::map<std::pair<Kind, bool>, int> seen;
        int solvedStarts = 0;
        for (int count = 0; count < scaled(60); ++count) {
            Board board = randomLevel(random, 4);
            if (count % 6 == 0) { // Few would start solved by chance.
                for (const Point cell : board.cellsWhere(isGround)) {
                    board.set(cell, hasBox(board.at(cell))     ? Cell::BoxOnTarget
                                    : hasStart(board.at(cell)) ? Cell::Start
                                                               : Cell::Floor);
                }
            }
            const Moves best = bestOf(board);
            solvedStarts += board.isSolved() && !best.empty() ? 1 : 0;
            for (const Rule& rule : everyRuleFor(board, pushCount(best))) {
                const QString where = QString("%1, rule %2 at %3,%4 or %5")
                                          .arg(textOf(board))
                                          .arg(static_cast<int>(rule.kind))
                                          .arg(rule.cell.x)
                                          .arg(rule.cell.y)
                                          .arg(rule.pushes);
                const bool isBypassed = canBeBypassed(rule, board);
                // With no solution to begin from, the search has to find every bypass by itself.
                for (const Moves& known : {Moves(), best}) {
                    const Ruling ruling = checkRules(board, {rule}, std::span(&known, 1), {}).front();
                    QVERIFY2(ruling.standing == (isBypassed ? Standing::Bypassed : Standing::Proved),
                             qPrintable(where));
                    QVERIFY2(!isBypassed || bypasses(ruling.bypass, rule, board), qPrintable(where));
                }
                seen[{rule.kind, isBypassed}] += best.empty() ? 0 : 1;
            }
        }
        QCOMPARE(std::ranges::count_if(seen, [](const auto& entry) { return entry.second >= scaled(20); }), 10);
        QVERIFY(isSmallSample() || solvedStarts > 0);
    }

    void aSearchThatIsCutShortClaimsNothing()
    {
        const Board board = boardOf(detour);
        std::stop_source stop;
        stop.request_stop();
        const Rules rules{{Kind::BoxCrosses, {3, 4}}, Rule::atLeast(3)};
        for (const Ruling& ruling : checkRules(board, rules, {}, {.stop = stop.get_token()})) {
            QCOMPARE(ruling.standing, Standing::Undecided);
        }
    }

    void aShortcutIsFoundAndTheIntendedWayIsFollowedByItsPushes()
    {
        Board board = boardOf(detour);
        const Intent intent{.solution = bestOf(board)};
        QCOMPARE(checkIntent(board, intent, {}, {}).standing(), Standing::Proved);

        board.set({4, 2}, Cell::Floor);
        QCOMPARE(lurdOf(checkIntent(board, intent, {}, {}).shortcut->bypass), "RRR");

        board = boardOf(detour);
        board.set({2, 1}, Cell::Start);
        QCOMPARE(pushCount(checkIntent(board, intent, {}, {}).intended), 7);

        board.set({3, 4}, Cell::Wall);
        QVERIFY(checkIntent(board, intent, {}, {}).isIntendedBlocked);
    }

    void whatIsOfferedHoldsAndIdleBoxesAreIdle()
    {
        int idle = 0;
        for (const auto& [board, rule] : levelsWithAnIdea(40)) {
            const Truths truths = truthsOf(board, bestOf(board), {});
            for (const Rule& truth : truths.rules) {
                QVERIFY2(!canBeBypassed(truth, board), qPrintable(textOf(board)));
            }
            for (const Point box : board.cellsWhere(hasBox)) {
                QCOMPARE(std::ranges::count(truths.idleBoxes, box) == 1, canBeBypassed({Kind::BoxMoves, box}, board));
            }
            idle += static_cast<int>(truths.idleBoxes.size());
            QCOMPARE(std::ranges::count(worthOffering(truths.rules, {rule}), rule), 0);
        }
        QVERIFY(idle > 0);
    }

    void closingKeepsTheIntendedSolutionWithTheFewestEdits()
    {
        int closed = 0;
        for (const auto& [board, rule] : levelsWithAnIdea(60)) {
            const Intent intent{.rules = {rule}, .solution = bestOf(board)};
            for (const Point wall : board.cellsWhere([](Cell cell) { return cell == Cell::Wall; })) {
                Board opened = board;
                opened.set(wall, Cell::Floor);
                if (!canBeBypassed(rule, opened)) {
                    continue;
                }
                const Suggestions found = closings(rule, opened, intent, {});
                QVERIFY2(!found.empty(), qPrintable(textOf(opened))); // To put the wall back is one way.
                for (const Suggestion& suggestion : found) {
                    QCOMPARE(suggestion.edits.size(), 1U);
                    QVERIFY(keeps(rule, opened, suggestion));
                    QVERIFY(!asItPlays(edited(opened, suggestion.edits).board(), intent.solution).empty());
                }
                ++closed;
            }
        }
        QVERIFY(closed >= (isSmallSample() ? 1 : 10));
    }

    void closingCombinesWallsAndLeavesLockedCells()
    {
        const Board board = boardOf("#########|#       #|#       #|#  $  . #|#@      #|#       #|#########");
        const Rule rule{Kind::BoxCrosses, {4, 3}};
        const Intent intent{{{3, 2}}, {rule}, replay(board, "urRRR").moves};
        const Suggestions found = closings(rule, board, intent, {});
        QVERIFY(!found.empty());
        for (const Suggestion& suggestion : found) {
            QVERIFY(keeps(rule, board, suggestion));
            QCOMPARE(edited(board, suggestion.edits).at({3, 2}), Cell::Floor);
        }
    }

    void theDesignToolsKeepTheRules()
    {
        int repaired = 0;
        int spoiledWithout = 0;
        for (const auto& [board, rule] : levelsWithAnIdea(25)) {
            const Intent intent{.rules = {rule}};
            QVERIFY(keeps(rule, board, tightened(board, intent, {}).value()));
            for (const Suggestions harder = harderVariants(board, intent, {}).value();
                 const Suggestion& suggestion : harder) {
                QVERIFY2(keeps(rule, board, suggestion), qPrintable(textOf(board)));
            }
            for (const Point cell : board.cellsWhere([](Cell each) { return each == Cell::Floor; })) {
                Board broken = board;
                broken.set(cell, Cell::Wall);
                if (!bestOf(broken).empty()) {
                    continue;
                }
                for (const Suggestion& suggestion : repairs(broken, intent, {})) {
                    QVERIFY2(keeps(rule, broken, suggestion), qPrintable(textOf(broken)));
                    ++repaired;
                }
                for (const Suggestion& suggestion : repairs(broken, {}, {})) {
                    spoiledWithout += keeps(rule, broken, suggestion) ? 0 : 1;
                }
                break;
            }
        }
        QVERIFY(repaired > scaled(20) && spoiledWithout > scaled(5));
    }

    void theWhatIfMapMarksJustTheClicksThatBypassARule()
    {
        int marked = 0;
        for (const auto& [board, rule] : levelsWithAnIdea(40)) {
            const WhatIfMap map = whatIf(board, {.brush = Brush::Floor}, {.rules = {rule}});
            for (const Point wall : board.cellsWhere([](Cell cell) { return cell == Cell::Wall; })) {
                Board opened = board;
                opened.set(wall, Cell::Floor);
                QCOMPARE(map.at(wall).effect == Effect::Bypasses, canBeBypassed(rule, opened));
                marked += map.at(wall).bypassed == rule ? 1 : 0;
            }
        }
        QVERIFY(marked >= scaled(5));
    }
};

QTEST_GUILESS_MAIN(IntentTest)
#include "intent_test.moc"
