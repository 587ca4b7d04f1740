#include "core/picture/lookalikes.h"
#include "core/picture/piece_image.h"
#include "tests/support/pictures.h"

#include <QPainter>
#include <QSet>
#include <QTest>

#include <rapidcheck.h>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// Half the time at an extreme, where a fault would show.
int anySetting()
{
    return *rc::gen::oneOf(rc::gen::element(0, 100), rc::gen::inRange(0, 101));
}

int anyIn(int least, int most)
{
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Cut anyCut()
{
    const GridSize grid{anyIn(1, 5), anyIn(2, 4)};
    const QSize size(anyIn(grid.columns * smallestPieceSide, 200), anyIn(grid.rows * smallestPieceSide, 160));
    return {size,
            grid,
            {*rc::gen::element(PieceShape::Classic, PieceShape::Classic, PieceShape::Square), anySetting(),
             anySetting(), *rc::gen::arbitrary<quint32>()}};
}

bool crossesItself(const QPolygonF& outline)
{
    const qsizetype count = outline.size();
    const auto side = [&](qsizetype at) { return QLineF(outline[at], outline[(at + 1) % count]); };
    for (qsizetype one = 0; one < count; ++one) {
        const QLineF first = side(one);
        for (qsizetype other = one + 2; other < count - (one == 0 ? 1 : 0); ++other) {
            if (first.intersects(side(other)) == QLineF::BoundedIntersection) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class CutTest : public QObject {
    Q_OBJECT

private slots:
    void piecesCoverThePictureExactlyOnce()
    {
        QVERIFY(rc::check([] {
            const Cut cut = anyCut();
            const QImage picture = busyImage(cut.size());
            QImage joined(cut.size(), QImage::Format_ARGB32_Premultiplied);
            joined.fill(Qt::transparent);
            QPainter painter(&joined);
            // A pixel that two pieces hold would cancel out.
            painter.setCompositionMode(QPainter::CompositionMode_Xor);
            for (int piece = 0; piece < cut.count(); ++piece) {
                const auto [image, position] = cutOut(picture, cut, piece);
                painter.drawImage(position, image);
                RC_ASSERT(cut.pieceAt(cut.cell(piece).topLeft()) == piece);
                RC_ASSERT(cut.pieceAt(cut.cell(piece).bottomRight()) == piece);
            }
            RC_ASSERT(joined == picture.convertToFormat(joined.format()));
        }));
    }

    void outlinesNeverCrossOrOverreach()
    {
        const auto isSound = [](const Cut& cut, int piece) {
            const QPolygonF outline = cut.polygon(piece, 60 / cut.meanCellSize().width());
            const double reach = cut.overhang() + 1e-9;
            return !crossesItself(outline) &&
                   QRectF(cut.cell(piece)).adjusted(-reach, -reach, reach, reach).contains(outline.boundingRect());
        };
        QVERIFY(rc::check([&] {
            const Cut cut = anyCut();
            RC_ASSERT(isSound(cut, anyIn(0, cut.count() - 1)));
        }));
        // Square cells with the largest and wildest tabs leave the least room.
        const Cut tightest({3000, 3000}, {30, 30}, {.tabSize = 100, .irregularity = 100});
        for (int piece = 0; piece < tightest.count(); ++piece) {
            QVERIFY(isSound(tightest, piece));
        }
    }

    void neighboursShareCurvesAndNoTwoAreAlike()
    {
        const Cut cut({1000, 800}, {20, 16}, {.irregularity = 0});
        QSet<QString> shapes;
        int edges = 0;
        for (int piece = 0; piece < cut.count(); ++piece) {
            for (const auto& [side, facing] : {std::pair(Side::Right, Side::Left), {Side::Bottom, Side::Top}}) {
                if (const int neighbour = cut.neighbour(piece, side); neighbour != Cut::none) {
                    const Curve curve = cut.edge(piece, side);
                    QCOMPARE(curve.points, cut.edge(neighbour, facing).points);
                    QCOMPARE(cut.tab(piece, side), -cut.tab(neighbour, facing));
                    QCOMPARE(cut.pieceAt(curve.points[12]), cut.tab(piece, side) > 0 ? neighbour : piece);
                    shapes.insert(QDebug::toString(curve.flattened().translated(-curve.points.front())));
                    ++edges;
                }
            }
        }
        QCOMPARE(edges, 19 * 16 + 20 * 15);
        QCOMPARE(shapes.size(), edges);
    }

    void aSeedMeansTheSameCutForEver()
    {
        const auto tip = [](quint32 seed) {
            return Cut({600, 400}, {6, 4}, {.seed = seed}).edge(7, Side::Right).points[12];
        };
        QCOMPARE((tip(1) * 100).toPoint(), QPoint(17751, 14658));
        QVERIFY(tip(1) != tip(2));
    }

    void sizesBecomeGrids()
    {
        QCOMPARE(gridFor(PieceSize{200, 200}, {1200, 800}), (GridSize{6, 4}));
        QCOMPARE(gridFor(PieceSize{100, 100}, {1003, 390}), (GridSize{10, 4}));
        QCOMPARE(gridFor(PieceCount{24}, {1200, 1800}), (GridSize{4, 6}));
        QCOMPARE(gridFor(PieceCount{1000}, {6000, 4000}), (GridSize{40, 25}));
        QCOMPARE(gridFor(PieceCount{97}, {1200, 800}), (GridSize{12, 8}));
        QVERIFY(!cutProblem({80, 16}, {10, 2}));
        QVERIFY(cutProblem({79, 16}, {10, 2})->contains("too small"));
        QVERIFY(cutProblem({80, 16}, {1, 1})->contains("one piece"));
        QVERIFY(cutProblem({9000, 9000}, {20'000, 20'000})->contains("limit"));
    }

    void findsPiecesThatLookAlike()
    {
        QImage image = skyImage({403, 200}, 100);
        const Cut squares(image.size(), {4, 2}, {.shape = PieceShape::Square});
        const Lookalikes plain(image, squares);
        QCOMPARE(plain.countWithTwins(), 4);
        QVERIFY(plain.areAlike(0, 3) && plain.isFlat(1) && !plain.areAlike(4, 5) && !plain.isFlat(4));
        QVERIFY(plain.looksUpright(0, 1) && !plain.looksUpright(4, 2));

        // A bird is enough to tell a piece of sky.
        QPainter(&image).fillRect(150, 40, 3, 2, Qt::black);
        QVERIFY(!Lookalikes(image, squares).hasTwin(1));
    }

    void tabsTellFlatPiecesApart()
    {
        const Cut cut({400, 400}, {10, 10}, {});
        const Lookalikes lookalikes(skyImage(cut.size(), 400), cut);
        for (int piece = 0; piece < cut.count(); ++piece) {
            const bool hasSameTabs =
                std::ranges::all_of(allSides, [&](Side side) { return cut.tab(piece, side) == cut.tab(55, side); });
            QCOMPARE(lookalikes.areAlike(piece, 55), hasSameTabs);
        }
    }
};

QTEST_MAIN(CutTest)
#include "cut_test.moc"
