#include "core/cut/geometry/bridges.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/scanline.h"
#include "core/cut/shaped/figure_forms.h"
#include "core/cut/shaped/ground.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/thin_parts.h"

#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTest>

using namespace puzzlewright;

namespace {

Expected<Silhouette, DrawingFault> outlineFrom(const QString& content, Parts parts = Parts::Near)
{
    QTemporaryFile file;
    file.open();
    file.write(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + content.toUtf8() + "</svg>");
    file.close();
    return silhouetteOfSvg(file.fileName(), DrawingUse::Outline, parts);
}

/// In millimetres: 120 pieces of 400 × 300 with a least neck of 3, and in the middle a figure of that size.
CutPlan orderWith(const Shape& shape, double size, double turns = 0)
{
    return {.size = {400, 300},
            .cutSize = PieceCount{120},
            .shaping = {.figures = {{shape, {200, 150}, size, turns, true}}},
            .leastNeck = 3};
}

/// As it is cut, but upright and about the origin.
Shape cutFormOf(const CutPlan& plan)
{
    return shapes::mapped(Ground::of(plan, plan.roughCount()).figures,
                          QTransform::fromTranslate(-200, -150) *
                              shapes::levelling(plane::headingAt(plan.shaping.figures[0].turns)));
}

} // namespace

class SilhouettesTest : public QObject {
    Q_OBJECT

private slots:
    void takesAShapeHoweverItIsDrawn_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<double>("area");
        QTest::newRow("filled") << R"(<path d="M10 10H90V50H10Z"/>)" << 0.5;
        QTest::newRow("hairline") << R"(<path d="M10 10H90V50H10Z" fill="none" stroke="red" stroke-width=".01"/>)"
                                  << 0.5;
        QTest::newRow("ring") << R"(<path d="M10 10H90V50H10ZM11 11V49H89V11Z"/>)" << 0.5;
        QTest::newRow("both") << R"(<path d="M10 10H90V50H10Z" fill="blue" stroke="red" stroke-width="20"/>)" << 0.6;
        QTest::newRow("white") << R"(<path d="M10 10H90V50H10Z" fill="white"/>)" << 0.5;
        QTest::newRow("white over black")
            << R"(<path d="M0 0H80V80H0Z"/><path d="M40 0H90V40H40Z" fill="#fff"/>)" << 0.75;
        QTest::newRow("clipped") << "<clipPath id='c'><path d='M0 0H80L40 80Z'/></clipPath>"
                                    "<path d='M0 0H90V90H0Z' clip-path='url(#c)'/>"
                                 << 0.5;
        QTest::newRow("masked") << "<mask id='m'><path d='M0 0H80V20H0Z' fill='#fff'/></mask>"
                                   "<path d='M0 0H90V90H0Z' mask='url(#m)'/>"
                                << 0.25;
        QTest::newRow("transformed") << R"x(<g transform="scale(1 .5)"><rect width="80" height="80"/></g>)x" << 0.5;
        QTest::newRow("overlapping") << R"(<rect width="50" height="40"/><rect x="30" width="50" height="40"/>)" << 0.5;
        QTest::newRow("on a page") << R"(<rect width="100" height="100" fill="#fff"/><circle cx="50" cy="50" r="30"/>)"
                                   << 0.785;
        QTest::newRow("with a hole") << R"(<path fill-rule="evenodd" d="M0 0H80V80H0ZM20 20H60V60H20Z"/>)" << 0.75;
    }

    void takesAShapeHoweverItIsDrawn()
    {
        const QFETCH(QString, content);
        const QFETCH(double, area);
        const auto shape = outlineFrom(content);
        QVERIFY2(shape, shape ? "" : qPrintable(shape.error().message));
        QVERIFY(std::abs(shapes::area(shape->shape) - area) < 0.003);
        const QByteArray tag = QTest::currentDataTag();
        QCOMPARE(shape->notes.size(), tag == "hairline" || tag == "ring" ? 1 : 0);
    }

    void saysWhereALineIsOpen()
    {
        const auto shape =
            outlineFrom(R"(<path d="M50 10H90V90H10V10H30" fill="none" stroke="red" stroke-width=".2"/>)");
        QVERIFY(!shape);
        QVERIFY2(shape.error().message.contains(QRegularExpression("open, near (25|50)% from its left and 0%")),
                 qPrintable(shape.error().message));
    }

    void joinsNearPartsAndTellsOfTheRest()
    {
        const QString land =
            R"(<path d="M0 0H50V50H0ZM52 0H62V10H52ZM80 40H100V50H80Z"/><circle cx="9" cy="70" r=".5"/>)";
        const Silhouette joined = outlineFrom(land).value();
        QCOMPARE(joined.shape.size(), 1);
        QCOMPARE(joined.notes, QStringList({"1 part(s) joined by a bridge.", "2 separate part(s) left out."}));
        QCOMPARE(joined.added.size(), 1);
        QCOMPARE(joined.leftOut.size(), 2);
        const Silhouette all = outlineFrom(land, Parts::All).value();
        QCOMPARE(all.shape.size(), 1);
        QCOMPARE(all.leftOut.size(), 1);
        QCOMPARE(outlineFrom(land, Parts::Largest)->notes, QStringList("3 separate part(s) left out."));
    }

    void widensANeckThatWouldSnap()
    {
        const Silhouette made = outlineFrom(R"(<path d="M0 0H48V20H52V0H100V40H52V20.1H48V40H0Z"/>)").value();
        QCOMPARE(shapes::grown(shapes::fitted(made.shape, {0, 0, 100, 100}), -1).size(), 1);
        QVERIFY(made.notes.first().contains("bridge"));
    }

    void refusesWhatDrawsNoShape()
    {
        QVERIFY(outlineFrom("").error().message.contains("no shape"));
        QVERIFY(outlineFrom("<path").error().message.contains("no SVG"));
        QVERIFY(outlineFrom(R"(<image href="../a.png"/>)").error().message.contains("not a file beside"));
    }

    void ourFiguresAndLettersAreOnePartEach()
    {
        for (const QString& name : figureNames()) {
            QVERIFY2(figureNamed(name).size() == 1, qPrintable(name));
        }
        QCOMPARE(shapes::partsOf(silhouetteOfLetters("MAX").value()).size(), 1);
        const Shape apart = silhouetteOfLetters("Bio", {.areApart = true}).value();
        QCOMPARE(shapes::partsOf(apart).size(), 3);
        QCOMPARE(apart.size(), 6); // With three holes.
        QVERIFY(silhouetteOfLetters("  ").error().message.contains("no letters"));
        QVERIFY(silhouetteOfLetters("A\U0010FFF0").error().message.contains("No installed font"));
    }

    void joiningLettersShutsInNoHole()
    {
        for (const auto& [name, holes] : {std::pair("Anna", 2), {"Bobby", 5}, {"Kim", 0}, {"Zoë", 2}}) {
            QVERIFY2(silhouetteOfLetters(name).value().size() == 1 + holes, name);
        }
    }

    void aWordStandsOnAStraightAndUnbrokenBar()
    {
        for (const double height : {30, 45}) {
            const Shape word = silhouetteOfLetters("Bobbie").value();
            const double size = height / shapes::bounds(word).height();
            const Shape form = cutFormOf(orderWith(word, size, 0.1));
            QCOMPARE(form.size(), 1);
            QCOMPARE_LT(std::abs(shapes::bounds(form).bottom() - height / 2), 0.05);
            const std::vector<shapes::Passage> sole = shapes::passagesAt(form, height / 2 - 0.1);
            QCOMPARE(sole.size(), 2);
            QCOMPARE_GT(sole[1].x - sole[0].x, 0.85 * size);
        }
    }

    void noGapLeavesByTheNickBesideATail()
    {
        const Shape word = silhouetteOfLetters("gypsy").value();
        const Shape drawn = shapes::mapped(word, QTransform::fromScale(200, 200));
        const Shape gaps = shapes::solid(shapes::subtracted(drawn, cutFormOf(orderWith(word, 200))), 5);
        QCOMPARE(gaps.size(), 2);
        QCOMPARE_LT(shapes::bounds(gaps).bottom(), 0); // Both are in the upper half.
    }

    void aGapSparesTheBarEvenWhereThatIsThinnest()
    {
        // An arch, 12 mm thick, on a bar of 2 mm.
        const Shape arch = shapes::united({QRectF(-30, -25, 60, 50), QRectF(-18, -13, 36, 36)}, Qt::OddEvenFill);
        const Shape form = cutFormOf(orderWith(shapes::mapped(arch, QTransform::fromScale(0.01, 0.01)), 100, 0.3));
        QVERIFY(!shapes::pathOf(form).contains(QPointF(0, 0)));
        QVERIFY(shapes::subtracted({QRectF(-29.9, 22.1, 59.8, 2.8)}, form).isEmpty()); // It has grown, and upward.
        QCOMPARE_LT(shapes::bounds(form).bottom(), 25.05);
    }

    void neitherLettersNorWhatIsBetweenThemIsThinnerThanTheNeck()
    {
        for (const bool areApart : {false, true}) {
            for (const char* name : {"Anna", "Bobby", "Zoë 80", "jig"}) {
                const Shape word = silhouetteOfLetters(name, {.areApart = areApart}).value();
                const CutPlan plan = orderWith(word, 45 / shapes::bounds(word).height());
                const Shape form = cutFormOf(plan);
                QVERIFY2(figureLossesOf(plan).isEmpty(), name);
                QVERIFY2(!thinnestPartOf(form, 5, 2.8), name);
                QVERIFY2(!thinnestPartOf(shapes::subtracted({QRectF(-200, -50, 400, 100)}, form), 5, 2.8), name);
            }
        }
    }

    void linesLeaveFewSliversBesideLetters()
    {
        const Shape word = silhouetteOfLetters("Anna", {.areApart = true}).value();
        int slivers = 0;
        for (int step = 0; step < 8; ++step) {
            CutPlan plan = orderWith(word, 150 + 3 * step);
            plan.style = {.family = cutFamilyNamed(step % 2 == 0 ? "irregular" : "classic").value(), .seed = 1U + step};
            const Cut cut = plan.cut().value();
            for (const int piece : cut.piecesIn({120, 125, 160, 50})) {
                slivers += thinnestPartOf(ringsOf(cut, piece, 5), 5, 2) ? 1 : 0;
            }
        }
        QCOMPARE_LE(slivers, 1);
    }

    void whatSmallLettersLoseIsSaid()
    {
        const Shape word = silhouetteOfLetters("Bob").value();
        QVERIFY(figureLossesOf(orderWith(word, 20)).startsWith("4 hole"));
        CutPlan slim = orderWith(word, 45); // Among these pieces a gap would be too wide for its holes.
        slim.leastNeck = 1;
        QCOMPARE(figureLossesOf(slim), QString());
        const Shape apart = silhouetteOfLetters("HILL", {.areApart = true}).value();
        QVERIFY(figureLossesOf(orderWith(apart, 30)).contains("run together"));
    }

    void transparencyGivesItsLargestPart()
    {
        QImage image(400, 200, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QVERIFY(opaquePartOf(image).isEmpty());
        QPainter(&image).fillRect(40, 20, 200, 100, Qt::red);
        QPainter(&image).fillRect(300, 150, 20, 20, Qt::red);
        QVERIFY(std::abs(shapes::area(opaquePartOf(image)) - 0.5 * 0.25) < 0.003);
    }
};

QTEST_MAIN(SilhouettesTest)
#include "silhouettes_test.moc"
