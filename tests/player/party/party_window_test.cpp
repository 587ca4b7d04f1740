#include "core/formats/common/file_io.h"
#include "player/party/party_window.h"
#include "tests/player/party/player_rig.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QTreeWidgetItem* rowOf(const QWidget& window, const QString& name)
{
    return window.findChild<QTreeWidget*>()->findItems(name, Qt::MatchExactly).value(0);
}

bool choosesGuest(const QWidget& window, const QString& name)
{
    const bool isListed = QTest::qWaitFor([&] { return rowOf(window, name) != nullptr; });
    if (const auto* list = window.findChild<QTreeWidget*>(); isListed) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        clickMouse(list->viewport(), list->visualItemRect(rowOf(window, name)).center());
    }
    return isListed;
}

/// By the address that the window shows.
std::unique_ptr<SocketClient> guestOf(const QWidget& window, int number, const QString& name, const QString& team = {})
{
    const auto* address = window.findChild<QLabel*>("address");
    std::ignore = QTest::qWaitFor([&] { return address->isVisible(); });
    auto guest = std::make_unique<SocketClient>("http://" + address->text() + '/', "guest", tokenOf(number));
    if (QTest::qWaitFor([&] { return guest->state().isObject(); }) && !name.isEmpty()) {
        guest->say("join", {{"name", name}, {"team", team}});
        std::ignore = QTest::qWaitFor([&] { return guest->state()["guest"].isObject(); });
    }
    return guest;
}

void retype(QWidget* field, const QString& text)
{
    clickMouse(field, {10, field->height() / 2});
    pressKeys(QKeySequence::SelectAll);
    typeText(text);
}

void confirm(const QString& answer)
{
    onDialog("QMessageBox", [answer](const QWidget& dialog) { QVERIFY(clickButton(dialog, answer)); });
}

} // namespace

class PartyWindowTest : public QObject {
    Q_OBJECT

public slots:
    void browse(const QUrl& url) { m_browsed = url; }

private slots:
    void oneClickHostsAnEveningThatCanBeReopened()
    {
        Pack pack = partyPack();
        pack.levels.resize(1);
        PlayerRig rig(pack);
        pressKeys({"Esc"}); // Its only level opens at once.
        QVERIFY(clickButton(rig.window, "Host a Party"));
        QPointer window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        const auto guest = guestOf(*window, 0, "<b>Bold</b>");
        QTRY_VERIFY(rowOf(*window, "<b>Bold</b>"));
        QVERIFY(clickButton(*window, "Open Round 1") && clickButton(*window, "Start the Round"));
        QTRY_VERIFY_WITH_TIMEOUT(guest->last("game").isObject(), 20'000);
        QVERIFY(clickButton(*window, "Pause"));
        QTRY_VERIFY(guest->state()["isPaused"].toBool());
        QVERIFY(clickButton(*window, "Resume"));
        QTRY_VERIFY(!guest->state()["isPaused"].toBool());
        guest->win(pack.levels[0].puzzle);
        QTRY_VERIFY(rowOf(*window, "<b>Bold</b>")->text(3) == "1000");
        QVERIFY(clickButton(*window, "Show the Podium"));
        QTRY_VERIFY(textIn(*window).contains("The party is over"));
        window->close();
        QTRY_VERIFY(!window && guest->isDropped());

        onDialog("puzzlewright::PastParties", [](const QWidget& dialog) { QVERIFY(clickButton(dialog, "Open")); });
        rig.choose(Qt::Key_P);
        window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        QTRY_VERIFY(rowOf(*window, "<b>Bold</b>"));
        onFileDialog(rig.filePath("results.csv"));
        QVERIFY(clickButton(*window, "Export Results…"));
        QTRY_VERIFY(
            readFile(rig.filePath("results.csv"), 9999).value_or("").contains("1,\"<b>Bold</b>\",\"\",1000,1,"));
    }

    void anEditedPackOffersItsUnfinishedParty()
    {
        Pack pack = partyPack();
        PlayerRig rig(pack);
        rig.choose(Qt::Key_H);
        QPointer window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        const auto guest = guestOf(*window, 0, "Patient");
        QTRY_VERIFY(rowOf(*window, "Patient"));
        confirm("Stop Hosting");
        window->close();
        pack.levels.removeLast();
        rig.open(pack);
        rig.choose(Qt::Key_H);
        window = windowThatComes<PartyWindow>();
        QVERIFY(window && clickButton(*window, "Go On with That One"));
        QTRY_VERIFY(!window);
        window = windowThatComes<PartyWindow>();
        QTRY_VERIFY(rowOf(*window, "Patient"));
    }

    void theProjectorIsAPageOnWhichAClickerGoesOn_data()
    {
        QTest::addColumn<Qt::Key>("entry");
        QTest::addColumn<QString>("headline");
        QTest::newRow("a party") << Qt::Key_H << "Round 1 of 3";
        QTest::newRow("Event Mode, which listens nowhere") << Qt::Key_E << "Rounds 1 to 3 of 3";
    }

    void theProjectorIsAPageOnWhichAClickerGoesOn()
    {
        const QFETCH(Qt::Key, entry);
        const QFETCH(QString, headline);
        PlayerRig rig(partyPack());
        rig.choose(entry);
        const auto* window = windowThatComes<PartyWindow>();
        m_browsed.clear();
        QDesktopServices::setUrlHandler("http", this, "browse");
        pressKeys(Qt::Key_F5);
        QDesktopServices::unsetUrlHandler("http");
        QVERIFY(window && m_browsed.host() == "127.0.0.1" && m_browsed.path() == "/screen");
        SocketClient screen("http://" + m_browsed.authority() + '/', "screen", m_browsed.fragment());
        QTRY_VERIFY(screen.state()["mayStep"].toBool());
        screen.next();
        QTRY_VERIFY(textIn(*window).contains(headline));
    }

    void anEventThatWasOpenedToPhonesStaysAParty()
    {
        PlayerRig rig(partyPack());
        rig.choose(Qt::Key_E);
        QPointer window = windowThatComes<PartyWindow>();
        rig.choose(Qt::Key_H);
        QVERIFY(window);
        const auto guest = guestOf(*window, 0, "Patient");
        QTRY_VERIFY(rowOf(*window, "Patient"));
        delete window;
        rig.choose(Qt::Key_H);
        window = windowThatComes<PartyWindow>();
        QTRY_VERIFY(window && rowOf(*window, "Patient"));
        QVERIFY(!textIn(*window).contains("drafts"));

        delete window;
        rig.choose(Qt::Key_E);
        window = windowThatComes<PartyWindow>();
        rig.choose(Qt::Key_H);
        QVERIFY(window && clickButton(*window, "New Party"));
        QTRY_VERIFY(!window);
        window = windowThatComes<PartyWindow>();
        QTRY_VERIFY(window && textIn(*window).contains("Guests join at"));
    }

    void aDamagedPartyIsNamed()
    {
        PlayerRig rig(partyPack());
        const auto folder = party::makeParty(party::usualPartiesPath(), partyPack(), party::Venue::Phones);
        QVERIFY(folder && writeFile(folder->recordPath(), "No database"));
        onDialog("puzzlewright::PastParties", [](QWidget& dialog) {
            const QString remark = dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(3);
            dialog.close();
            QCOMPARE(remark, "Damaged");
        });
        rig.choose(Qt::Key_P);
        rig.choose(Qt::Key_H);
        const auto* window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        QTRY_VERIFY(textIn(*window).contains("cannot be read"));
    }

    void theOrganiserPlansRoundsAndMindsTheDoor()
    {
        PlayerRig rig(partyPack());
        rig.choose(Qt::Key_H);
        auto* window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        const auto early = guestOf(*window, 0, "Early");
        auto* teams = window->findChild<QLineEdit*>("teams");
        retype(teams, "Rde, , Blue");
        QVERIFY(clickButton(*window, "Hints") && clickButton(*window, "Add a Round"));
        QTRY_COMPARE(early->state()["roundCount"].toInt(), 4);
        QTRY_COMPARE(teams->text(), "Rde, Blue");

        QVERIFY(clickButton(*window, "Approve names"));
        const auto rude = guestOf(*window, 1, "Rude", "Rde");
        QVERIFY(choosesGuest(*window, "Rude") && textIn(*window).contains("Names to approve: Rude"));
        answerWithName("Polite");
        pressKeys(Qt::Key_F2);
        const auto own = [&rude](const char* field) { return rude->state()["guest"][field].toString(); };
        QTRY_COMPARE(own("name"), "Polite");
        activate(*window);
        retype(teams, "Red, Blue");
        QVERIFY(clickButton(*window, "Let All In"));
        QTRY_VERIFY(own("status") == "admitted" && own("team") == "Red");
        confirm("Remove");
        QVERIFY(choosesGuest(*window, "Polite") && clickButton(*window, "Remove"));
        QTRY_COMPARE(own("status"), "removed");
        QVERIFY(clickButton(*window, "Let Back In") && clickButton(*window, "The door is open"));
        QTRY_VERIFY(own("status") == "admitted" && rude->state()["isDoorOpen"] == false);

        const auto returning = guestOf(*window, 2, {});
        returning->say("claim", {{"name", "Polite"}, {"code", ""}});
        QVERIFY(clickButton(*window, "Allow"));
        QTRY_COMPARE(returning->state()["guest"]["name"].toString(), "Polite");

        QVERIFY(clickButton(*window, "Open Round 1") && clickButton(*window, "Start the Round"));
        auto* next = window->findChild<QPushButton*>("next");
        clickMouse(next, next->rect().center()); // The second half of a double click.
        QTRY_COMPARE(early->state()["phase"].toString(), "playing");
        QCOMPARE(early->state()["rounds"][0]["aids"].toArray(), QJsonArray{"hint"});
        confirm("Cancel");
        QVERIFY(clickButton(*window, "End the Round"));
        QCOMPARE(early->state()["phase"].toString(), "playing");
        confirm("Redo");
        QVERIFY(clickButton(*window, "Redo the Round…"));
        QTRY_COMPARE(early->state()["phase"].toString(), "lobby");
    }

private:
    QUrl m_browsed;
};

QTEST_MAIN(PartyWindowTest)
#include "party_window_test.moc"
