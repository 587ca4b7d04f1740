#include "core/formats/common/file_io.h"
#include "editor/levels/level_list.h"
#include "editor/window/storage/document_file.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QImageReader>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTest>
#include <QTimer>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QString textOf(const QAction* action)
{
    return action->text().remove('&');
}

void clickItem(QMenu* menu, const QString& text)
{
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, textOf);
    QVERIFY2(found != actions.end() && (*found)->isVisible(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

/// Opens Share in the context menu of a level, and clicks `choice` if there is one. Gives all that was offered.
QStringList share(EditorRig& rig, int row, const QString& choice = {})
{
    activate(rig.window());
    const auto* list = rig.find<LevelList>();
    const QPoint place = list->visualRect(list->model()->index(row, 0)).center();
    clickMouse(list->viewport(), place);
    QStringList offered;
    QTimer::singleShot(0, [&] {
        auto* context = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(context);
        clickItem(context, "Share");
        auto* menu = rig.find<QMenu>("share");
        QTRY_VERIFY(menu->isVisible());
        for (const QAction* action : menu->actions()) {
            if (action->isVisible() && !action->isSeparator()) {
                offered << textOf(action);
            }
        }
        choice.isEmpty() ? void(context->close()) : clickItem(menu, choice);
    });
    QContextMenuEvent request(QContextMenuEvent::Mouse, place, list->viewport()->mapToGlobal(place));
    QApplication::sendEvent(list->viewport(), &request);
    return offered;
}

void onAddressDialog(const QString& address)
{
    onDialog("QDialog", [address](QWidget& dialog) {
        typeText("no address");
        pressKeys({"Return"});
        QVERIFY(dialog.isVisible());
        pressKeys({"Ctrl+A"});
        typeText(address);
        pressKeys({"Return"});
    });
}

QString copied()
{
    return QGuiApplication::clipboard()->text();
}

const QStringList twoBoards{"#####|#@$.#|#####", "######|#.-$@#|######"};

} // namespace

class ShareMenuTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatFitsTheKindIsOffered()
    {
        EditorRig rig(twoBoards);
        rig.document().addLevels("Add", {Level{.puzzle = SwapPuzzle{{photoOf(busyImage({300, 240}))}}}});
        const int picture = rig.document().currentRow();
        QCOMPARE(share(rig, picture, "Copy Picture"), (QStringList{"Copy Picture", "Embed in Your Site…"}));
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(300, 240));
        QCOMPARE(share(rig, 0, "Copy Picture").size(), 7);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(5 * 64, 3 * 64));
    }

    void aPostIsPastedBack()
    {
        EditorRig rig(twoBoards);
        share(rig, 1, "Copy Board");
        QCOMPARE(copied(), "######\n#. $@#\n######\n");
        share(rig, 1, "Copy for a Forum");
        QVERIFY(!rig.document().isModified());
        activate(rig.window());
        pressKeys({"Ctrl+V"});
        QCOMPARE(rig.document().currentRow(), 2);
        QCOMPARE(rig.document().currentLevel()->title, "B");
        QCOMPARE(rig.board(), twoBoards[1]);
        QCOMPARE(rig.puzzle().solutions.value(0).moves, "LL");
    }

    void theAddressIsAskedOnceAndCanBeChanged()
    {
        EditorRig rig(twoBoards);
        onAddressDialog("example.org/play.html");
        share(rig, 0, "Copy Link to Play");
        const QString first = copied();
        QVERIFY(first.startsWith("https://example.org/play.html#level=1."));
        share(rig, 1, "Copy Link to Play");
        const QString second = copied();
        QVERIFY(second.startsWith("https://example.org/play.html#level=1.") && second != first);
        onAddressDialog("example.net/");
        QVERIFY(clickButton(rig.window(), "Change Address…"));
        QCOMPARE(copied(), QString(second).replace("org/play.html", "net/"));
    }

    void aSolutionIsSavedOrItsLackIsTold()
    {
        EditorRig rig(twoBoards + QStringList{"#####|#$@.#|#####"});
        onFileDialog(rig.filePath("b"));
        share(rig, 1, "Save Solution as GIF…");
        QCOMPARE(QImageReader(rig.filePath("b.gif")).imageCount(), 3);
        QVERIFY(rig.banners().contains("Saved b.gif."));
        share(rig, 2, "Save Solution as GIF…");
        QVERIFY(rig.banners().contains("no solution to show"));
    }

    void aLevelIsExportedWithItsSnippet()
    {
        EditorRig rig(twoBoards);
        onFileDialog(rig.filePath("my level.html"));
        QTimer copier;
        copier.callOnTimeout([] {
            const QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY(!dialog || !dialog->findChild<QPlainTextEdit*>() || clickButton(*dialog, "Copy"));
        });
        copier.start(10);
        share(rig, 1, "Embed in Your Site…");
        QVERIFY(copied().startsWith("<iframe src=\"my%20level.html#embed=1\" title=\"B\""));
        const QByteArray page = readFile(rig.filePath("my level.html"), 1 << 24).value();
        QVERIFY(page.contains("#.-$@#") && !page.contains("#@$.#"));
    }

    void theOpenFileIsNeverWrittenOver()
    {
        EditorRig rig;
        const QString path = rig.filePath("levels.sok");
        const QByteArray content = "#####\n#@$.#\n#####\n";
        QVERIFY(writeFile(path, content));
        rig.window().file().open(path);
        for (const QString choice : {"Embed in Your Site…", "Save Solution as GIF…"}) {
            QString said;
            onFileDialog(path);
            onDialog("QMessageBox", [&said](QWidget& question) {
                QVERIFY(clickButton(question, "Yes"));
                onDialog("QMessageBox", [&said](QWidget& failure) {
                    said = qobject_cast<QMessageBox*>(&failure)->text();
                    failure.close();
                });
            });
            share(rig, 0, choice);
            QVERIFY2(said.contains("the file that you are working on"), qPrintable(said));
            QCOMPARE(readFile(path, 1 << 20).value(), content);
        }
    }
};

QTEST_MAIN(ShareMenuTest)
#include "share_menu_test.moc"
