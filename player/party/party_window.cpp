#include "player/party/party_window.h"

#include "core/formats/common/file_io.h"
#include "player/party/guest_list.h"
#include "player/party/network_panel.h"
#include "player/party/party_text.h"
#include "player/party/projector_screen.h"
#include "player/party/rounds_editor.h"
#include "player/party/seat_window.h"
#include "player/ui/banner.h"
#include "player/ui/file_dialogs.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace puzzlewright {

PartyWindow::PartyWindow(PartyLink::Server server)
    : m_server(std::move(server))
    , m_link(PartyLink::within(m_server, party::Role::Control, m_server->settings().controlSecret, this))
    , m_round(headingLabel())
    , m_status(plainLabel())
    , m_next(new QPushButton)
    , m_pause(new QPushButton)
    , m_tabs(new QTabWidget)
    , m_network(new NetworkPanel(m_server))
    , m_news(new Banner)
    , m_trouble(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_server->pack().details.title.simplified());
    setCentralWidget(new QWidget);
    auto* room = new QVBoxLayout;
    room->addWidget(createTools());
    room->addWidget(m_news);
    room->addWidget(m_trouble);
    room->addWidget(new ProjectorScreen(m_server), 1);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(room, 1);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(createControls());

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
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    showState();
}

PartyWindow::~PartyWindow()
{
    delete m_projector;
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
    m_next->setMinimumHeight(36);
    m_pause->setMinimumHeight(36);
    m_round->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_next, &QPushButton::clicked, this, [this] { awaitsSeat() ? offerSeat() : goOn(); });
    connect(m_pause, &QPushButton::clicked, this,
            [this] { m_link->send("pause", {{"isOn", !m_link->last("state").value("isPaused").toBool()}}); });
    auto* guests = new GuestList(*m_link, m_server->isPlaytest());
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(new RoundsEditor(m_server->pack(), *m_link, m_server->isPlaytest()),
                   worded(tr("Rounds"), tr("Levels")));
    m_tabs->addTab(guests, worded(tr("Guests"), tr("Testers")));
    m_tabs->addTab(m_network, tr("Network"));
    connect(guests, &GuestList::waitingChanged, this, [this, guests](int count) {
        m_tabs->setTabText(m_tabs->indexOf(guests),
                           count == 0 ? worded(tr("Guests"), tr("Testers"))
                                      : worded(tr("Guests (%1 waiting)"), tr("Testers (%1 waiting)")).arg(count));
    });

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
    layout->addWidget(m_tabs, 1);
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
    return phase == party::Phase::Podium
               ? worded(tr("The party is over"), tr("The playtest is over"))
               : worded(PartyText::roundName(stagedRound(state), state),
                        phase == party::Phase::Results ? tr("The levels are closed") : tr("The levels are open"));
}

bool PartyWindow::awaitsSeat() const
{
    return !m_network->isListening() && phaseOf(m_link->last("state")) == party::Phase::Gathering;
}

QString PartyWindow::nextStep() const
{
    const party::Phase phase = phaseOf(m_link->last("state"));
    const QJsonObject controls = m_link->last("controls");
    const int opened = controls["opened"].toInt();
    if (phase == party::Phase::Lobby || phase == party::Phase::Playing) {
        return phase == party::Phase::Lobby ? tr("Start the Round")
                                            : worded(tr("End the Round"), tr("Close the Levels"));
    }
    return opened < controls["plan"]["rounds"].toArray().size()
               ? worded(tr("Open Round %1").arg(opened + 1), tr("Open the Levels"))
           : phase == party::Phase::Results ? worded(tr("Show the Podium"), tr("End the Playtest"))
                                            : QString();
}

void PartyWindow::showState()
{
    const QJsonObject state = m_link->last("state");
    const party::Phase phase = phaseOf(state);
    const QString clock = PartyText::clock(m_link->now(), state["startsAt"], state["endsAt"]) + "  ·  ";
    const bool isBusy = m_link->last("controls").value("isPreparing").toBool(true);
    const QString step = nextStep();
    m_round->setText(headline());
    m_status->setText((phase == party::Phase::Playing ? clock : QString()) + PartyText::headCount(state));
    m_next->setText(step.isEmpty() ? worded(tr("Add a round to go on"), tr("Add a level to go on"))
                    : awaitsSeat() ? tr("Start Event Mode…")
                                   : step);
    m_next->setEnabled(!isBusy && !step.isEmpty());
    m_pause->setText(state["isPaused"].toBool() ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(phase == party::Phase::Playing);
    showTrouble();
    if (!isBusy && m_opensForSeat && !state.isEmpty()) {
        m_opensForSeat = false;
        if (phase == party::Phase::Gathering) { // Nobody will be there to start a countdown.
            party::Plan plan = party::planFromJson(m_link->last("controls").value("plan").toObject(), m_server->pack())
                                   .value_or(party::Plan());
            for (party::Round& round : plan.rounds) {
                round.pace = party::Pace::Own;
            }
            m_link->send("plan", {{"plan", toJson(plan)}});
            goOn();
        }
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
    const QJsonObject state = m_link->last("state");
    const bool cutsShort = phaseOf(state) == party::Phase::Playing &&
                           (state["live"]["playing"].toInt() > 0 || stagedRound(state).value("pace") != "countdown");
    QWidget* parent = m_projector && m_projector->isActiveWindow() ? m_projector.data() : this;
    if (!cutsShort || isConfirmed(parent,
                                  worded(tr("Guests can still play. End the round now?"),
                                         tr("Testers can still play. Close the levels now?")),
                                  worded(tr("End the Round"), tr("Close the Levels")))) {
        m_link->send("next", {{"step", state["step"]}});
        m_news->hide();
    }
}

void PartyWindow::project()
{
    if (!m_projector) {
        m_projector = new ProjectorScreen(m_server);
        m_projector->setAttribute(Qt::WA_DeleteOnClose);
        m_projector->setCursor(Qt::BlankCursor);
        m_projector->setWindowTitle(windowTitle());
        connect(new QShortcut(Qt::Key_Escape, m_projector), &QShortcut::activated, m_projector, &QWidget::close);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_PageDown}) { // As a presenter's clicker sends.
            auto* shortcut = new QShortcut(key, m_projector);
            shortcut->setAutoRepeat(false);
            connect(shortcut, &QShortcut::activated, m_next, &QPushButton::click);
        }
    }
    QList<QScreen*> others = QApplication::screens();
    others.removeAll(screen());
    m_projector->setScreen(others.value(0, screen()));
    m_projector->setGeometry(others.value(0, screen())->geometry());
    m_projector->showFullScreen();
    m_projector->activateWindow();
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
    m_seat->showRanking(*PartyLink::within(m_server, party::Role::Screen, m_server->settings().screenSecret, m_seat));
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
