#include "editor/manual/manual_window.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// The page that F1 opens over the window, as a link. Empty if the page lacks the heading.
QString pageOfF1(QWidget& window)
{
    activate(window);
    pressKeys(Qt::Key_F1);
    auto* manual = window.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual || !manual->isVisible()) {
        return {};
    }
    const auto* browser = manual->findChild<QTextBrowser*>();
    const QUrl source = browser->source();
    const bool isThere = !browser->document()->isEmpty() &&
                         (!source.hasFragment() || browser->toHtml().contains("name=\"" + source.fragment() + '"'));
    manual->close();
    activate(window);
    return isThere ? source.toString().section(u'/', -1) : QString();
}

QList<QTextCharFormat> formatsIn(const QTextDocument& page)
{
    QList<QTextCharFormat> formats;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats << range.format;
        }
    }
    return formats;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void f1OpensThePageForWhatIsOnScreen()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        QCOMPARE(pageOfF1(rig.window()), "sokoban-editor.md");
        rig.showTab("Assist");
        QCOMPARE(pageOfF1(rig.window()), "assist.md");
        pressKeys({"F5"});
        QCOMPARE(pageOfF1(rig.window()), "sokoban-editor.md#play-testing");
        pressKeys({"Esc, F4"});
        QCOMPARE(pageOfF1(rig.window()), "intent.md#the-overview");
        pressKeys({"F4"});
        for (const auto& [keys, page] :
             {std::pair("Ctrl+Shift+E", "publishing.md"), {"Ctrl+H", "intent.md#versions"}}) {
            QString found;
            onDialog("QDialog", [&found](QWidget& dialog) {
                found = pageOfF1(dialog);
                dialog.close();
            });
            activate(rig.window());
            pressKeys({keys});
            QTRY_COMPARE(found, page);
        }
    }

    void everyLinkAndPictureLeadsSomewhere()
    {
        const QList<ManualPage> contents = manualContents();
        QVERIFY(contents.size() > 10);
        ManualWindow manual(contents, nullptr);
        const auto* browser = manual.findChild<QTextBrowser*>();
        QSet<QUrl> links;
        QSet<QUrl> places;
        int pictures = 0;
        for (const QString& name : QDir(":/manual/docs").entryList(QDir::Files)) {
            const QUrl address = manualAddress(name);
            manual.showPage(address);
            places << address;
            for (const QTextCharFormat& format : formatsIn(*browser->document())) {
                for (const QString& anchor : format.anchorNames()) {
                    places << address.resolved(QUrl(u'#' + anchor));
                }
                if (const QString link = format.anchorHref(); !link.isEmpty() && QUrl(link).isRelative()) {
                    links << address.resolved(link);
                }
                if (format.isImageFormat()) {
                    const QString file = format.toImageFormat().name();
                    const auto image =
                        browser->document()->resource(QTextDocument::ImageResource, file).value<QImage>();
                    QVERIFY2(!image.isNull() && image.width() < browser->viewport()->width(), qPrintable(file));
                    ++pictures;
                }
            }
        }
        QVERIFY(links.size() > 20 && pictures > 5);
        const QSet<QUrl> dead = links - places;
        QVERIFY2(dead.isEmpty(), qPrintable(QUrl::toStringList(dead.values()).join(u' ')));
    }

    void aLinkGoesToItsHeadingAndBackReturns()
    {
        ManualWindow manual(manualContents(), nullptr);
        manual.showPage(manualAddress("assist.md"));
        activate(manual);
        auto* browser = manual.findChild<QTextBrowser*>();
        QTextCursor link = browser->document()->find("overview");
        while (!link.isNull() && link.charFormat().anchorHref() != "intent.md#the-overview") {
            link = browser->document()->find("overview", link);
        }
        link.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, 2);
        link.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, 4);
        browser->setTextCursor(link);
        const int left = browser->verticalScrollBar()->value();
        clickMouse(browser->viewport(), browser->cursorRect().center());
        QCOMPARE(browser->source(), manualAddress("intent.md#the-overview"));
        QVERIFY(manual.findChild<QListWidget*>()->currentItem()->text().startsWith("Intent"));
        const QTextCursor heading = browser->document()->find(QRegularExpression("^The overview$"));
        QVERIFY(browser->viewport()->rect().contains(browser->cursorRect(heading).center()));

        QVERIFY(clickButton(manual, "Back"));
        QCOMPARE(browser->source(), manualAddress("assist.md"));
        QVERIFY(left > 0 && browser->verticalScrollBar()->value() == left);
        pressKeys({"Ctrl+F"});
        typeText("night shift");
        pressKeys({"Return"});
        QCOMPARE(browser->textCursor().selectedText(), "Night Shift");
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
