#include "core/formats/laser/cut_paths.h"
#include "tests/core/formats/format_checks.h"
#include "tests/support/boards.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"
#include "tests/support/svg_paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class PictureExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QImage m_image = busyImage({300, 200});

    [[nodiscard]] Level jigsaw(const CutFamily* shape = classicFamily()) const
    {
        return {.title = "A\\B\n[Job]", .puzzle = JigsawPuzzle{{photoOf(m_image)}, GridSize{3, 2}, {shape}}};
    }

    [[nodiscard]] Result<void> write(const QString& format, const QList<Level>& levels,
                                     const QJsonObject& options = {}) const
    {
        return writePack(*formatNamed(format), {.levels = levels}, m_folder.filePath(format),
                         optionsOf(format, options));
    }

    [[nodiscard]] QString textOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    [[nodiscard]] QString run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    [[nodiscard]] QImage joined(const QList<std::pair<QString, QPoint>>& pieces) const
    {
        QImage image(m_image.size(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        for (const auto& [name, position] : pieces) {
            painter.drawImage(position, QImage(m_folder.filePath(name)));
        }
        return image;
    }

private slots:
    void piecesGiveBackThePicture()
    {
        QVERIFY(write("pieces", {jigsaw()}));
        const QJsonObject index = QJsonDocument::fromJson(textOf("pieces/pieces.json").toUtf8()).object();
        QCOMPARE(QSize(index["width"].toInt(), index["height"].toInt()), m_image.size());
        QList<std::pair<QString, QPoint>> pieces;
        for (const auto& item : index["pieces"].toArray()) {
            const QJsonObject piece = item.toObject();
            pieces.append({"pieces/" + piece["file"].toString(), {piece["x"].toInt(), piece["y"].toInt()}});
        }
        QCOMPARE(pieces.size(), 6);
        QCOMPARE(joined(pieces), m_image);
    }

    void palapeliFileHoldsPiecesAndRelations()
    {
        if (maySkipWithout("tar")) {
            QSKIP("tar is not installed.");
        }
        QVERIFY(write("palapeli", {jigsaw()}));
        QVERIFY(run("tar", {"-xvzf", "palapeli"}).contains("image.jpg"));
        const QString manifest = textOf("pala.desktop");
        QVERIFY(manifest.contains("\nName=A\\\\B\\n[Job]\n"));
        QVERIFY(manifest.endsWith("[Relations]\n0=0,1\n1=0,3\n2=1,2\n3=1,4\n4=2,5\n5=3,4\n6=4,5\n"));
        QList<std::pair<QString, QPoint>> pieces;
        const QString offsets = manifest.section("[PieceOffsets]", 1).section('[', 0, 0);
        for (const auto& line : QRegularExpression(R"((\d+)=(\d+),(\d+))").globalMatch(offsets)) {
            pieces.append({line.captured(1) + ".png", {line.captured(2).toInt(), line.captured(3).toInt()}});
        }
        QCOMPARE(joined(pieces), m_image);
    }

    void cutPathsHoldEachEdgeOnce()
    {
        QVERIFY(write("svg", {jigsaw(squareFamily())}, {{"width-mm", 30}, {"line-width-mm", 0.02}}));
        const QString svg = textOf("svg");
        QVERIFY(svg.contains(R"(width="30mm" height="20mm" viewBox="0 0 30 20")") &&
                svg.contains(R"(stroke-width="0.02")"));
        QStringList paths;
        for (const auto& path : QRegularExpression(" d=\"(.*)\"").globalMatch(svg)) {
            paths << path.captured(1);
        }
        QCOMPARE(paths, (QStringList{"M10,0L10,10L10,20", "M20,20L20,10L20,0", "M30,10L20,10L10,10L0,10",
                                     "M0,0L30,0L30,20L0,20L0,0Z"}));
    }

    void kerfGrowsPiecesAndPartsThem()
    {
        QVERIFY(write("svg", {jigsaw(squareFamily())}, {{"width-mm", 30}, {"kerf-mm", 0.2}}));
        QCOMPARE(textOf("svg").count("Z\""), 6);
        QCOMPARE(sizesOfPaths(textOf("svg")), QStringList(6, "10.20 10.20"));
        QVERIFY(write("svg", {jigsaw()}, {{"width-mm", 30}, {"kerf-mm", 1}}).error().message.contains("too wide"));
    }

    void aPdfHoldsAPhotoOnceHoweverOftenItIsUsed()
    {
        QVERIFY(write("pdf", QList<Level>(5, jigsaw())));
        QCOMPARE(textOf("pdf").count("/Subtype /Image"), 1);
    }

    void pdfIsTrueToScaleAndEndsWithSolutions()
    {
        if (maySkipWithout("pdftotext")) {
            QSKIP("Poppler's tools are not installed.");
        }
        const Level board{
            .title = "Corridor", .author = "Ann Other", .puzzle = SokobanPuzzle{boardOf("######|#@ $.#|######")}};
        QVERIFY(write("pdf", {jigsaw(), board}, {{"width-mm", 127}}));
        const QStringList pages = run("pdftotext", {"pdf", "-"}).simplified().split("Solutions");
        QVERIFY(pages.first().contains("Corridor") && pages.first().contains("127.0 × 84.7 mm"));
        QVERIFY(pages.first().contains("Ann Other"));
        QVERIFY(pages.last().contains("rR"));
        // 300 pixels over five inches.
        QVERIFY(run("pdfimages", {"-list", "pdf"}).contains(QRegularExpression(R"( 300 +200 .* 60 +60 )")));

        QVERIFY(write("pdf", {jigsaw()}, {{"paper", "a5"}, {"width-mm", 360}}));
        QVERIFY(run("pdfinfo", {"pdf"}).contains(QRegularExpression(R"(Pages: +7\n)"))); // One shows how the six meet.
    }

    void aPdfPrintsTheStoredSolutionElseTheShortest()
    {
        if (maySkipWithout("pdftotext")) {
            QSKIP("Poppler's tools are not installed.");
        }
        const Board hall = boardOf("########|#      #|# @$  .#|#      #|########");
        QVERIFY(write("pdf", {{.puzzle = SokobanPuzzle{hall, {{"Long", "RRurrdLLdlluRRR"}}}}}));
        QVERIFY(run("pdftotext", {"pdf", "-"}).contains("7 push"));
        QVERIFY(write("pdf", {{.puzzle = SokobanPuzzle{hall}}}));
        QVERIFY(run("pdftotext", {"pdf", "-"}).contains("3 push"));
    }

    void aPdfLeavesOutALevelWithoutItsPhoto()
    {
        const QList<Level> levels{{.puzzle = JigsawPuzzle{}}, jigsaw()};
        QVERIFY(losses(*formatNamed("pdf"), {.levels = levels}).value(0).startsWith("1 draft"));
        QVERIFY(write("pdf", levels));
        QCOMPARE(textOf("pdf").count("/Subtype /Image"), 1);
    }

    void refusesACutTooFineForItsPicture()
    {
        Level level = jigsaw();
        std::get<JigsawPuzzle>(level.puzzle).cutSize = GridSize{100, 2};
        for (const char* format : {"pdf", "svg", "palapeli", "pieces"}) {
            const Result<void> written = write(format, {level});
            QVERIFY2(!written && written.error().message.contains("too small"), format);
        }
    }

    void aPhotoOpensAsAPack()
    {
        const QString path = m_folder.filePath("Harbour.PNG");
        QVERIFY(m_image.save(path, "png"));
        const Pack pack = readPack(path)->pack;
        QCOMPARE(pack.levels.first().title, "Harbour");
        QCOMPARE(std::get<JigsawPuzzle>(pack.levels.first().puzzle).cutPlan().grid(), (GridSize{6, 4}));
        QCOMPARE(readPack(path)->pack, pack);
    }
};

QTEST_MAIN(PictureExportTest)
#include "picture_export_test.moc"
