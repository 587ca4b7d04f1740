#include "player/party/seat_game.h"

#include "core/play/attempt_json.h"
#include "player/party/party_link.h"
#include "player/party/party_text.h"
#include "player/session/play_views.h"
#include "player/ui/banner.h"
#include "player/ui/notes_strip.h"
#include "player/ui/pack_dress.h"
#include "player/ui/preferences.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace puzzlewright {
namespace {

PlayView* contestView(Level level, const PackDetails& details, const Aids& aids, const QJsonObject& game)
{
    if (auto* sokoban = std::get_if<SokobanPuzzle>(&level.puzzle)) {
        sokoban->solutions.clear();
    }
    return createPlayView(level, {.help = PlayerHelp::all(aids.contains(Aid::Hint)),
                                  .skin = Skin(details.tiles, Preferences::look()),
                                  .saved = attemptFromJson(game["attempt"].toObject()).value_or(Attempt()),
                                  .contest = aids});
}

} // namespace

SeatGame::SeatGame(const Level& level, const PackDetails& details, const QJsonObject& round, const QJsonObject& game,
                   PartyLink& link)
    : m_link(link)
    , m_attemptId(game["go"].toInt())
    , m_round(round["index"].toInt())
    , m_base(game["heard"].toInt())
    , m_heard(m_base)
    , m_sent(m_base)
    , m_winMessage(QStringList{level.gift.message, level.gift.url().toString(), details.look.winMessage}.join(u'\n'))
    , m_clock(headingLabel())
    , m_giveUp(new QPushButton)
    , m_banner(new Banner)
    , m_message(messageStrip())
    , m_view(contestView(level, details, aidsOf(round), game))
{
    auto* notes = new NotesStrip;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createHeader(round));
    layout->addWidget(notes);
    layout->addWidget(divider());
    layout->addWidget(m_banner);
    layout->addWidget(m_message);
    layout->addWidget(m_view, 1);
    notes->setNotes(level.notes);
    setFocusProxy(m_view);

    connect(m_view, &PlayView::stateChanged, m_banner, &Banner::hide);
    connect(m_view, &PlayView::recorded, this, [this](const Event& event) {
        if (event.type != Event::Type::Pause && event.type != Event::Type::Resume) {
            m_log << event;
        }
    });
    link.on("ack", this,
            [this](const QJsonObject& ack) { m_heard = ack["go"] == m_attemptId ? ack["heard"].toInt() : m_heard; });
    link.on("state", this, [this](const QJsonObject& state) { follow(state); });
    m_beat.callOnTimeout(this, [this] {
        flush();
        if (const QJsonValue attempt = m_link.last("state").value("go"); attempt["id"] == m_attemptId) {
            m_clock->setText(PartyText::clock(m_link.now(), attempt["startedAt"], attempt["endsAt"]));
        }
    });
    m_beat.start(40);
    follow(link.last("state"));
}

QLayout* SeatGame::createHeader(const QJsonObject& round)
{
    const QJsonObject state = m_link.last("state");
    QLabel* title = headingLabel(state["guest"]["name"].toString() + "  ·  " + PartyText::roundName(round, state));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const bool isTest = isPlaytest(state);
    m_giveUp->setText(isTest ? tr("Stop…") : tr("Give Up…"));
    m_giveUp->setFocusPolicy(Qt::TabFocus);
    connect(m_giveUp, &QPushButton::clicked, this, [this, isTest] {
        m_banner->showMessage(Tone::Warning,
                              isTest ? tr("This attempt ends. You can then comment on the level, or play it again.")
                                     : tr("This attempt ends, and counts as far as you got."));
        m_banner->offerMain(isTest ? tr("Stop") : tr("Give Up"),
                            [this] { m_link.send("giveUp", {{"go", m_attemptId}}); });
        m_banner->offerDismiss();
    });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 6, 8, 6);
    header->setSpacing(16);
    header->addWidget(title, 1);
    header->addWidget(m_clock);
    header->addWidget(m_giveUp);
    return header;
}

bool SeatGame::isSolved() const
{
    return m_view->playthrough() && m_view->playthrough()->game().isSolved();
}

void SeatGame::showWin(const QString& result)
{
    if (!m_beat.isActive()) {
        return;
    }
    m_beat.stop();
    m_clock->hide();
    m_giveUp->hide();
    disconnect(m_view, nullptr, m_banner, nullptr);
    m_message->setNotes(m_winMessage);
    m_banner->setFont(m_message->font());
    m_banner->showMessage(Tone::Good, tr("Solved!") + "  " + result);
    QPushButton* goOn = m_banner->offer(tr("Continue"), [this] { emit dismissed(); });
    makePrimary(goOn);
    goOn->setAutoDefault(true);
    goOn->setFocus();
}

void SeatGame::follow(const QJsonObject& state)
{
    const bool wasPaused = m_isPaused;
    m_isPaused = state["isPaused"].toBool();
    if (wasPaused && !m_isPaused) {
        resumeAt(m_heard); // The host took nothing meanwhile.
    }
}

bool SeatGame::resumeAt(int heard)
{
    const bool isOurs = heard >= m_base && heard <= m_base + m_log.size();
    if (isOurs) {
        m_heard = m_sent = heard;
    }
    return isOurs;
}

void SeatGame::flush()
{
    constexpr int mostNumbers = 2000;
    QList<Event> events;
    for (qsizetype numbers = 0; const Event& event : std::span(std::as_const(m_log)).subspan(m_sent - m_base)) {
        numbers += event.values.size();
        if (!events.isEmpty() && (numbers > mostNumbers || events.size() == party::mostEventsInMessage)) {
            break;
        }
        events << event;
    }
    if (!events.isEmpty() && m_link.isUp()) {
        m_link.send("play",
                    {{"go", m_attemptId}, {"from", m_sent}, {"events", toJson(std::span<const Event>(events))}});
        m_sent += static_cast<int>(events.size());
    }
}

} // namespace puzzlewright
