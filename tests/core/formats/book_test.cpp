#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const Format& pdfFormat()
{
    return *formatNamed("pdf");
}

/// Titled L1x, L2x and so on.
Pack packOf(int count)
{
    Pack pack{{.title = "Crates", .author = "Ann"}};
    for (int number = 1; number <= count; ++number) {
        pack.levels << levelOf("######|#@ $.#|######", QString("L%1x").arg(number));
    }
    return pack;
}

Photo plainPhoto(const QColor& colour)
{
    QImage image(300, 200, QImage::Format_RGB32);
    image.fill(colour);
    return photoOf(image);
}

Pack pictureIn(const QColor& colour)
{
    return {
        .levels = {{.title = "Sea", .puzzle = JigsawPuzzle{{plainPhoto(colour)}, GridSize{2, 2}, {squareFamily()}}}}};
}

bool isNear(QRgb pixel, const QColor& colour)
{
    return qAbs(qRed(pixel) - colour.red()) + qAbs(qGreen(pixel) - colour.green()) +
               qAbs(qBlue(pixel) - colour.blue()) <
           40;
}

/// Of the image's pixels.
double shareOf(const QImage& image, const QColor& colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += isNear(image.pixel(x, y), colour) ? 1 : 0;
        }
    }
    return 1.0 * count / (image.width() * image.height());
}

QString remarksOn(const Pack& pack, const QJsonObject& options = {})
{
    return losses(pdfFormat(), pack, optionsOf("pdf", options)).join(' ');
}

/// A PDF as Poppler reads it.
class Printed {
public:
    explicit Printed(const Pack& pack, const QJsonObject& options = {})
    {
        if (const auto written = writePack(pdfFormat(), pack, m_folder.filePath("out.pdf"), optionsOf("pdf", options));
            !written) {
            qFatal("%s", qPrintable(written.error().text()));
        }
        pages = QString::fromUtf8(run("pdftotext", {"-layout", "out.pdf", "-"})).split('\f');
        pages.removeLast();
        for (QString& page : pages) {
            page = page.simplified();
        }
    }

    [[nodiscard]] QString text() const { return pages.join(' '); }

    /// Counted from 1, as they are printed. 0 if none has it.
    [[nodiscard]] int pageWith(const QString& words) const
    {
        return static_cast<int>(pages.indexOf(QRegularExpression(".*" + QRegularExpression::escape(words) + ".*"))) + 1;
    }

    [[nodiscard]] QImage image(int page, int dotsPerInch = 40) const
    {
        return QImage::fromData(run(
            "pdftoppm", {"-r", QString::number(dotsPerInch), "-f", QString::number(page), "-singlefile", "out.pdf"}));
    }

    /// Whether every word is inside its page's margins, and none lies on another.
    [[nodiscard]] bool isTidy() const
    {
        static const QRegularExpression size(R"re(width="(.*?)" height="(.*?)")re");
        static const QRegularExpression word(R"re(xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)")re");
        for (const QString& page :
             QString::fromUtf8(run("pdftotext", {"-bbox", "out.pdf", "-"})).split("<page ").sliced(1)) {
            const QRectF inside =
                QRectF(0, 0, size.match(page).captured(1).toDouble(), size.match(page).captured(2).toDouble()) -
                QMarginsF(28, 28, 28, 28);
            QList<QRectF> boxes;
            for (const QRegularExpressionMatch& match : word.globalMatch(page)) {
                const QRectF box = QRectF(QPointF(match.captured(1).toDouble(), match.captured(2).toDouble()),
                                          QPointF(match.captured(3).toDouble(), match.captured(4).toDouble())) -
                                   QMarginsF(0.5, 2, 0.5, 2);
                if (!inside.contains(box) ||
                    std::ranges::any_of(boxes, [&box](const QRectF& other) { return other.intersects(box); })) {
                    return false;
                }
                boxes << box;
            }
        }
        return true;
    }

    QStringList pages;

private:
    [[nodiscard]] QByteArray run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    QTemporaryDir m_folder;
};

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (maySkipWithout("pdftotext")) {
            QSKIP("Poppler's tools are not installed.");
        }
    }

    void aPageHoldsAsManyLevelsAsAskedFor()
    {
        for (int perPage = 1; perPage <= 6; ++perPage) {
            const Printed book(packOf(18), {{"per-page", perPage}, {"solutions", false}});
            QCOMPARE(book.pages.value(2).count(QRegularExpression(R"(L\d+x)")), perPage);
            QCOMPARE(book.text().count(QRegularExpression(R"(L\d+x)")), 18);
            QVERIFY(book.pages[2].endsWith("Crates 3"));
            QCOMPARE(book.pageWith("How to play"), 2);
        }
    }

    void theCoverWearsThePacksLook()
    {
        Pack pack = packOf(2);
        pack.details.look = {
            .logo = plainPhoto(Qt::red), .accent = Qt::yellow, .background = Qt::blue, .welcome = "Come in"};
        const Printed light(pack);
        QVERIFY(light.pages[0].startsWith("Crates Ann Come in"));
        const QImage cover = light.image(1);
        QVERIFY(shareOf(cover, Qt::red) > 0.01 && shareOf(cover, Qt::blue) == 0);
        // Yellow would not read on white, so only a short rule has it.
        QVERIFY(shareOf(cover, Qt::yellow) > 0 && shareOf(cover, Qt::yellow) < 0.001);
        QVERIFY(shareOf(Printed(pack, {{"cover", "full"}}).image(1), Qt::blue) > 0.2);

        pack.details.look.backgroundPicture = plainPhoto(Qt::green);
        QVERIFY(shareOf(Printed(pack).image(1), Qt::green) > 0.2);
        QVERIFY(isNear(Printed(pack, {{"cover", "full"}}).image(1).pixel(1, 1), Qt::green));

        const Printed plain(pack, {{"cover", "none"}});
        QVERIFY(plain.pages[0].contains("Come in") && plain.pages[0].contains("L1x"));
        QCOMPARE(Printed(packOf(1)).pageWith("L1x"), 1);
    }

    void noTextIsDroppedOrClipped_data()
    {
        QTest::addColumn<int>("words");
        QTest::addColumn<QJsonObject>("options");
        QTest::newRow("a few lines") << 20 << QJsonObject{{"per-page", 6}};
        QTest::newRow("more than its place") << 150 << QJsonObject{{"per-page", 6}, {"chapters", true}};
        QTest::newRow("more than a page") << 900 << QJsonObject{{"paper", "a5"}, {"chapters", true}};
    }

    void noTextIsDroppedOrClipped()
    {
        QFETCH(int, words);
        QFETCH(QJsonObject, options);
        const auto many = [words](const QString& word) { return (word + ' ').repeated(words); };
        Pack pack = packOf(5);
        pack.levels << pictureIn(Qt::blue).levels;
        pack.details.title = many("book");
        pack.details.notes = many("preface");
        pack.details.look.welcome = many("hello");
        pack.levels[0].notes = many("hint");
        pack.levels[0].tags << many("part");
        pack.levels[2].title = many("long");
        pack.levels[3].notes = QString(words * 4, u'Q');
        pack.levels[5].notes = many("snip");
        const Printed book(pack, options);
        for (const char* word : {"book", "preface", "hello", "hint", "long", "snip"}) {
            QVERIFY2(book.text().count(word) >= words, word);
        }
        QCOMPARE(book.text().count('Q'), words * 4);
        QVERIFY(book.isTidy());

        options["notes"] = false;
        QVERIFY(!Printed(pack, options).text().contains(QRegularExpression("preface|hint|snip")));
    }

    void chineseWrapsWithoutSpaces()
    {
        Pack pack = packOf(2);
        pack.details.title = QString("仓库").repeated(20);
        pack.levels[0].notes = QString("推箱子，").repeated(60);
        if (!remarksOn(pack).isEmpty()) {
            QSKIP("No Chinese font is installed.");
        }
        const Printed book(pack);
        QCOMPARE(book.pages[0].count(u'仓'), 20);
        QCOMPARE(book.pages[1].count(u'推'), 60);
        QVERIFY(book.isTidy());
    }

    void tagsArePrintedOnlyAsChapters()
    {
        Pack pack = packOf(4);
        pack.levels[1].tags = {"Gentle", "rework"};
        pack.levels[2].tags = {"Fierce"};
        pack.levels[3].tags = {"Gentle"};
        QVERIFY(!Printed(pack).text().contains(QRegularExpression("Gentle|Fierce|rework|Contents")));

        const Printed book(pack, {{"chapters", true}});
        QVERIFY2(book.pages[1].contains("Gentle Nos. 1–2 3 Fierce No. 3 4 More puzzles No. 4 5 Solutions 6"),
                 qPrintable(book.pages[1]));
        QVERIFY(book.pages[2].startsWith("Gentle 1 L2x 2 L4x"));
        QVERIFY(book.pages[3].startsWith("Fierce 3 L3x"));
        QVERIFY(book.pages[4].startsWith("More puzzles 4 L1x"));
        QVERIFY(book.pages[5].contains(QRegularExpression("^Solutions .* 1 L2x .* 2 L4x .* 3 L3x .* 4 L1x .* rR")));
        QVERIFY(!book.text().contains("rework"));
        QVERIFY(remarksOn(packOf(2), {{"chapters", true}}).contains("no chapters"));
    }

    void solutionsAreLeftOutByTheOptionOrByThePack()
    {
        Pack pack = packOf(2);
        QVERIFY(Printed(pack).text().contains("rR"));
        QVERIFY(!Printed(pack, {{"solutions", false}}).text().contains("rR"));
        QCOMPARE(remarksOn(pack, {{"solutions", false}}), "");
        pack.details.help.solutions = false;
        QVERIFY(!Printed(pack).text().contains("rR"));
        QVERIFY(remarksOn(pack).contains("keeps its solutions"));
    }

    void saysWhatWillNotPrintWell()
    {
        Pack pack = packOf(1);
        const QString wall(100, '#');
        pack.levels << levelOf(wall + "|#@$." + QString(95, ' ') + "#|" + wall);
        QVERIFY(remarksOn(pack).contains("under 2 mm: 2."));
        QCOMPARE(remarksOn(pack, {{"paper", "a3"}}), "");
        pack.levels[0].title = "\U00012400"; // Cuneiform.
        QCOMPARE(remarksOn(pack).contains(pack.levels[0].title), !QFontMetrics(QFont()).inFontUcs4(0x12400));

        Pack picture = pictureIn(Qt::blue);
        picture.details.notes = "For Sam";
        QVERIFY(remarksOn(picture).contains("Without a cover"));
        QCOMPARE(Printed(picture, {{"cover", "light"}}).pageWith("For Sam"), 1);
    }

    void cutLinesShowOnBlackAndOnWhite()
    {
        for (const auto& [photo, line] : {std::pair(Qt::black, Qt::white), {Qt::white, Qt::black}}) {
            const auto shareWith = [photo = photo, line = line](const char* style) {
                const QImage page = Printed(pictureIn(photo), {{"cut-lines", style}}).image(1, 200);
                // Across the upright line in the middle, and clear of the other.
                return shareOf(page.copy(page.width() / 2 - 20, page.height() * 3 / 10, 40, 200), line);
            };
            const double bold = shareWith("bold");
            const double dashed = shareWith("dashed");
            QVERIFY(bold > 0.07 && dashed > 0.04);
            QVERIFY(line == Qt::white || (dashed < 0.8 * bold && shareWith("fine") < 0.6 * bold));
        }
    }

    void aBaseSheetHasTheOutlinesASmallPictureAndAName()
    {
        const Printed alone(pictureIn(Qt::blue));
        QCOMPARE(alone.pages.size(), 1);
        QVERIFY(alone.pages[0].startsWith("Sea Name"));

        const Printed both(pictureIn(Qt::blue), {{"base-sheet", true}, {"width-mm", 150}});
        QCOMPARE(both.pages.size(), 2);
        QCOMPARE(both.pageWith("Name"), 2);
        const QImage sheet = both.image(1, 100);
        const QImage base = both.image(2, 100);
        QVERIFY(shareOf(base, Qt::blue) > 0.01 && shareOf(base, Qt::blue) < 0.03);
        const auto edgesOf = [](const QImage& page) {
            QList<int> marked;
            for (int x = 0; x < page.width(); ++x) {
                if (qGray(page.pixel(x, page.height() * 2 / 3)) < 200) {
                    marked << x;
                }
            }
            return std::pair(marked.value(0), marked.value(marked.size() - 1));
        };
        QVERIFY(qAbs(edgesOf(base).first - edgesOf(sheet).first) <= 1);
        QVERIFY(qAbs(edgesOf(base).second - edgesOf(base).first - 150 / 25.4 * 100) < 4);
    }

    void thePreviewShowsThePagesAndSolvesNothing()
    {
        Pack pack = packOf(1000);
        pack.details.look.background = Qt::blue;
        const auto previewWith = [&pack](const QJsonObject& options) {
            WriteJob job = jobFor(pdfFormat(), pack, optionsOf("pdf", options));
            job.parOf = nullptr;
            return pdfFormat().preview(job, {500, 400}).value();
        };
        const QImage usual = previewWith({});
        QVERIFY(usual.width() <= 500 && usual.height() <= 400);
        QVERIFY(shareOf(usual, Qt::blue) == 0 && shareOf(previewWith({{"cover", "full"}}), Qt::blue) > 0.04);
        QVERIFY(previewWith({{"per-page", 2}}) != usual);

        pack = pictureIn(Qt::blue);
        const QImage sheet = previewWith({});
        const double printed = shareOf(Printed(pack).image(1, 100), Qt::blue);
        QVERIFY(qAbs(shareOf(sheet, Qt::blue) / printed - 0.88) < 0.08); // The rest is its frame and its caption.
    }
};

QTEST_MAIN(BookTest)
#include "book_test.moc"
