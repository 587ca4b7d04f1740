#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/silhouettes.h"
#include "core/cut/thin_parts.h"
#include "core/formats/common/file_io.h"
#include "core/formats/laser/cut_paths.h"
#include "core/formats/laser/panels.h"
#include "core/formats/laser/print_and_cut.h"
#include "core/pack/shaping_edits.h"
#include "core/report/making_report.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr int dotsInMillimetre = 20;

JigsawPuzzle jigsawOf(const QString& family, int pieces, Outline outline = Outline::Rectangle)
{
    return withPhotoStudied({.picture = {photoOf(busyImage({600, 400}))},
                             .cutSize = PieceCount{pieces},
                             .style = {cutFamilyNamed(family).value()},
                             .shaping = {.outline = outline},
                             .millimetresWide = 90})
        .value();
}

/// Each piece in a colour of its own, which tells its number.
QRgb colourOf(int piece)
{
    return qRgb(piece % 3 * 100 + 20, piece / 3 % 3 * 100 + 20, piece / 9 * 100 + 20);
}

bool isNear(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))}) < 50;
}

QImage paintedByPiece(const Cut& cut)
{
    QImage image(cut.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    for (int piece = 0; piece < cut.count(); ++piece) {
        painter.fillPath(cut.outline(piece), QColor(colourOf(piece)));
    }
    return image;
}

/// The middle of the ink round a place, in millimetres.
QPointF inkCentreNear(const QImage& image, QPointF place)
{
    QPointF sum;
    double ink = 0;
    const QPoint centre = (place * dotsInMillimetre).toPoint();
    for (int y = centre.y() - 70; y < centre.y() + 70; ++y) {
        for (int x = centre.x() - 70; x < centre.x() + 70; ++x) {
            const int darkness = 255 - qRed(image.pixel(x, y));
            sum += QPointF(x + 0.5, y + 0.5) * darkness;
            ink += darkness;
        }
    }
    return sum / ink / dotsInMillimetre;
}

QStringList coloursIn(const QString& svg)
{
    QStringList colours;
    for (const auto& match : QRegularExpression("stroke=\"(#\\w+)").globalMatch(svg)) {
        colours << match.captured(1);
    }
    return colours;
}

double lengthOf(const QList<QPainterPath>& paths)
{
    double sum = 0;
    for (const QPainterPath& path : paths) {
        for (const QPolygonF& line : path.toSubpathPolygons(QTransform::fromScale(50, 50))) {
            sum += plane::length(line) / 50;
        }
    }
    return sum;
}

/// 0 for none.
double thinnestOf(const Shape& shape)
{
    return thinnestPartOf(shape, 5, 8).value_or(QLineF()).length();
}

} // namespace

class PrintAndCutTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] Result<void> write(const JigsawPuzzle& puzzle, const QJsonObject& options) const
    {
        QDir(m_folder.filePath("pair")).removeRecursively();
        return writePack(*formatNamed("print-and-cut"), {.levels = {{.puzzle = puzzle}}}, m_folder.filePath("pair"),
                         test::optionsOf("print-and-cut", options));
    }

    [[nodiscard]] QByteArray contentOf(const QString& name) const
    {
        return readFile(m_folder.filePath("pair/" + name), 1 << 24).value_or("");
    }

    [[nodiscard]] QJsonArray sheets() const
    {
        return QJsonDocument::fromJson(contentOf("sheets.json"))["sheets"].toArray();
    }

    [[nodiscard]] QByteArray run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.filePath("pair"));
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private slots:
    void thePairMatchesAsOtherProgramsDrawIt_data()
    {
        QTest::addColumn<double>("kerf");
        QTest::addColumn<bool>("isFaceDown");
        QTest::newRow("assembled") << 0.0 << false;
        QTest::newRow("packed apart") << 0.2 << false;
        QTest::newRow("a turned panel, face down") << 0.0 << true;
    }

    /// Where the picture changes colour just at each cut, a shift of the print shows as a second colour in a piece.
    void thePairMatchesAsOtherProgramsDrawIt()
    {
        if (maySkipWithout("pdftoppm") || maySkipWithout("rsvg-convert")) {
            QSKIP("Poppler's or librsvg's tools are not installed.");
        }
        const QFETCH(double, kerf);
        JigsawPuzzle puzzle{.picture = {photoOf(busyImage({2700, 1800}))},
                            .cutSize = PieceCount{12},
                            .style = {cutFamilyNamed("irregular").value()},
                            .millimetresWide = 90};
        const Cut cut = puzzle.cutPlan().cut().value();
        puzzle.picture = {photoOf(paintedByPiece(cut))};
        // A line of this width hides all that lies within 0.1 mm of a piece's rim.
        const QFETCH(bool, isFaceDown);
        QJsonObject options{{"line-width-mm", 0.2 + kerf}, {"kerf-mm", kerf}};
        if (isFaceDown) {
            options["face-down"] = true;
            options["line-width-mm"] = 0.3; // Turning the drawing over costs up to a dot.
            options["bed-mm"] = QJsonArray{70, 120};
        }
        QVERIFY(write(puzzle, options));
        QCOMPARE(sheets().size(), 1);
        const QString dots = QString::number(dotsInMillimetre * 25.4);
        const QImage print = QImage::fromData(run("pdftoppm", {"-r", dots, "print.pdf"}));
        QImage lines = QImage::fromData(run("rsvg-convert", {"-d", dots, "-p", dots, "-b", "white", "cut.svg"}));
        QVERIFY((print.rect().bottomRight() - lines.rect().bottomRight()).manhattanLength() <= 2);
        if (isFaceDown) {
            QPainter turning(&lines);
            turning.translate(sheets()[0].toObject()["width"].toDouble() * dotsInMillimetre, 0);
            turning.scale(-1, 1);
            turning.drawImage(0, 0, lines.copy());
        }

        const QJsonArray marks = sheets()[0].toObject()["marks"].toArray();
        QCOMPARE(marks.size(), 3);
        for (const auto& mark : marks) {
            const QPointF place(mark.toArray()[0].toDouble(), mark.toArray()[1].toDouble());
            QVERIFY(plane::length(inkCentreNear(print, place) - inkCentreNear(lines, place)) < 0.1);
        }
        std::multiset<int> found;
        for (int start = 0; start < lines.width() * lines.height(); ++start) {
            const QPoint first(start % lines.width(), start / lines.width());
            std::vector<QRgb> colours;
            for (QList<QPoint> open{first}; !open.isEmpty();) {
                if (const QPoint at = open.takeLast(); lines.valid(at) && lines.pixel(at) == qRgb(255, 255, 255)) {
                    lines.setPixel(at, 0);
                    colours.push_back(print.valid(at) ? print.pixel(at) : 0);
                    open << at + QPoint(1, 0) << at - QPoint(1, 0) << at + QPoint(0, 1) << at - QPoint(0, 1);
                }
            }
            for (int piece = 0; piece < cut.count() && colours.size() > 10'000; ++piece) {
                if (std::ranges::all_of(colours, [piece](QRgb colour) { return isNear(colour, colourOf(piece)); })) {
                    found.insert(piece);
                }
            }
        }
        QCOMPARE(std::ssize(found), cut.count());
        QCOMPARE(std::set(found.begin(), found.end()).size(), found.size());
    }

    void thePrintHasBleedAndATrimBoxAndTheCutItsColours()
    {
        if (maySkipWithout("pdfinfo")) {
            QSKIP("Poppler's tools are not installed.");
        }
        QVERIFY(write(jigsawOf("hexagon", 20), {{"engrave-numbers", true}}));
        const QString boxes = QString(run("pdfinfo", {"-box", "print.pdf"})).simplified();
        QVERIFY2(boxes.contains("TrimBox: 36.85 36.85 291.97 206.93"), qPrintable(boxes));
        QVERIFY2(boxes.contains("BleedBox: 28.35 28.35 300.47 215.43"), qPrintable(boxes));
        const QByteArray cut = contentOf("cut.svg");
        QCOMPARE(coloursIn(cut), (QStringList{"#0000ff", "#ff0000", "#ff00ff"}));
        QVERIFY(contentOf("back.svg").contains("#000000") && !cut.contains("#000000"));
        QVERIFY(contentOf("solution.pdf").startsWith("%PDF"));
    }

    void anotherProgramReadsTheDxf()
    {
        if (maySkipWithout("ezdxf")) {
            QSKIP("ezdxf is not installed.");
        }
        QVERIFY(write(jigsawOf("radial", 20, Outline::Circle), {}));
        const QByteArray measure = "import ezdxf, ezdxf.bbox; d = ezdxf.readfile('cut.dxf'); "
                                   "b = ezdxf.bbox.extents(d.modelspace().query('*[layer==\"border\"]')); "
                                   "print(d.audit().has_errors, *('%.1f' % v for v in (*b.extmin.vec2, *b.size.vec2)))";
        // The library belongs to the Python beside its command, which need not be the first on the path.
        const QString python =
            QStandardPaths::findExecutable("python3", {QFileInfo(QStandardPaths::findExecutable("ezdxf")).path()});
        QCOMPARE(run(python, {"-c", measure}).trimmed(), "False 28.0 13.0 60.0 60.0");
    }

    void noLineIsCutTwiceAndTravelIsShort()
    {
        for (const QString& family : cutFamilyNames()) {
            for (const Outline outline : {Outline::Rectangle, Outline::Heart}) {
                const CutSheets laid =
                    CutSheets::of(withFigure(jigsawOf(family, 120, outline), figureNamed("cat")), {}).value();
                double edges = 0;
                for (int edge = 0; edge < std::ssize(laid.cut.edges()); ++edge) {
                    edges += plane::length(laid.cut.curve(edge).flattened(40)) * laid.scale;
                }
                double cutting = 0;
                double travel = 0;
                QPointF head;
                for (const QPainterPath& path : laid.sheets.first().inner + laid.sheets.first().border) {
                    travel += plane::length(QPointF(path.elementAt(0)) - head);
                    cutting += plane::length(path.toSubpathPolygons(QTransform::fromScale(200, 200)).first()) / 200;
                    head = path.currentPosition();
                }
                QVERIFY2(std::abs(cutting - edges) < 0.002 * edges, qPrintable(family));
                QVERIFY2(travel < cutting / 4, qPrintable(family + QString::number(travel / cutting)));
            }
        }
    }

    void packedPiecesKeepApartOnTheBedAndStayCurves()
    {
        const CutPathSettings settings{.width = 200, .kerf = 0.2, .bed = {150, 120}};
        const CutSheets laid = CutSheets::of(jigsawOf("cairo", 48), settings).value();
        QVERIFY(laid.sheets.size() > 1);
        qsizetype pieces = 0;
        for (const CutSheet& sheet : laid.sheets) {
            QVERIFY(sheet.size.width() <= 150 && sheet.size.height() <= 120);
            Shape rings;
            for (const QPainterPath& path : sheet.inner) {
                QVERIFY(path.elementCount() < 400);
                rings << shapes::grown(shapes::united(path.toSubpathPolygons(QTransform::fromScale(20, 20))), 9);
            }
            QCOMPARE(shapes::solid(shapes::united(rings)).size(), sheet.pieces.size());
            pieces += sheet.pieces.size();
        }
        QCOMPARE(pieces, laid.cut.count());
        QVERIFY(write(jigsawOf("cairo", 48), {{"width-mm", 200}, {"kerf-mm", 0.2}, {"bed-mm", QJsonArray{150, 120}}}));
        QVERIFY(!contentOf(QString("cut-%1.dxf").arg(sheets().size())).isEmpty());
        QVERIFY(write(jigsawOf("cairo", 48), {{"width-mm", 200}, {"bed-mm", QJsonArray{40, 20}}})
                    .error()
                    .message.contains("larger than the bed"));
    }

    void eachPieceThatIsLaidApartHasTheWholeBleed()
    {
        if (maySkipWithout("pdftoppm")) {
            QSKIP("Poppler's tools are not installed.");
        }
        constexpr int dots = 8;
        JigsawPuzzle puzzle = jigsawOf("irregular", 12);
        const Cut cut = puzzle.cutPlan().cut().value();
        const QImage picture = paintedByPiece(cut);
        puzzle.picture = {photoOf(picture)};
        QVERIFY(write(puzzle, {{"kerf-mm", 0.15}}));
        const QImage print = QImage::fromData(run("pdftoppm", {"-r", QString::number(dots * 25.4), "print.pdf"}));
        const CutSheets laid = CutSheets::of(puzzle, {.kerf = 0.15, .bleed = 3, .hasMarks = true}).value();
        int compared = 0;
        for (const auto& [piece, toSheet] : laid.sheets.first().pieces) {
            for (const QPointF point : shapes::grown({cut.polygon(piece)}, 2.7 / laid.scale).value(0)) {
                const QRect around = QRect(point.toPoint(), QSize(1, 1)) + QMargins(3, 3, 3, 3);
                const QImage patch = picture.copy(around);
                if (picture.rect().contains(around) && patch == patch.transformed(QTransform().rotate(180))) {
                    QVERIFY(isNear(print.pixel((toSheet.map(point) * dots).toPoint()), patch.pixel(3, 3)));
                    ++compared;
                }
            }
        }
        QCOMPARE_GT(compared, 100);
    }

    void aPuzzleLargerThanTheBedFallsIntoPanelsAlongItsOwnLines()
    {
        const CutPathSettings settings{
            .width = 400, .kerf = 0.15, .bed = {300, 200}, .bleed = 3, .prefersPanels = true, .hasMarks = true};
        for (const char* family : {"irregular", "flowing"}) {
            JigsawPuzzle puzzle = jigsawOf(family, 120);
            puzzle.picture.crop = {0, 0, 532, 399};
            const CutSheets laid = CutSheets::of(withFigure(puzzle, figureNamed("cat")), settings).value();
            QCOMPARE(laid.sheets.size(), 4); // No sheet holds two of the puzzle's corners.
            std::multiset<int> pieces;
            for (const CutSheet& sheet : laid.sheets) {
                QCOMPARE(sheet.size, laid.sheets.first().size.boundedTo(settings.bed));
                const QRectF printed = sheet.trim + QMarginsF(1, 1, 1, 1) * 2.99;
                QVERIFY(QRectF({}, sheet.size).contains(printed));
                QVERIFY(std::ranges::none_of(
                    sheet.marks(), [&](const QPainterPath& mark) { return mark.boundingRect().intersects(printed); }));
                QCOMPARE(sheet.border.size(), 1);
                QCOMPARE(sheet.border.first().currentPosition(), QPointF(sheet.border.first().elementAt(0)));
                QList<QPainterPath> outlines;
                for (const auto& [piece, toSheet] : sheet.pieces) {
                    pieces.insert(piece);
                    outlines << toSheet.map(laid.cut.outline(piece));
                }
                QVERIFY(std::abs(2 * lengthOf(sheet.inner) + lengthOf(sheet.border) - lengthOf(outlines)) < 1);
            }
            QCOMPARE(std::ssize(pieces), laid.cut.count());
            QCOMPARE(std::set(pieces.begin(), pieces.end()).size(), pieces.size());
        }
    }

    void panelsAreTurnedWhereThatSavesOne()
    {
        const Cut squares =
            CutPlan{.size = {500, 500}, .cutSize = GridSize{5, 5}, .style = {squareFamily()}}.cut().value();
        // Rows or columns take six, and 25 squares do not fit into four panels of six.
        QCOMPARE(panelsOf(squares, {300, 200})->size(), 5);
    }

    void coloursRiseInTheOrderOfWorkAndFaceDownNeedsNoSecondFile()
    {
        const Pack pack{.levels = {{.puzzle = jigsawOf("cairo", 12)}}};
        QVERIFY(write(jigsawOf("cairo", 12), {{"engrave-numbers", true}, {"face-down", true}}));
        QCOMPARE(coloursIn(contentOf("cut.svg")), (QStringList{"#000000", "#0000ff", "#ff0000", "#ff00ff"}));
        QVERIFY(contentOf("back.svg").isEmpty());
        QVERIFY(writePack(*formatNamed("svg"), pack, m_folder.filePath("pair/plain.svg"), {}));
        QCOMPARE(coloursIn(contentOf("plain.svg")), (QStringList{"#ff0000", "#ff00ff"}));
        const QJsonObject panels{{"kerf-mm", 0.15}, {"bed-mm", QJsonArray{70, 60}}, {"panels", true}};
        QVERIFY(losses(*formatNamed("dxf"), pack, test::optionsOf("dxf", panels)).last().contains("0.15 mm of play"));
    }

    void theThinnestPartIsANeckOrASliverAndNoCorner()
    {
        const auto box = [](double x, double y, double width, double height) {
            return shapes::united({QPolygonF(QRectF(x, y, width, height))});
        };
        const auto wedge = [](double width) { return shapes::united({QList<QPointF>{{0, 0}, {40, 0}, {40, width}}}); };
        QCOMPARE(thinnestOf(shapes::united(box(0, 0, 20, 20) + box(15, 9, 20, 2) + box(30, 0, 20, 20))), 2);
        QCOMPARE(thinnestOf(shapes::subtracted(box(0, 0, 30, 30), box(3, 10, 10, 10))), 3); // Beside a hole.
        QCOMPARE(thinnestOf(shapes::subtracted(box(0, 0, 30, 30), box(14, -1, 1, 15))), 0); // A slit is no part.
        QCOMPARE(thinnestOf(shapes::united(box(0, 0, 30, 30) + box(10, 29, 1, 2))), 0);     // Nor is a bump.
        QCOMPARE(thinnestOf(wedge(25)), 0);
        QVERIFY(thinnestOf(wedge(5)) > 0 && thinnestOf(wedge(5)) < 1);

        JigsawPuzzle puzzle = jigsawOf("classic", 24);
        const Cut plain = puzzle.cutPlan().cut().value();
        QVERIFY(std::abs(Making::of(plain, 400).thinnestPart->length() / *plain.thinnestNeck() - 1) < 0.05);
        const Shape dumbbell = shapes::united(box(-50, -20, 40, 40) + box(-15, -1, 30, 2) + box(10, -20, 40, 40));
        puzzle.shaping.figures = {{shapes::mapped(dumbbell, QTransform::fromScale(0.01, 0.01)), {0.5, 0.33}, 0.25}};
        const Making making = Making::of(puzzle.cutPlan().cut().value(), 400);
        QVERIFY(std::ranges::any_of(making.weakParts, [&](const QLineF& part) {
            return plane::length(part.center() - QPointF(300, 198)) < 16 && std::abs(part.length() - 3) < 0.3;
        }));
    }

    void aSecondExportLeavesNoCutFileOfTheFirst()
    {
        QVERIFY(write(jigsawOf("cairo", 12),
                      {{"kerf-mm", 0.2}, {"bed-mm", QJsonArray{90, 80}}, {"engrave-numbers", true}}));
        QVERIFY(!contentOf("back-2.svg").isEmpty());
        QVERIFY(writePack(*formatNamed("print-and-cut"), {.levels = {{.puzzle = jigsawOf("cairo", 12)}}},
                          m_folder.filePath("pair"), {}));
        QCOMPARE(QDir(m_folder.filePath("pair")).entryList(QDir::Files),
                 (QStringList{"cut.dxf", "cut.svg", "print.pdf", "sheets.json"}));
    }

    void warnsOfWhatIsTooBlurredThinOrSmall()
    {
        const Cut cut = cutOf({3000, 2000}, {12, 10});
        QCOMPARE(Making::of(cut, 300).dotsPerInch(), 254);
        QCOMPARE(Making::of(cut, 400).warnings(), QStringList());
        QCOMPARE(Making::of(cut, 1000).warnings().size(), 1);
        QCOMPARE(Making::of(cut, 60).warnings().size(), 2);
    }

    void warnsOfLettersThatLoseTheirHoles()
    {
        JigsawPuzzle puzzle = withFigure(jigsawOf("classic", 12), silhouetteOfLetters("Bob").value());
        puzzle.shaping.figures.first().size /= 4;
        puzzle.leastNeck = 3;
        QCOMPARE(cuttingWarnings(puzzle, {}).filter("hole").size(), 1);
    }

    void aShapedLevelIsStoredWholeAndGoesIntoEveryExport()
    {
        JigsawPuzzle puzzle = withFigure(jigsawOf("contour", 30, Outline::Drawn), silhouetteOfLetters("Jo").value());
        puzzle.shaping.rings = figureNamed("heart");
        puzzle.shaping.kept = {{QList<QPointF>{{0.4, 0.3}, {0.45, 0.31}}, 0.03}};
        puzzle.shaping.flips << QPointF(0.5, 0.5);
        puzzle.shaping.corners = {{{0.6, 0.2}, {0.61, 0.22}}};
        puzzle.leastNeck = 1.5;
        for (const char* format : {"pack", "pdf", "svg", "dxf", "palapeli", "pieces", "html", "site", "png"}) {
            QVERIFY2(formatNamed(format) && writePack(*formatNamed(format), {.levels = {{.puzzle = puzzle}}},
                                                      m_folder.filePath(format), {}),
                     format);
        }
        QVERIFY(readPack(m_folder.filePath("pack"))->pack.levels.first().puzzle == Puzzle(puzzle));
        QCOMPARE(qRound(QImage(m_folder.filePath("pieces/piece-00.png")).dotsPerMeterX() * 0.09), 600);
    }
};

QTEST_MAIN(PrintAndCutTest)
#include "print_and_cut_test.moc"
