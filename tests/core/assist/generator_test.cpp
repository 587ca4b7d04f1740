#include "core/assist/generator.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/support/boards.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::assist;
using namespace puzzlewright::test;

namespace {

constexpr std::uint64_t lightEffort = 60'000;

std::vector<GeneratedLevel> levelsOf(const Recipe& recipe, int count)
{
    Generator generator(recipe);
    std::vector<GeneratedLevel> levels;
    levels.reserve(count);
    while (std::ssize(levels) < count) {
        levels.push_back(generator.next().value());
    }
    return levels;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreSolvableDistinctAndFreeOfIdleBoxes()
    {
        std::set<std::string> forms;
        for (const GeneratedLevel& level : levelsOf({.width = 8, .height = 7, .boxes = 3, .effort = lightEffort}, 8)) {
            QVERIFY(level.board.width() <= 8 && level.board.height() <= 7);
            QVERIFY(findProblems(level.board).empty());
            QVERIFY(replay(level.board, lurdOf(level.difficulty.solution)).solves);
            QCOMPARE(boxPaths(level.board, level.difficulty.solution).size(), 3U);
            QCOMPARE(level.board.boxesOnTargets(), 0);
            QVERIFY(forms.insert(canonicalForm(level.board)).second);
        }
    }

    void aSeedRepeats()
    {
        Recipe recipe{.boxes = 2, .seed = 7, .effort = lightEffort};
        const Board first = levelsOf(recipe, 2).back().board;
        QCOMPARE(levelsOf(recipe, 2).back().board, first);
        ++recipe.seed;
        QVERIFY(levelsOf(recipe, 2).back().board != first);
    }

    void aGradeIsNotExceeded()
    {
        for (const GeneratedLevel& level : levelsOf({.boxes = 2, .grade = Grade::Easy, .effort = 300'000}, 3)) {
            QCOMPARE(level.difficulty.grade(), Grade::Easy);
        }
    }

    void aDrawnRoomKeepsItsWallsAndTargets()
    {
        const Board room = boardOf("########|#      #|# #..# #|#      #|#   @  #|########");
        for (const GeneratedLevel& level : levelsOf({.boxes = 2, .effort = lightEffort, .room = room}, 3)) {
            for (const Point cell : room.bounds()) {
                QCOMPARE(vacated(level.board.at(cell)), vacated(room.at(cell)));
            }
        }
    }

    void anImpossibleRecipeIsNamed()
    {
        QCOMPARE(problemWith({.width = 4}), RecipeProblem::SizeOutOfRange);
        QCOMPARE(problemWith({.width = 5, .height = 5, .boxes = 3}), RecipeProblem::TooManyBoxes);
        QCOMPARE(problemWith({.room = Board(6, 6)}), RecipeProblem::NoRoomDrawn);
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "generator_test.moc"
