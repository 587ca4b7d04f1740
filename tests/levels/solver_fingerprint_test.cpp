#include "core/formats/formats.h"
#include "core/solver/solver.h"
#include "tests/support/outside_files.h"

#include <QTest>

using namespace puzzlewright;

/// The node count on one thread is the same on every machine. A change that is meant to alter the search gives
/// its new counts here; any other must leave them alone.
class FingerprintTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchIsUnchanged_data()
    {
        QTest::addColumn<QString>("pack");
        QTest::addColumn<solver::Goal>("goal");
        QTest::addColumn<int>("nodes");
        QTest::newRow("any solution") << "deep-storage" << solver::Goal::AnySolution << 16'420;
        QTest::newRow("fewest pushes") << "night-shift" << solver::Goal::FewestPushes << 2'654;
        QTest::newRow("fewest moves") << "first-steps" << solver::Goal::FewestMoves << 892;
    }

    void theSearchIsUnchanged()
    {
        QFETCH(const QString, pack);
        QFETCH(const solver::Goal, goal);
        const Pack levels = readPack(test::projectFile("levels/" + pack)).value().pack;
        std::uint64_t total = 0;
        for (const Level& level : levels.levels) {
            total += solver::solve(level.sokoban()->board, {.nodeLimit = 20'000, .goal = goal}).nodes;
        }
        QTEST(static_cast<int>(total), "nodes");
    }
};

QTEST_GUILESS_MAIN(FingerprintTest)
#include "solver_fingerprint_test.moc"
