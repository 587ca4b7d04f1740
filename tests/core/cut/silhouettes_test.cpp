#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/shaping.h"
#include "core/cut/shaped/silhouettes.h"

#include <QImage>
#include <QPainter>
#include <QTemporaryFile>
#include <QTest>

using namespace puzzlewright;

namespace {

Expected<Shape, DrawingFault> outlineFrom(const QString& content)
{
    QTemporaryFile file;
    file.open();
    file.write(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + content.toUtf8() + "</svg>");
    file.close();
    return silhouetteOfSvg(file.fileName(), DrawingUse::Outline);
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
        QTest::newRow("stroked") << R"(<rect x="10" y="10" width="80" height="40" fill="none" stroke="red"/>)" << 0.5;
        QTest::newRow("both") << R"(<polygon points="10,10 90,10 90,50 10,50" fill="blue" stroke="red"/>)" << 0.5;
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
        QVERIFY(std::abs(shapes::area(*shape) - area) < 0.002);
    }

    void saysWhereADrawingCannotBeCut_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QPointF>("place");
        QTest::newRow("open") << R"(<path d="M10 10H90V90H30" fill="none" stroke="red"/>)" << "open" << QPointF(30, 90);
        QTest::newRow("crossing") << R"(<path d="M10 10L90 70V10L10 70Z"/>)" << "crosses itself" << QPointF(50, 40);
        QTest::newRow("thin") << R"(<path d="M0 0H48V20H52V0H100V40H52V20.1H48V40H0Z"/>)" << "too fine"
                              << QPointF(50, 20);
        QTest::newRow("apart") << R"(<rect width="60" height="60"/><circle cx="90" cy="90" r="2.9"/>)" << "one part"
                               << QPointF(90, 90);
    }

    void saysWhereADrawingCannotBeCut()
    {
        const QFETCH(QString, content);
        const QFETCH(QString, words);
        const QFETCH(QPointF, place);
        const auto shape = outlineFrom(content);
        QVERIFY(!shape);
        QVERIFY2(shape.error().message.contains(words), qPrintable(shape.error().message));
        QVERIFY(plane::length(shape.error().place - place) < 3);
    }

    void refusesWhatDrawsNoShape()
    {
        QVERIFY(outlineFrom("").error().message.contains("no shape"));
        QVERIFY(outlineFrom("<path").error().message.contains("no SVG"));
    }

    void ourFiguresAndLettersAreOnePartEach()
    {
        for (const QString& name : figureNames()) {
            QVERIFY2(figureNamed(name).size() == 1, qPrintable(name));
        }
        QCOMPARE(silhouetteOfLetters("MAX").size(), 1);
        QVERIFY(silhouetteOfLetters("  ").isEmpty());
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
