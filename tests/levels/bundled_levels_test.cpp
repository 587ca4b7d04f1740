#include "core/assist/difficulty.h"
#include "core/assist/needs.h"
#include "core/formats/formats.h"
#include "core/formats/native/bundled_packs.h"
#include "core/pack/solutions.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"
#include "tests/support/outside_files.h"

#include <QDirIterator>
#include <QTest>

#include <set>

using namespace puzzlewright;

namespace {

QList<Level> sokobanLevelsIn(const QString& path)
{
    QList<Level> levels = readPack(path).value_or(OpenedPack{}).pack.levels;
    levels.removeIf([](const Level& level) { return level.sokoban() == nullptr; });
    return levels;
}

} // namespace

class BundledLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPackIsSolvedAndRises_data()
    {
        QTest::addColumn<QString>("path");
        QVERIFY(!bundledPackPaths().isEmpty());
        for (const QString& path : bundledPackPaths()) {
            if (!path.endsWith("fine-cuts")) {
                QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
            }
        }
    }

    void eachPackIsSolvedAndRises()
    {
        const QFETCH(QString, path);
        const QList<Level> levels = sokobanLevelsIn(path);
        QVERIFY(levels.size() >= 10);
        QList<double> scores;
        for (const Level& level : levels) {
            const SokobanPuzzle& puzzle = *level.sokoban();
            QVERIFY(!level.title.isEmpty());
            QVERIFY2((level.notes + level.designNotes).contains("generated", Qt::CaseInsensitive),
                     qPrintable(level.title));
            QVERIFY2(assist::checkIntent(puzzle.board, intentOf(puzzle), {}, {}).standing() <= assist::Standing::Proved,
                     qPrintable(level.title));
            QVERIFY2(findProblems(puzzle.board).empty(), qPrintable(level.title));
            QVERIFY2(!puzzle.solutions.isEmpty(), qPrintable(level.title));
            QCOMPARE(workingSolutions(puzzle).size(), puzzle.solutions.size());
            scores << *assist::difficultyOf(puzzle.board, {.previousSolution = bestSolution(puzzle)}).score();
        }
        QVERIFY(scores.last() > scores.first() + 1);
        const bool startsOver = path.endsWith("new-ground"); // With each mechanic.
        for (int index = 1; index < scores.size() && !startsOver; ++index) {
            QVERIFY2(scores[index] > scores[index - 1] - assist::Difficulty::gradeSpan,
                     qPrintable(levels[index].title));
        }
    }

    void newGroundTeachesEachMechanicBeforeItCombinesThem()
    {
        const QString path = test::projectFile("levels/new-ground");
        QVERIFY(!bundledPackPaths().filter("new-ground").isEmpty());
        std::set<Mechanic> taught;
        int combinations = 0;
        bool teachesSpareBoxes = false;
        for (const Level& level : sokobanLevelsIn(path)) {
            const SokobanPuzzle& puzzle = *level.sokoban();
            const assist::IntentReport report = assist::checkIntent(puzzle.board, intentOf(puzzle), {}, {});
            QVERIFY2(!level.notes.isEmpty() && !report.intended.empty() && !report.rules.empty() &&
                         report.standing() == assist::Standing::Proved,
                     qPrintable(level.title));
            QVERIFY2(std::ranges::none_of(assist::checkNeeds(puzzle.board, {}, {}), &assist::Need::isDispensable),
                     qPrintable(level.title));
            const MechanicSet mechanics = mechanicsOf(puzzle.board);
            int known = 0;
            int fresh = 0;
            for (const Mechanic mechanic : allMechanics) {
                if (mechanics.contains(mechanic)) {
                    QVERIFY2(std::ranges::count(puzzle.rules, Rule::uses(mechanic)) == 1, qPrintable(level.title));
                    ++(taught.insert(mechanic).second ? fresh : known);
                }
            }
            QVERIFY2(fresh <= 1, qPrintable(level.title));
            combinations += known > 1 ? 1 : 0;
            teachesSpareBoxes = teachesSpareBoxes || (mechanics.isEmpty() && puzzle.board.hasSpareBoxes());
        }
        QCOMPARE(taught.size(), allMechanics.size());
        QVERIFY(teachesSpareBoxes && combinations >= 4);
    }

    void fineCutsShowsEachFamilyBeyondTheGrid()
    {
        QStringList unseen = cutFamilyNames();
        const Pack pack = readPack(test::projectFile("levels/fine-cuts")).value().pack;
        for (const Level& level : pack.levels) {
            const CutPlan plan = cutPlanOf(level.puzzle);
            QVERIFY(pictureOf(level.puzzle)->photo.size().width() > 0 && plan.cut()->count() > 20);
            unseen.removeAll(plan.style.family->name);
        }
        QCOMPARE(unseen, QStringList{"square"});
    }

    void noLevelStandsTwiceOrIsAPublishedOne()
    {
        std::set<std::string> ours;
        for (const QString& path : bundledPackPaths()) {
            for (const Level& level : sokobanLevelsIn(path)) {
                QVERIFY2(ours.insert(canonicalForm(level.sokoban()->board)).second, qPrintable(level.title));
            }
        }
        int compared = 0;
        for (const char* folder : {"levels", "benchmarks"}) {
            if (test::outsideFile(folder).isEmpty()) {
                QSKIP("The published levels are not here.");
            }
            for (QDirIterator files(test::outsideFile(folder), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const Level& level : sokobanLevelsIn(files.next())) {
                    QVERIFY2(!ours.contains(canonicalForm(level.sokoban()->board)), qPrintable(files.filePath()));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 2000);
    }
};

QTEST_GUILESS_MAIN(BundledLevelsTest)
#include "bundled_levels_test.moc"
