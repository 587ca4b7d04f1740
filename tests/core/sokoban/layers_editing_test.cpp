#include "core/sokoban/difference.h"
#include "core/sokoban/moves.h"
#include "core/sokoban/painting.h"
#include "tests/core/sokoban/mechanic_boards.h"

#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

Board afterPainting(const Board& board, Point cell, const PaintSettings& settings)
{
    Sketch sketch(board);
    paint(sketch, std::array{cell}, settings);
    return sketch.board();
}

PaintSettings brushFor(Feature feature)
{
    return {.brush = Brush::Feature, .feature = feature};
}

std::vector<Problem> errorsOf(const Board& board)
{
    std::vector<Problem> problems = findProblems(board);
    std::erase_if(problems, [](const Problem& problem) { return !problem.isError(); });
    return problems;
}

} // namespace

class LayersEditingTest : public QObject {
    Q_OBJECT

private slots:
    void whatCannotShareACellIsReplaced()
    {
        using enum Feature::Kind;
        const Board covered = layered("*", "R");
        QCOMPARE(afterPainting(covered, {}, brushFor({Ice})).targetColourAt({}), Colour::Red);
        QVERIFY(afterPainting(covered, {}, brushFor({Exit})) == layered("$", "x"));
        QVERIFY(afterPainting(covered, {}, brushFor({Hole})) == layered("-", "o"));
        QVERIFY(afterPainting(layered("#", ""), {}, brushFor({Ice})) == layered("-", "i"));
        QVERIFY(afterPainting(layered("-", "o"), {}, {.brush = Brush::Box, .colour = Colour::Blue}) ==
                layered("$", "b"));
        QVERIFY(afterPainting(layered("-", "d"), {}, {.brush = Brush::Target}) == exactBoardOf("."));
        QVERIFY(afterPainting(layered("-", "d"), {}, {.brush = Brush::Start}) == layered("@", "d"));
        QVERIFY(afterPainting(layered("-", "i"), {}, {.brush = Brush::Floor}).isPlain());
        QVERIFY(afterPainting(layered("-", "m"), {}, {.brush = Brush::Wall}).isPlain());
    }

    void theEraserAndThePickerGoLayerByLayer()
    {
        Board board(1, 1);
        board.setLayers({}, {Cell::BoxOnTarget, {Feature::Kind::Ice}, Colour::Red, Colour::Blue, {"coin"}});
        for (const Brush top : {Brush::Marker, Brush::Box, Brush::Target, Brush::Feature, Brush::Floor}) {
            const PaintSettings picked = pickedFrom(board.layersAt({}));
            QCOMPARE(picked.brush, top);
            const Board under = afterPainting(board, {}, {.brush = Brush::Eraser});
            QVERIFY(afterPainting(under, {}, picked) == board);
            board = under;
        }
        QVERIFY(board == Board(1, 1));
    }

    void arrowsTurnWithTheirCells()
    {
        PaintSettings settings = brushFor(Feature::oneWay(Direction::Right));
        settings.mirrorsLeftRight = true;
        QVERIFY(afterPainting(exactBoardOf("---"), {}, settings) == layered("---", "> <"));
        QVERIFY(afterPainting(exactBoardOf("---"), {1, 0}, settings) == layered("---", " >"));
        QVERIFY(turned(layered("-$", ">r"), Turn::Clockwise) == layered("-|$", "v|r"));
    }

    void aPieceIsCarriedWithItsColour()
    {
        Sketch sketch(layered("$---", "r ot"));
        QVERIFY(!movePiece(sketch, {0, 0}, {2, 0}) && !movePiece(sketch, {3, 0}, {2, 0}));
        QVERIFY(movePiece(sketch, {0, 0}, {1, 0}) && movePiece(sketch, {3, 0}, {0, 0}));
        QVERIFY(sketch.board() == layered("-$--", "tro"));
    }

    void everyEditCarriesTheLayersAndCanBeUndone()
    {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            Board board = randomLayered(random);
            board.setSpareBoxes(round % 2 == 0);
            const auto turn = static_cast<Turn>(random.below(4));
            Sketch sketch(board);
            carry(sketch, board.bounds(), {-2, -1}, turn);
            Board edited = board;
            sketch.patch().apply(edited);
            QVERIFY(trimmed(edited) == turned(board, turn));
            QCOMPARE(canonicalForm(edited), canonicalForm(board));

            std::string keys;
            for (Board position = board; keys.size() < 30 && random.below(100) > 0;) {
                if (const auto move = stepForward(position, directions[random.below(4)])) {
                    keys += lurdOf(std::array{*move});
                }
            }
            QCOMPARE(lurdOf(replay(edited, turnedMoves(keys, turn)).moves), turnedMoves(keys, turn));
            QCOMPARE(lurdOf(replay(tidied(board), keys).moves), keys);

            sketch.patch().revert(edited);
            QVERIFY(edited == board);
        }
    }

    void comparisonsSeeTheLayers()
    {
        const Board icy = layered("@$-.", "  i");
        QVERIFY(canonicalForm(icy) != canonicalForm(exactBoardOf("@$-.")));
        QVERIFY(canonicalForm(layered("@-$.", ">")) != canonicalForm(layered("-@$.", ">")));
        QCOMPARE(canonicalForm(layered("@$-.", "  m")), canonicalForm(exactBoardOf("@$-.")));
        const BoardDifference difference = differenceOf(icy, layered("@$-.", "m"));
        QVERIFY(difference.inPlay == (std::vector<Point>{{2, 0}}) && difference.scenery == std::vector{Point()});
    }

    void problemsHaveTheirCells()
    {
        using enum Problem::Kind;
        const auto only = [](Problem::Kind kind, int column) { return std::vector{Problem{kind, {{column, 0}}}}; };
        QVERIFY(errorsOf(layered("@$-.", "  d")) == only(DoorWithoutSwitch, 2));
        QVERIFY(errorsOf(layered("@$-.", "S d")) == only(DoorWithoutSwitch, 2));
        QVERIFY(errorsOf(layered("@$-.", "  t")) == only(LoneTeleport, 2));
        QVERIFY(errorsOf(layered("@$-.", "ttt")).at(0).kind == TooManyTeleports);
        QVERIFY(errorsOf(layered("@$.#", "   i")) == only(FeatureOffFloor, 3));
        QVERIFY(errorsOf(layered("@$.", "  >")) == only(FeatureOnTarget, 2));
        QVERIFY(errorsOf(layered("@$.", " o")) == only(StartsInHole, 1));
        QVERIFY(errorsOf(layered("@$.", "r")) == only(StrayColour, 0));
        QVERIFY(errorsOf(layered("@$.", " bR")) == only(TooFewOfColour, 2));
        QVERIFY(errorsOf(layered("@#-", "  x")) == only(ExitOutOfReach, 2));
        QVERIFY(errorsOf(layered("@$-", "  o")).at(0).kind == NoGoal);
        QVERIFY(errorsOf(layered("@$-", "  x")).at(0).kind == CountsDiffer);
        QVERIFY(errorsOf(layered("@$-..", "  o")).at(0).kind == CountsDiffer);
        QVERIFY(!isComplete(layered("@$-.", "  d")));

        Board spare = exactBoardOf("@$.#$");
        spare.setSpareBoxes(true);
        for (const Board& level : {spare, layered("@-", " x"), layered("@$-$.", "  o"), layered("@-#-$.", " t t"),
                                   layered("@$.#", "s  m")}) {
            QVERIFY(errorsOf(level).empty() && isComplete(level));
        }
    }
};

QTEST_APPLESS_MAIN(LayersEditingTest)
#include "layers_editing_test.moc"
