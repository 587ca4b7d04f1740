#include "player/party/seat_window.h"

#include "core/party/names.h"
#include "core/play/attempt_json.h"
#include "player/party/party_text.h"
#include "player/party/seat_card.h"
#include "player/party/seat_game.h"
#include "player/party/seat_ranking.h"
#include "player/session/feedback_dialog.h"
#include "player/ui/banner.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

namespace puzzlewright {
namespace {

constexpr auto codeKey = "party/code";

QComboBox* teamBox(const QJsonObject& state)
{
    auto* box = new QComboBox;
    box->setAccessibleName(SeatWindow::tr("Team"));
    box->setPlaceholderText(SeatWindow::tr("Team"));
    box->addItems(state["teams"].toVariant().toStringList());
    return box;
}

QLineEdit* entryField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setMaxLength(2 * party::longestName);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    return field;
}

/// Empty if the guest has not played the round.
QString resultIn(const QJsonObject& round)
{
    const int place = round["result"]["place"].toInt();
    return round.contains("result") ? PartyText::achievement(round["result"].toObject(), round) +
                                          (place > 0 ? "  ·  " + SeatWindow::tr("Place %1").arg(place) : QString())
                                    : QString();
}

} // namespace

SeatWindow::SeatWindow(Pack pack, QString code, Dial dial)
    : m_pack(std::move(pack))
    , m_code(std::move(code))
    , m_dial(std::move(dial))
    , m_offline(new Banner)
    , m_pages(new QStackedWidget)
    , m_cards(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::ApplicationModal);
    QSettings().setValue(codeKey, m_code);
    setWindowTitle(m_pack.details.title.simplified());
    dress(*this, m_pack.details.look);
    auto* header = new PackHeader;
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(header);
    column->addLayout(m_cards, 1);
    header->setLook(m_pack.details.look);
    m_cards->setSpacing(40);
    m_cards->addStretch();
    m_cards->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_pages->addWidget(scroller);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_offline);
    layout->addWidget(m_pages, 1);

    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this, &QWidget::close);
    m_countdown.setSingleShot(true);
    m_countdown.callOnTimeout(this, &SeatWindow::follow);
    nextPlayer();
}

std::optional<QString> SeatWindow::askCode(QWidget* parent)
{
    bool isAccepted = false;
    const QString code = QInputDialog::getText(
        parent, tr("Event Mode"),
        tr("Guests play at this computer in turn, until you press F11.\nChoose a code that keeps them from leaving:"),
        QLineEdit::Normal, {}, &isAccepted);
    return isAccepted ? std::optional(code.trimmed()) : std::nullopt;
}

QString SeatWindow::unspentCode()
{
    return QSettings().value(codeKey).toString();
}

bool SeatWindow::focusNextPrevChild(bool isForwards)
{
    return focusInReadingOrder(*this, isForwards);
}

bool SeatWindow::isOrganiser()
{
    return m_code.isEmpty() ||
           QInputDialog::getText(this, tr("Event Mode"), tr("The organiser's code:"), QLineEdit::Password).trimmed() ==
               m_code;
}

void SeatWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(isOrganiser());
    if (event->isAccepted()) {
        QSettings().remove(codeKey);
        emit left();
    }
}

void SeatWindow::standInFor(PartyLink& controls)
{
    m_controls = &controls;
    m_cards->insertWidget(m_cards->count() - 1, new SeatRanking(m_pack, controls));
}

void SeatWindow::nextPlayer()
{
    endGame();
    if (m_link) {
        m_link->blockSignals(true);
        m_link->deleteLater();
    }
    m_refusal.clear();
    m_link = m_dial(party::newSecret(), this);
    connect(m_link, &PartyLink::heard, m_offline, &Banner::hide);
    connect(m_link, &PartyLink::lost, this,
            [this] { m_offline->showMessage(Tone::Warning, tr("No connection. Trying again…")); });
    m_link->on("state", this, [this](const QJsonObject&) { follow(); });
    m_link->on("game", this, [this](const QJsonObject& game) { deal(game); });
    m_link->on("refused", this, [this](const QJsonObject& refusal) {
        m_refusal = refusal["why"].toString();
        follow();
    });
    follow();
}

const Level* SeatWindow::levelOf(const QJsonObject& round)
{
    const PuzzleKey key = round["key"].toString().toLatin1();
    if (const int row = round["level"].toInt(); !m_rows.contains(key)) {
        const bool isInPlace = row >= 0 && row < m_pack.levels.size() && m_pack.levels.at(row).key() == key;
        m_rows[key] = isInPlace ? row
                                : static_cast<int>(std::ranges::find(std::as_const(m_pack.levels), key, &Level::key) -
                                                   m_pack.levels.cbegin());
    }
    return m_rows[key] < m_pack.levels.size() ? &m_pack.levels.at(m_rows[key]) : nullptr;
}

void SeatWindow::deal(const QJsonObject& game)
{
    if (m_game && game["go"] == m_game->attemptId() && m_game->resumeAt(game["heard"].toInt())) {
        return;
    }
    endGame();
    const QJsonObject state = m_link->last("state");
    const Result<Attempt> attempt = attemptFromJson(game["attempt"].toObject());
    for (const auto& entry : state["rounds"].toArray()) {
        const QJsonObject round = entry.toObject();
        const Level* level =
            round["index"] == state["go"]["round"] && state["go"]["id"] == game["go"] ? levelOf(round) : nullptr;
        if (level && attempt && (level->traits().isCut || Playthrough::replay(level->puzzle, *attempt))) {
            m_game = new SeatGame(*level, m_pack.details, round, game, *m_link);
            m_pages->addWidget(m_game);
            connect(
                m_game, &SeatGame::dismissed, this,
                [this] {
                    endGame();
                    follow();
                },
                Qt::QueuedConnection);
        }
    }
    follow();
}

void SeatWindow::endGame()
{
    delete m_game;
}

bool SeatWindow::celebrates(const QJsonObject& state)
{
    for (const auto& entry : state["rounds"].toArray()) {
        const QJsonObject round = entry.toObject();
        if (round["index"] == m_game->round() && round["result"]["solved"] == 1 && m_game->isSolved()) {
            m_game->showWin(round["used"] == 1 ? resultIn(round) : tr("Your best: %1").arg(resultIn(round)));
            return true;
        }
    }
    return false;
}

void SeatWindow::say(const QString& text)
{
    showCard(text, [&](SeatCard& card) {
        card.addHeading(text);
        card.addButton(tr("Next Player"), [this] { nextPlayer(); }, true);
    });
}

void SeatWindow::followStranger(const QJsonObject& state)
{
    if (state.isEmpty()) {
        showCard("connecting", [](SeatCard& card) { card.addHeading(tr("Connecting…")); });
    } else if (state.contains("claim")) {
        showCard(state["claim"], [&](SeatCard& card) { fillClaim(card, state["claim"]); });
    } else if (m_refusal == u"full" || m_refusal == u"closed") {
        say(m_refusal == u"full" ? tr("The party is full.") : tr("The door is closed."));
    } else if (m_refusal.isEmpty() || m_refusal == u"name") {
        showCard(QJsonArray{state["teams"]}, [&](SeatCard& card) { fillDoor(card, state); });
    } else {
        showCard(m_refusal, [this](SeatCard& card) { fillReclaim(card); });
    }
}

void SeatWindow::follow()
{
    QJsonObject state = m_link->last("state");
    state.remove("now");
    const QJsonValue status = state.value("guest")["status"];
    const auto untilStart =
        std::chrono::ceil<std::chrono::seconds>(party::Time(state.value("startsAt").toInteger()) - m_link->now());
    if (m_game && state.value("go")["id"] != m_game->attemptId() && !celebrates(state)) {
        endGame();
    }
    if (m_refusal == u"elsewhere") {
        say(tr("You are now playing elsewhere."));
    } else if (status.isUndefined()) {
        followStranger(state);
    } else if (status != "admitted") {
        say(status == "waiting" ? tr("The organiser will let you in shortly.")
                                : tr("The organiser has taken you out of this party."));
    } else if (state.value("isPaused").toBool()) {
        showCard("paused", [](SeatCard& card) { card.addHeading(tr("Paused")); });
    } else if (m_game) {
        m_shown = {};
        if (m_pages->currentWidget() != m_game) {
            m_pages->setCurrentWidget(m_game);
            m_game->setFocus();
        }
    } else if (phaseOf(state) == party::Phase::Playing && untilStart.count() > 0) {
        const int count = std::min(3, static_cast<int>(untilStart.count()));
        showCard(count, [count](SeatCard& card) { card.addHeading(QString::number(count), 8); });
        m_countdown.start(100);
    } else if (state.value("mayChooseTeam").toBool()) {
        showCard(state.value("teams"), [&](SeatCard& card) { fillTeams(card, state); });
    } else {
        showCard(state, [&](SeatCard& card) { fillRounds(card, state); });
    }
}

void SeatWindow::showCard(const QJsonValue& identity, const std::function<void(SeatCard&)>& fill)
{
    if (m_shown == identity) {
        return;
    }
    m_shown = identity;
    if (m_card) {
        m_card->hide();
        m_card->deleteLater();
    }
    m_card = new SeatCard;
    fill(*m_card);
    m_cards->insertWidget(1, m_card);
    m_pages->setCurrentIndex(0);
    m_card->show();
    m_card->setFocus();
}

void SeatWindow::fillDoor(SeatCard& card, const QJsonObject& state)
{
    QLineEdit* name = entryField(tr("Your name"));
    QComboBox* team = teamBox(state);
    card.addHeading(m_pack.details.title.simplified(), 2);
    card.addText(tr("Who is playing?"));
    card.add(name);
    card.add(team);
    team->setVisible(team->count() > 0);
    const auto join = [this, name, team] {
        m_name = name->text();
        m_link->send("join", {{"name", m_name}, {"team", team->currentText()}, {"asksIfTaken", true}});
    };
    connect(name, &QLineEdit::returnPressed, card.addButton(tr("Join"), join, true), &QPushButton::click);
    card.setFocusProxy(name);
}

void SeatWindow::fillTeams(SeatCard& card, const QJsonObject& state)
{
    QComboBox* team = teamBox(state);
    card.addHeading(tr("Choose your team"));
    card.add(team);
    const auto choose = [this, team] {
        team->currentIndex() < 0 ? team->showPopup() : m_link->send("team", {{"team", team->currentText()}});
    };
    card.addButton(tr("Join"), choose, true);
    card.addButton(tr("Next Player"), [this] { nextPlayer(); });
    card.setFocusProxy(team);
}

void SeatWindow::fillReclaim(SeatCard& card)
{
    const QHash<QString, QString> reasons{{"code", tr("That is not the code.")},
                                          {"guesses", tr("Too many wrong codes. Please ask the organiser.")},
                                          {"declined", tr("The organiser said no.")}};
    const auto claim = [this](const QString& code) { m_link->send("claim", {{"name", m_name}, {"code", code}}); };
    QLineEdit* code = entryField(tr("Your code"));
    card.addHeading(tr("%1 has played here before.").arg(party::cleanName(m_name)));
    card.addText(reasons.value(m_refusal, tr("If that is you, enter the code that you were shown.")));
    card.add(code);
    const auto enter = [claim, code] {
        if (const QString digits = code->text().remove(u' '); !digits.isEmpty()) {
            claim(digits);
            code->selectAll();
        }
    };
    connect(code, &QLineEdit::returnPressed, card.addButton(tr("That Is Me"), enter, true), &QPushButton::click);
    // The organiser answers at the controls elsewhere, or here with the code for leaving.
    if (!m_controls || !m_code.isEmpty() || !m_controls->last("invitation").value("url").toString().isEmpty()) {
        card.addButton(tr("Ask the Organiser"), [claim] { claim({}); });
    }
    card.addButton(tr("Choose Another Name"), [this] { nextPlayer(); });
    card.setFocusProxy(code);
}

void SeatWindow::fillClaim(SeatCard& card, const QJsonValue& claim)
{
    card.addHeading(tr("Please tell the organiser that request %1 is yours.").arg(claim["id"].toInt()));
    if (m_controls && !m_code.isEmpty()) {
        card.addButton(tr("Allow as the Organiser…"), [this, id = claim["id"]] {
            if (isOrganiser()) {
                m_controls->send("settle", {{"claim", id}, {"isGranted", true}});
            }
        });
    }
    card.addButton(tr("Next Player"), [this] { nextPlayer(); }, true);
}

void SeatWindow::askForFeedback(const QJsonObject& round)
{
    auto* dialog = new FeedbackDialog({round["feedback"]["rating"].toInt(), round["feedback"]["comment"].toString()},
                                      tr("It goes to the designer, with your name."), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, m_link, [link = m_link, dialog, round] {
        const Feedback said = dialog->feedback();
        link->send("feedback", {{"round", round["index"]}, {"rating", said.rating}, {"comment", said.comment}});
    });
    dialog->open();
}

void SeatWindow::fillRounds(SeatCard& card, const QJsonObject& state)
{
    const party::Phase phase = phaseOf(state);
    const QJsonValue total = state["total"];
    card.addHeading(state["guest"]["name"].toString());
    if (total["points"].toInt() > 0 && state["roundCount"].toInt() > 1) { // A single round's place says it all.
        card.addText(tr("Place %1 of %2").arg(total["place"].toInt()).arg(state["guestCount"].toInt()) + "  ·  " +
                     tr("Points: %1").arg(total["points"].toInt()));
        card.addNote(m_controls ? QString() : PartyText::pointsRule());
    }
    card.addText(phase == party::Phase::Gathering || phase == party::Phase::Lobby
                     ? (isPlaytest(state) ? tr("The levels open soon.") : tr("The next round begins soon."))
                     : state["message"].toString());
    if (state["rounds"].toArray().size() > 3) { // The other is then out of sight.
        card.addButton(tr("Next Player"), [this] { nextPlayer(); });
    }
    for (const auto& entry : state["rounds"].toArray()) {
        addRound(card, entry.toObject(), state);
    }
    card.add(divider());
    card.addButton(tr("Next Player"), [this] { nextPlayer(); }, true);
    card.addNote(tr("To come back later, you need your name and the code %1.").arg(state["guest"]["code"].toString()));
}

void SeatWindow::addRound(SeatCard& card, const QJsonObject& round, const QJsonObject& state)
{
    const int used = round["used"].toInt();
    const int attempts = round["attempts"].toInt();
    const bool isPlayable = round["pace"] != "together" && levelOf(round);
    card.add(divider());
    card.addHeading(PartyText::roundName(round, state), 1);
    card.addText(round.contains("result")      ? resultIn(round)
                 : isPlayable                  ? PartyText::rules(round, state)
                 : round["pace"] == "together" ? tr("This round is for phones.")
                                               : tr("The pack that is open here does not have this level."));
    if (isPlayable && round["mayStart"].toBool()) {
        card.addButton(
            used == 0           ? tr("Play")
            : isPlaytest(state) ? tr("Play Again")
                                : tr("Attempt %1 of %2").arg(used + 1).arg(attempts),
            [=, this] { m_link->send("start", {{"round", round["index"]}, {"used", used}}); }, used == 0);
    }
    if (round["mayGiveFeedback"].toBool()) {
        card.addButton(tr("Rate and Comment…"), [this, round] { askForFeedback(round); });
    }
}

} // namespace puzzlewright
