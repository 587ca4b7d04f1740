#include "player/party/party_actions.h"

#include "player/party/party_window.h"
#include "player/party/past_parties.h"
#include "player/party/seat_window.h"
#include "player/ui/progress.h"
#include "player/ui/widgets.h"

#include <QInputDialog>
#include <QMenu>
#include <QUrl>

namespace puzzlewright {

PartyActions::PartyActions(QWidget& window, std::function<Pack()> pack)
    : QObject(&window)
    , m_window(window)
    , m_pack(std::move(pack))
    , m_menu(new QMenu(tr("&Party"), &window))
{
    const auto add = [this](const char* icon, const QString& text, const QList<QKeySequence>& keys, auto command) {
        QAction* action = makeAction(m_menu, icon, text, keys);
        connect(action, &QAction::triggered, this, command);
        return action;
    };
    m_forPack << add("party", tr("&Host a Party"), {}, [this] { host(m_pack(), party::Venue::Phones, Age::Latest); })
              << add("play-here", tr("&Event Mode…"), {Qt::Key_F11}, [this] { startEventMode(); })
              << add("", tr("Event Mode for &Another Host…"), {}, [this] { joinAsSeat(); });
    m_menu->addSeparator();
    add("ranking", tr("&Past Parties…"), {}, [this] { choosePastParty(); });
    setHasPack(false);
}

PartyActions::~PartyActions()
{
    delete m_party;
}

void PartyActions::offerPlaytests()
{
    QAction* action = makeAction(m_menu, {}, tr("Host a Play&test"));
    m_menu->insertAction(m_forPack[1], action);
    action->setEnabled(hostAction()->isEnabled());
    m_forPack << action;
    connect(action, &QAction::triggered, this, [this] { host(m_pack(), party::Venue::Playtest, Age::Latest); });
}

void PartyActions::setHasPack(bool hasPack)
{
    for (QAction* action : std::as_const(m_forPack)) {
        action->setEnabled(hasPack);
    }
}

bool PartyActions::makeRoom()
{
    if (m_party && !m_party->close()) {
        return false;
    }
    delete m_party; // Now, for its port and its lock.
    return true;
}

PartyWindow* PartyActions::host(Pack pack, party::Venue venue, Age age)
{
    using namespace party;
    if (pack.details.title.trimmed().isEmpty()) {
        pack.details.title = venue == Venue::Playtest ? tr("Playtest") : tr("Puzzle Party");
    }
    const auto isOfPack = [&](const Monitor&) {
        return std::ranges::equal(pack.levels, m_party->server().pack().levels, {}, &Level::key, &Level::key);
    };
    if (age == Age::Latest && m_party && (venue == Venue::Playtest) == (m_venue == Venue::Playtest) &&
        runWithProgress(&m_window, tr("Preparing the party…"), isOfPack).value_or(false)) {
        if (venue != Venue::OneSeat) {
            m_venue = venue;
            m_party->listen();
        }
        m_party->raise();
        m_party->activateWindow();
        return m_party;
    }
    FoundParty found;
    PartyWindow* window = open(
        [&](const Monitor& monitor) {
            const auto fresh = [](const PartyFolder& folder) { return FoundParty{folder}; };
            return (age == Age::New ? makeParty(usualPartiesPath(), pack, venue, monitor).map(fresh)
                                    : partyFor(usualPartiesPath(), pack, venue, Finished::Leave, monitor))
                .map([&found](const FoundParty& party) { return found = party; });
        },
        venue);
    if (window && found.goesOn) {
        window->announceReturn();
    } else if (const std::optional<PastParty>& unfinished = found.unfinished; window && unfinished) {
        window->mentionUnfinished(unfinished->settings);
        connect(
            window, &PartyWindow::unfinishedRequested, this, [this, past = *unfinished] { reopen(past); },
            Qt::QueuedConnection);
    }
    return window;
}

PartyWindow* PartyActions::open(const std::function<Result<party::FoundParty>(const Monitor&)>& find,
                                party::Venue venue)
{
    if (!makeRoom()) {
        return nullptr;
    }
    auto server = runWithProgress(&m_window, tr("Preparing the party…"), [&](const Monitor& monitor) {
        return find(monitor).and_then([](const party::FoundParty& found) { return party::PartyServer::open(found); });
    });
    if (server && !*server) {
        showFailure(&m_window, tr("The party could not be opened."), server->error().text());
    } else if (server) {
        m_party = new PartyWindow(std::move(**server));
        m_venue = m_party->server().isPlaytest() ? party::Venue::Playtest : venue;
        connect(m_party, &PartyWindow::playedOn, this,
                [this] { emit playedOn(m_party->server().folder(), m_party->server().pack()); });
        connect(
            m_party, &PartyWindow::newPartyRequested, this,
            [this] { host(m_party->server().pack(), m_venue, Age::New); }, Qt::QueuedConnection);
        if (venue != party::Venue::OneSeat) {
            m_party->listen();
        }
        m_party->show();
    }
    return m_party;
}

void PartyActions::startEventMode()
{
    // Rounds are fixed once they are opened, so a new party waits for the organiser to choose them.
    const QPointer<PartyWindow> running = m_party;
    if (PartyWindow* window = host(m_pack(), party::Venue::OneSeat, Age::Latest); window && window == running) {
        window->offerSeat();
    }
}

void PartyActions::dedicateToEvent()
{
    if (PartyWindow* window = host(m_pack(), party::Venue::OneSeat, Age::Latest)) {
        const SeatWindow* seat = window->takeSeat(SeatWindow::unspentCode());
        connect(seat, &SeatWindow::left, window, &QWidget::close, Qt::QueuedConnection);
        connect(seat, &SeatWindow::left, &m_window, &QWidget::close, Qt::QueuedConnection);
    }
}

void PartyActions::choosePastParty()
{
    const auto parties = runWithProgress(&m_window, tr("Looking for parties…"),
                                         [](const Monitor&) { return party::partiesIn(party::usualPartiesPath()); });
    if (PastParties dialog(parties.value_or(QList<party::PastParty>()), &m_window);
        parties && dialog.exec() == QDialog::Accepted) {
        reopen(dialog.chosen());
    }
}

void PartyActions::reopen(const party::PastParty& past)
{
    open([&past](const Monitor&) { return party::FoundParty{past.folder}; },
         past.isOver || past.port == 0 ? party::Venue::OneSeat : party::Venue::Phones);
}

void PartyActions::joinAsSeat()
{
    const QString typed = QInputDialog::getText(&m_window, tr("Event Mode"),
                                                tr("Guests play here in turn, and their results go to a party that "
                                                   "another computer hosts.\nThe address on its screen:"))
                              .trimmed();
    const QUrl address(typed.contains("://") ? typed : "http://" + typed);
    if (typed.isEmpty()) {
        return;
    }
    if (address.host().isEmpty()) {
        showFailure(&m_window, tr("That is not an address."), typed);
    } else if (const auto code = SeatWindow::askCode(&m_window)) {
        auto* seat = new SeatWindow(m_pack(), *code, [address](const QByteArray& token, QObject* parent) {
            return PartyLink::overNetwork(address, token, parent);
        });
        connect(this, &QObject::destroyed, seat, [seat] { delete seat; });
        seat->showFullScreen();
    }
}

} // namespace puzzlewright
