#include "core/pack/picture_puzzle.h"
#include "core/play/swap_game.h"
#include "core/play/table_layout.h"
#include "core/play/tray_game.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QTest>

#include <rapidcheck.h>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

Cut squares(int columns, int rows)
{
    return cutOf(QSize(columns, rows) * 40, {columns, rows}, {squareFamily()});
}

Lookalikes skyRows(const Cut& cut, int rows)
{
    return {skyImage(cut.size(), rows * 40), cut};
}

/// Slides `piece` to so many columns and rows from `anchor`, missing by `error`.
TableGame::Outcome bring(TableGame& game, int piece, int anchor, QPoint cells, QPointF error = {})
{
    const QPointF goal = game.centreOf(anchor) + QPointF(cells) * 40 + error;
    return game.apply(TableGame::Slide{{piece}, goal - game.centreOf(piece)});
}

void putInMiddle(TableGame& game, int piece)
{
    game.apply(TableGame::Slide{{piece}, game.table().center() - game.centreOf(piece)});
}

} // namespace

class PictureGamesTest : public QObject {
    Q_OBJECT

private slots:
    void trayTakesAPieceOnlyInItsSlot()
    {
        using enum TrayGame::Outcome;
        TrayGame game(Lookalikes(3), false, 1);
        QVERIFY(!std::ranges::is_sorted(game.tray()));
        QCOMPARE(game.apply(TrayGame::Place{0, 1}), Missed);
        QCOMPARE(game.apply(TrayGame::Place{0, 0}), Placed);
        for (const TrayGame::Place move : {TrayGame::Place{0, 0}, {1, 0}, {-1, 1}, {1, 3}}) {
            QCOMPARE(game.apply(move), Refused);
        }
        QCOMPARE(game.apply(TrayGame::Turn{1}), Refused);
        game.apply(TrayGame::Place{2, 2});
        QCOMPARE(game.tray(), QList{1});
        game.apply(TrayGame::Place{1, 1});
        QVERIFY(game.isSolved());
        QCOMPARE(game.moves(), 4);
    }

    void trayAcceptsLookalikes()
    {
        TrayGame game(skyRows(squares(3, 2), 1), true, 1);
        QCOMPARE(game.apply(TrayGame::Place{0, 2}), TrayGame::Outcome::Placed);
        QVERIFY(game.isFilled(2) && game.tray().contains(0) && !game.tray().contains(2));
        QCOMPARE(game.apply(TrayGame::Place{0, 3}), TrayGame::Outcome::Missed);
    }

    void trayWantsPiecesUpright()
    {
        TrayGame game(Lookalikes(2), true, 1);
        while (game.turnsOf(0) != 3) {
            game.apply(TrayGame::Turn{0});
        }
        QCOMPARE(game.apply(TrayGame::Place{0, 0}), TrayGame::Outcome::Missed);
        game.apply(TrayGame::Turn{0});
        QCOMPARE(game.apply(TrayGame::Place{0, 0}), TrayGame::Outcome::Placed);
    }

    void swapStartsUnsolvedAndHintsSolveIt()
    {
        QVERIFY(rc::check([](quint64 seed) {
            const Cut cut = squares(*rc::gen::inRange(1, 5), *rc::gen::inRange(2, 5));
            SwapGame game(cut.places(), skyRows(cut, *rc::gen::inRange(0, cut.places().rows)),
                          *rc::gen::element(1, 30, 100), seed);
            RC_ASSERT(!game.isSolved());
            while (!game.isSolved() && game.moves() < 200) {
                RC_ASSERT(game.apply(game.hint()));
            }
            RC_ASSERT(game.isSolved());
        }));
    }

    void swapDoesNotWrapAndShufflesByDegrees()
    {
        const Cut cut = squares(6, 5);
        SwapGame game(cut.places(), Lookalikes(30), 1, 1);
        QCOMPARE(game.rightCount(), 28);
        for (const SwapGame::Move move :
             {SwapGame::Move{5, Side::Right}, {6, Side::Left}, {0, Side::Top}, {29, Side::Bottom}, {30, Side::Top}}) {
            QVERIFY(!game.apply(move));
        }
        QCOMPARE(game.moves(), 0);
        QCOMPARE_LT(SwapGame(cut.places(), Lookalikes(30), 90, 1).rightCount(), 10);
    }

    void tableSnapsNeighboursOnly()
    {
        using enum TableGame::Outcome;
        TableGame game(squares(3, 2), Lookalikes(6), false, 1);
        putInMiddle(game, 1);
        const QPointF anchor = game.centreOf(1);
        QCOMPARE(bring(game, 0, 1, {1, 0}), Moved);
        QCOMPARE(bring(game, 3, 1, {-1, 1}), Moved);
        QCOMPARE(bring(game, 2, 1, {1, 0}, {12, 0}), Moved);
        QCOMPARE(bring(game, 2, 1, {1, 0}, {5, -5}), Joined);
        QCOMPARE(game.centreOf(1), anchor);
        QCOMPARE(game.centreOf(2), anchor + QPointF(40, 0));
        QCOMPARE(game.pieceAt(anchor + QPointF(40, 0)), 0); // The loose one stays on top.

        // This one fits the pair and the piece left lying in its place.
        QCOMPARE(bring(game, 4, 1, {0, 1}), Joined);
        QCOMPARE(game.groupOf(3).pieces.size(), 4);
        bring(game, 0, 1, {-1, 0});
        bring(game, 5, 1, {1, 1});
        QVERIFY(game.isSolved());
    }

    void tableAcceptsLookalikes()
    {
        const Cut cut = squares(4, 2);
        TableGame game(cut, skyRows(cut, 1), false, 1);
        putInMiddle(game, 7);
        const QPointF whereTheTrueOneLay = game.centreOf(3);
        QCOMPARE(bring(game, 0, 7, {0, -1}), TableGame::Outcome::Joined);
        QVERIFY(game.groupOf(7).pieces.contains(3));
        QCOMPARE(game.centreOf(0), whereTheTrueOneLay);
    }

    void aTablePictureThatLooksWholeIsSolved()
    {
        // Pairs of sky that were joined apart, and then laid in each other's places.
        const Cut cut = squares(4, 2);
        for (quint64 seed = 1; seed <= 20; ++seed) {
            TableGame game(cut, skyRows(cut, 2), false, seed);
            QJsonArray groups;
            QList<int> columns{0, 1, 2, 3};
            Random(seed).shuffle(columns);
            for (int place = 0; place < 4; ++place) {
                const QPointF offset = game.table().center() + QPointF(place - columns[place] - 2, -1) * 40;
                groups.append(QJsonArray{offset.x(), offset.y(), 0, QJsonArray{columns[place], columns[place] + 4}});
            }
            QVERIFY(game.restore({{"groups", groups}}));
            QCOMPARE(game.apply(TableGame::Slide{{0}, {3, 2}}), TableGame::Outcome::Joined);
            QVERIFY(game.isSolved());
        }
    }

    void largePiecesAreDealtClearOfEachOther()
    {
        const Shape plank{QPolygonF{{-0.5, -0.1}, {0.5, -0.1}, {0.5, 0.1}, {-0.5, 0.1}}};
        for (int round = 0; round < 8; ++round) {
            const JigsawPuzzle puzzle{.style = {cutFamilyNamed(round % 2 == 0 ? "flowing" : "classic").value()},
                                      .rotatesPieces = round >= 4,
                                      .shaping = {.figures = {{plank, {0.5, 0.3}, 0.7, 0, true}}}};
            const Cut cut =
                CutPlan{{600, 400}, PieceCount{40}, puzzle.style, puzzle.shaping, QTransform::fromScale(600, 600)}
                    .cut()
                    .value();
            const TableGame game(cut, Lookalikes(cut.count()), puzzle.rotatesPieces, round, roomsOf(puzzle, cut));
            QList<QRectF> taken;
            for (int piece = 0; piece < cut.count(); ++piece) {
                const QRectF own = game.groupOf(piece).toTable().map(cut.polygon(piece)).boundingRect();
                QVERIFY(game.table().contains(own));
                QVERIFY(std::ranges::none_of(taken, [&own](const QRectF& other) { return own.intersects(other); }));
                taken << own;
            }
        }
    }

    void piecesAreLaidIntoFreeSpace()
    {
        QVERIFY(rc::check([](quint64 seed, bool rotates) {
            TableGame game(squares(8, 5), Lookalikes(40), rotates, seed);
            Random random(seed);
            QList<int> pieces(40);
            std::iota(pieces.begin(), pieces.end(), 0);
            for (int round = 0; round < 6; ++round) {
                random.shuffle(pieces);
                for (const int piece : pieces.last(8)) { // A heap.
                    game.apply(TableGame::Slide{{piece}, game.centreOf(pieces.last()) - game.centreOf(piece)});
                }
                QList<int> chosen = pieces.first(1 + random.below(40));
                chosen.removeIf([&game](int piece) { return !game.groupOf(piece).isLoose(); });
                const std::array layouts{gathered(game, chosen, game.centreOf(0)), tidied(game, chosen),
                                         spread(game, chosen)};
                RC_ASSERT(layouts[round % 3].places.size() == chosen.size());
                game.apply(layouts[round % 3]);
                for (const int piece : std::as_const(chosen)) {
                    const QRectF own = game.groupOf(piece).bounds() - QMarginsF(0.01, 0.01, 0.01, 0.01);
                    for (const int other : std::as_const(pieces)) {
                        RC_ASSERT(other == piece || !own.intersects(game.groupOf(other).toTable().mapRect(
                                                        QRectF(game.cut().cell(other)))));
                    }
                }
            }
        }));
    }

    void holdersAndUndo()
    {
        TableGame game(squares(6, 4), Lookalikes(24), false, 1);
        const QJsonObject dealt = game.save();
        QCOMPARE(game.apply(TableGame::Stow{{0}, 2}), TableGame::Outcome::Moved);
        QCOMPARE(game.pieceAt(game.centreOf(0)), Cut::none);
        QCOMPARE(game.apply(TableGame::Slide{{1}, game.groupOf(0).offset - game.groupOf(1).offset}),
                 TableGame::Outcome::Moved);
        TableGame restored = game;
        QVERIFY(restored.restore(game.save()) && restored.groupOf(0).holder == 2 && !restored.undo(1));
        QCOMPARE(game.apply(TableGame::Slide{{0}}), TableGame::Outcome::Joined);
        QCOMPARE(game.apply(TableGame::Stow{{0}, 2}), TableGame::Outcome::Refused);
        game.apply(TableGame::Slide{{7}}); // A click is nothing to take back.
        QVERIFY(game.undo(1));
        QCOMPARE(game.save(), restored.save());
        QVERIFY(game.undo(5));
        QCOMPARE(game.save(), dealt);
    }

    void lockedWorkStaysWhereItLies()
    {
        using Outcome = TableGame::Outcome;
        const Cut cut = squares(6, 4);
        for (const int skyHeight : {0, 2}) {
            TableGame game(cut, skyRows(cut, skyHeight), false, 1);
            putInMiddle(game, 0);
            const QPointF place = game.centreOf(0);
            QCOMPARE(game.apply(TableGame::Lock{{0}}), Outcome::Moved);
            for (const TableGame::Move& move :
                 QList<TableGame::Move>{TableGame::Slide{{1, 0}, {5, 5}}, TableGame::Stow{{0}, 1},
                                        TableGame::Lay{{{0, place}}}, TableGame::Lock{{0}}}) {
                QCOMPARE(game.apply(move), Outcome::Refused);
            }
            QVERIFY(gathered(game, {0}, place).places.isEmpty());

            // A larger group comes to it, and under a plain sky that is one of lookalikes.
            const int first = skyHeight == 0 ? 1 : 2;
            QCOMPARE(bring(game, first + 1, first, {1, 0}), Outcome::Joined);
            QCOMPARE(bring(game, first, 0, {1, 0}, {4, 3}), Outcome::Joined);
            const int piece = game.pieceAt(place);
            QCOMPARE(game.centreOf(piece), place);
            QVERIFY(game.groupOf(piece).isLocked && game.groupOf(piece).pieces.size() == 3);

            TableGame restored = game;
            QVERIFY(restored.restore(game.save()) && restored.groupOf(piece).isLocked);
            QVERIFY(game.play(TableGame::code(TableGame::Lock{{piece}, false})));
            QCOMPARE(game.apply(TableGame::Slide{{piece}, {5, 5}}), Outcome::Moved);
            QVERIFY(game.undo(2));
            QCOMPARE(game.save(), restored.save());
        }
    }

    void tidyingKeepsTheFrameClear()
    {
        TableGame game(squares(6, 4), Lookalikes(24), false, 1);
        QList<int> pieces(24);
        std::iota(pieces.begin(), pieces.end(), 0);
        TableGame::Lay heap;
        for (const int piece : std::as_const(pieces)) {
            heap.places.append({piece, piece == 5 ? game.frame().center() : game.frame().topLeft() - QPointF(5, 5)});
        }
        game.apply(heap);
        game.apply(tidied(game, pieces));
        pieces.removeIf([&game](int piece) { return !liesInFrame(game, piece); });
        QCOMPARE(pieces, QList{5});
    }

    void tableKeepsEveryPieceInReach()
    {
        QVERIFY(rc::check([](quint64 seed, bool rotates) {
            const Cut cut = squares(4, 3);
            TableGame game(cut, skyRows(cut, 2), rotates, seed);
            Random random(seed);
            for (int step = 0; step < 60; ++step) {
                const int piece = random.below(12);
                if (step % 5 == 0) {
                    game.apply(TableGame::Slide{{piece, random.below(12)},
                                                {random.between(-999, 999), random.between(-999, 999)}});
                } else if (step % 5 == 1) {
                    game.apply(TableGame::Turn{piece});
                } else {
                    bring(game, piece, random.below(12), stepTowards(allSides[random.below(4)]));
                }
                QList<int> all;
                for (const PieceGroup& group : game.groups()) {
                    RC_ASSERT(game.table().adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(group.bounds()));
                    all += group.pieces;
                }
                std::ranges::sort(all);
                RC_ASSERT(all == QList({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
            }
        }));
    }

    void gamesResumeAndRefuseStrangers()
    {
        const Cut cut = squares(3, 2);
        const auto check = [](const auto& played, auto fresh, const auto& other) {
            QVERIFY(played.save() != fresh.save());
            QVERIFY(!fresh.restore(other.save()) && !fresh.restore({}));
            QVERIFY(fresh.restore(played.save()));
            QCOMPARE(fresh.save(), played.save());
        };
        TrayGame tray(Lookalikes(6), false, 1);
        tray.apply(TrayGame::Place{2, 2});
        check(tray, TrayGame(Lookalikes(6), false, 2), TrayGame(Lookalikes(4), false, 1));
        TableGame table(cut, Lookalikes(6), false, 1);
        putInMiddle(table, 0);
        bring(table, 1, 0, {1, 0});
        check(table, TableGame(cut, Lookalikes(6), false, 2), TableGame(squares(2, 2), Lookalikes(4), false, 1));
        check(SwapGame(cut.places(), Lookalikes(6), 100, 1), SwapGame(cut.places(), Lookalikes(6), 100, 2),
              SwapGame({2, 2}, Lookalikes(4), 100, 1));
        QVERIFY(!SwapGame({2, 1}, Lookalikes(2), 1, 1).restore({{"tiles", QJsonArray{1, 1}}}));
    }
};

QTEST_MAIN(PictureGamesTest)
#include "picture_games_test.moc"
