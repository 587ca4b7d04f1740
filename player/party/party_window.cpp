#include "player/party/party_window.h"

#include "core/formats/common/file_io.h"
#include "player/party/guest_list.h"
#include "player/party/invitation_strip.h"
#include "player/party/network_panel.h"
#include "player/party/party_text.h"
#include "player/party/rounds_editor.h"
#include "player/party/seat_window.h"
#include "player/ui/banner.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>
#include <QUrl>

namespace puzzlewright {

PartyWindow::PartyWindow(PartyLink::Server server)
    : m_server(std::move(server))
    , m_link(PartyLink::within(m_server, party::Role::Control, m_server->settings().controlSecret, this))
    , m_round(headingLabel())
    , m_status(plainLabel())
    , m_next(new QPushButton)
    , m_pause(new QPushButton)
    , m_network(new NetworkPanel(m_server))
    , m_news(new Banner)
    , m_notices(new Banner)
    , m_trouble(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_server->pack().details.title.simplified());
    setCentralWidget(new QWidget);
    centralWidget()->setFocusPolicy(Qt::ClickFocus); // So that a click on any button ends what is being typed.
    auto* room = new QVBoxLayout;
    room->addWidget(new InvitationStrip(*m_link, m_server->isPlaytest()));
    room->addWidget(new GuestList(*m_link, m_server->isPlaytest()), 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(createControls());
    columns->addWidget(divider(Qt::Vertical));
    columns->addLayout(room, 1);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* strip : QWidgetList{createTools(), divider(), m_notices, m_news, m_trouble}) {
        layout->addWidget(strip);
    }
    layout->addLayout(columns, 1);

    m_link->on("controls", this, [this](const QJsonObject& controls) { showNotices(controls); });
    connect(m_link, &PartyLink::heard, this, &PartyWindow::showState);
    m_link->on("csv", this, [this](const QJsonObject& csv) {
        saveResults(QByteArray::fromBase64(csv["base64"].toString().toLatin1()));
    });
    connect(m_network, &NetworkPanel::troubleChanged, this, [this](const QString& trouble) {
        m_networkTrouble = trouble;
        m_listeningFor.start();
    });
    auto* clock = new QTimer(this);
    clock->callOnTimeout(this, &PartyWindow::showState);
    clock->start(250);
    auto* news = new QTimer(this);
    news->callOnTimeout(this, [this, told = QJsonArray()]() mutable {
        const QJsonObject state = m_link->last("state");
        if (const QJsonArray now{state["step"], state["live"], state["guestCount"]}; now != told) {
            told = now;
            emit playedOn();
        }
    });
    news->start(2000);
    resize(QSize(1000, 680).boundedTo(screen()->availableSize()));
    showState();
}

PartyWindow::~PartyWindow()
{
    delete m_seat;
}

QWidget* PartyWindow::createTools()
{
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](const char* icon, const QString& text, const QList<QKeySequence>& keys, auto command) {
        bar->addAction(makeAction(this, icon, text, keys));
        connect(bar->actions().constLast(), &QAction::triggered, this, command);
    };
    add("full-screen", tr("Show on Projector"), {Qt::Key_F5}, [this] { project(); });
    add("play-here", tr("Event Mode…"), {Qt::Key_F11}, [this] { offerSeat(); });
    if (!m_server->isPlaytest()) {
        add("export", tr("Export Results…"), {}, [this] { m_link->send("export"); });
    }
    bar->addWidget(spacer());
    add("new", worded(tr("New Party"), tr("New Playtest")), {}, [this] { emit newPartyRequested(); });
    return bar;
}

QWidget* PartyWindow::createControls()
{
    makePrimary(m_next);
    m_next->setObjectName("next");
    m_next->setMinimumHeight(36);
    m_pause->setMinimumHeight(36);
    m_round->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_next, &QPushButton::clicked, this, [this] { awaitsSeat() ? offerSeat() : goOn(); });
    connect(m_pause, &QPushButton::clicked, this,
            [this] { m_link->send("pause", {{"isOn", !m_link->last("state").value("isPaused").toBool()}}); });
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(new RoundsEditor(m_server->pack(), *m_link, m_server->isPlaytest()),
                 worded(tr("Rounds"), tr("Levels")));
    tabs->addTab(m_network, tr("Network"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_next, 1);
    buttons->addWidget(m_pause);
    auto* lead = new QVBoxLayout;
    lead->setContentsMargins(12, 12, 12, 8);
    lead->setSpacing(6);
    lead->addWidget(m_round);
    lead->addWidget(m_status);
    lead->addLayout(buttons);
    auto* controls = new QWidget;
    controls->setFixedWidth(26 * fontMetrics().height());
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    layout->addLayout(lead);
    layout->addWidget(tabs, 1);
    return controls;
}

void PartyWindow::listen()
{
    if (!m_network->isListening()) {
        m_network->listen();
    }
}

void PartyWindow::announceReturn()
{
    m_news->showMessage(Tone::Neutral, worded(tr("The party of %1 goes on."), tr("The playtest of %1 goes on."))
                                           .arg(locale().toString(m_server->settings().begun, QLocale::ShortFormat)));
    m_news->offer(worded(tr("New Party"), tr("New Playtest")), [this] { emit newPartyRequested(); });
    m_news->offerDismiss();
}

void PartyWindow::mentionUnfinished(const party::PartySettings& earlier)
{
    m_news->showMessage(
        Tone::Warning,
        worded(tr("This is a new party. The one of %1 is unfinished, and keeps the levels as they were."),
               tr("This is a new playtest. The one of %1 is unfinished, and keeps the levels as they were."))
            .arg(locale().toString(earlier.begun, QLocale::ShortFormat)));
    m_news->offer(tr("Go On with That One"), [this] { emit unfinishedRequested(); });
    m_news->offerDismiss();
}

QString PartyWindow::worded(const QString& inParty, const QString& inPlaytest) const
{
    return m_server->isPlaytest() ? inPlaytest : inParty;
}

QString PartyWindow::headline() const
{
    const QJsonObject state = m_link->last("state");
    const party::Phase phase = phaseOf(state);
    if (phase == party::Phase::Gathering) {
        return awaitsSeat() ? worded(tr("Choose the rounds"), tr("Choose the levels"))
                            : worded(tr("Guests are arriving"), tr("Testers are arriving"));
    }
    if (phase == party::Phase::Podium) {
        return worded(tr("The party is over"), tr("The playtest is over"));
    }
    const QJsonArray rounds = state["rounds"].toArray();
    return worded(rounds.size() > 1 ? tr("Rounds %1 to %2 of %3")
                                          .arg(rounds.first()["index"].toInt() + 1)
                                          .arg(rounds.last()["index"].toInt() + 1)
                                          .arg(state["roundCount"].toInt())
                                    : PartyText::roundName(stagedRound(state), state),
                  phase == party::Phase::Results ? tr("The levels are closed") : tr("The levels are open"));
}

bool PartyWindow::awaitsSeat() const
{
    return !m_network->isListening() && phaseOf(m_link->last("state")) == party::Phase::Gathering;
}

QString PartyWindow::nextStep() const
{
    const QJsonValue next = m_link->last("state").value("next");
    const QHash<QString, QString> labels{
        {"open", awaitsSeat() ? tr("Start Event Mode…")
                              : worded(tr("Open Round %1").arg(next["round"].toInt() + 1), tr("Open the Levels"))},
        {"start", tr("Start the Round")},
        {"end", worded(tr("End the Round"), tr("Close the Levels"))},
        {"podium", worded(tr("Show the Podium"), tr("End the Playtest"))}};
    return labels.value(next["action"].toString(), worded(tr("Add a round to go on"), tr("Add a level to go on")));
}

void PartyWindow::showState()
{
    const QJsonObject state = m_link->last("state");
    const QString clock = PartyText::clock(m_link->now(), state["startsAt"], state["endsAt"]) + "  ·  ";
    const bool mayGoOn = state["next"]["isReady"].toBool() && state["next"]["action"] != "none";
    m_round->setText(headline());
    m_status->setText((phaseOf(state) == party::Phase::Playing ? clock : QString()) + PartyText::headCount(state));
    m_next->setText(nextStep());
    // The button rests for a moment after each step. Qt would hand its focus, and so the next Space, to Pause.
    if (!mayGoOn && m_next->hasFocus()) {
        m_round->setFocus();
    }
    m_next->setEnabled(mayGoOn);
    if (mayGoOn && m_round->hasFocus()) {
        m_next->setFocus();
    }
    m_pause->setText(state["isPaused"].toBool() ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(state["mayPause"].toBool());
    showTrouble();
    if (mayGoOn && m_opensForSeat && !m_link->last("controls").isEmpty()) {
        m_opensForSeat = false;
        openForSeat();
    }
}

/// Nobody will be there to start a countdown.
void PartyWindow::openForSeat()
{
    auto plan = party::planFromJson(m_link->last("controls").value("plan").toObject(), m_server->pack());
    if (plan && phaseOf(m_link->last("state")) == party::Phase::Gathering) {
        for (party::Round& round : plan->rounds) {
            round.pace = party::Pace::Own;
        }
        m_link->send("plan", {{"plan", toJson(*plan)}});
        goOn();
    }
}

void PartyWindow::showNotices(const QJsonObject& controls)
{
    if (const QString text = controls["notices"].toVariant().toStringList().join(u'\n'); text != m_notices->text()) {
        m_notices->showMessage(Tone::Warning, text);
        m_notices->offerDismiss();
        m_notices->setHidden(text.isEmpty());
    }
}

void PartyWindow::showTrouble()
{
    constexpr int patience = 45'000;
    const QJsonObject controls = m_link->last("controls");
    QStringList troubles{controls["diskTrouble"].toString(), controls["roundTrouble"].toString(), m_networkTrouble};
    if (m_listeningFor.isValid() && m_listeningFor.hasExpired(patience) &&
        m_link->last("roster").value("guests").toArray().isEmpty()) {
        troubles << tr("Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block the port, "
                       "and a phone may leave a Wi-Fi that has no internet. If nothing helps, put this computer and "
                       "the guests on one phone's hotspot.");
    }
    troubles.removeAll(QString());
    if (!troubles.isEmpty() && troubles.first() != m_trouble->text()) {
        m_trouble->showMessage(Tone::Warning, troubles.first());
    }
    m_trouble->setHidden(troubles.isEmpty());
}

void PartyWindow::goOn()
{
    const QJsonValue next = m_link->last("state").value("next");
    const bool cutsShort = next["cutsShort"].toBool();
    if (!cutsShort || isConfirmed(this,
                                  worded(tr("Guests can still play. End the round now?"),
                                         tr("Testers can still play. Close the levels now?")),
                                  nextStep())) {
        m_link->send("next", {{"step", next["step"]}, {"isSure", cutsShort}});
        m_news->hide();
    }
}

void PartyWindow::project()
{
    if (const Result<QString> link = m_network->projectorLink(); !link) {
        showFailure(this, tr("The projector's page could not be opened."), link.error().text());
    } else if (!QDesktopServices::openUrl(QUrl(*link))) {
        showFailure(this, tr("No browser could be started. Open this address in one:"), *link);
    }
}

void PartyWindow::offerSeat()
{
    const bool needsOrganiser = m_network->isListening() && stagedRound(m_link->last("state")).value("pace") != "own";
    if (needsOrganiser && !isConfirmed(this,
                                       tr("Event Mode covers this window. To start each round, leave it with F11, or "
                                          "open the controls' link on another device."),
                                       tr("Event Mode"))) {
        return;
    }
    if (const auto code = SeatWindow::askCode(this)) {
        takeSeat(*code);
    }
}

SeatWindow* PartyWindow::takeSeat(const QString& code)
{
    delete m_seat;
    m_opensForSeat = !m_network->isListening();
    m_seat = new SeatWindow(m_server->pack(), code, [server = m_server](const QByteArray& token, QObject* parent) {
        return PartyLink::within(server, party::Role::Seat, token, parent);
    });
    m_seat->standInFor(*PartyLink::within(m_server, party::Role::Control, m_server->settings().controlSecret, m_seat));
    m_seat->showFullScreen();
    return m_seat;
}

void PartyWindow::saveResults(const QByteArray& csv)
{
    const QString path = askPathToWrite(this, tr("Export Results"), tr("CSV files (*.csv)"), "csv",
                                        windowTitle() + u' ' + tr("Results"));
    if (const auto written = path.isEmpty() ? Result<void>() : writeFile(path, csv); !written) {
        showFailure(this, tr("The results could not be exported."), written.error().text());
    }
}

bool PartyWindow::focusNextPrevChild(bool isForwards)
{
    return focusInReadingOrder(*this, isForwards);
}

void PartyWindow::closeEvent(QCloseEvent* event)
{
    emit playedOn();
    const QJsonObject state = m_link->last("state");
    const bool isUnderWay =
        m_network->isListening() && state["online"].toInt() > 0 && phaseOf(state) != party::Phase::Podium;
    event->setAccepted(!isUnderWay ||
                       isConfirmed(this,
                                   worded(tr("Guests are connected. Stop hosting? All results are kept, and "
                                             "the party goes on when you host it again."),
                                          tr("Testers are connected. Stop hosting? All attempts are kept, and the "
                                             "playtest goes on when you host it again.")),
                                   tr("Stop Hosting")));
}

} // namespace puzzlewright
