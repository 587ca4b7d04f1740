#include "player/party/seat_window.h"

#include "core/party/names.h"
#include "core/play/attempt_json.h"
#include "player/party/party_text.h"
#include "player/party/seat_card.h"
#include "player/party/seat_game.h"
#include "player/session/feedback_dialog.h"
#include "player/ui/banner.h"
#include "player/ui/keyboard_focus.h"
#include "player/ui/pack_dress.h"
#include "player/ui/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QCryptographicHash>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTreeWidget>

namespace puzzlewright {
namespace {

constexpr auto codeKey = "party/code";

/// At one computer a guest is a name, so that coming back gives no second row and no more attempts.
QByteArray seatToken(const QString& name)
{
    constexpr auto key = "party/seat";
    QSettings settings;
    if (!settings.contains(key)) {
        settings.setValue(key, QString(party::newSecret()));
    }
    const QString both = settings.value(key).toString() + party::cleanName(name).toCaseFolded();
    return QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).first(16).toHex();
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
    m_linger.setSingleShot(true);
    m_linger.callOnTimeout(this, [this] {
        endGame();
        follow();
    });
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

void SeatWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(
        m_code.isEmpty() ||
        QInputDialog::getText(this, tr("Event Mode"), tr("The organiser's code:"), QLineEdit::Password).trimmed() ==
            m_code);
    if (event->isAccepted()) {
        QSettings().remove(codeKey);
        emit left();
    }
}

void SeatWindow::showRanking(PartyLink& screen)
{
    auto* card = new SeatCard;
    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Ranking"));
    table->setHeaderLabels({tr("Rank"), tr("Name"), tr("Points")});
    table->setRootIsDecorated(false);
    table->setFocusPolicy(Qt::NoFocus);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    table->setFixedHeight(18 * card->fontMetrics().height());
    card->add(table);
    card->hide();
    m_cards->insertWidget(m_cards->count() - 1, card);
    screen.on("state", table, [card, table](const QJsonObject& state) {
        table->clear();
        for (const auto& total : state["totals"].toArray()) {
            if (total[u"points"].toInt() > 0) {
                auto* row =
                    new QTreeWidgetItem(table, {QString::number(total[u"place"].toInt()), total[u"name"].toString(),
                                                QString::number(total[u"points"].toInt())});
                row->setSizeHint(0, {0, card->fontMetrics().height() * 3 / 2});
            }
        }
        card->setVisible(table->topLevelItemCount() > 0);
    });
}

void SeatWindow::nextPlayer()
{
    m_request = {};
    dial(party::newSecret()); // Nobody's, so it hears only of the door and the teams.
}

void SeatWindow::admit(const QString& name, const QString& team)
{
    if (!party::cleanName(name).isEmpty()) {
        m_request = {{"name", name}, {"team", team}};
        dial(seatToken(name));
    }
}

void SeatWindow::dial(const QByteArray& token)
{
    endGame();
    if (m_link) {
        m_link->blockSignals(true);
        m_link->deleteLater();
    }
    m_isKnown = false;
    m_refusal.clear();
    m_link = m_dial(token, this);
    connect(m_link, &PartyLink::heard, m_offline, &Banner::hide);
    connect(m_link, &PartyLink::lost, this,
            [this] { m_offline->showMessage(Tone::Warning, tr("No connection. Trying again…")); });
    m_link->on("state", this, [this](const QJsonObject&) { follow(); });

    m_link->on("game", this, [this](const QJsonObject& game) { deal(game); });
    m_link->on("refused", this, [this](const QJsonObject& refusal) {
        m_refusal = refusal["why"] == "full" ? tr("The party is full.") : tr("The door is closed.");
        follow();
    });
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
    if (!m_isKnown || (m_game && game["go"] == m_game->attemptId() && m_game->resumeAt(game["heard"].toInt()))) {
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
        }
    }
    follow();
}

void SeatWindow::endGame()
{
    m_linger.stop();
    delete m_game;
}

void SeatWindow::follow()
{
    const QJsonObject state = m_link->last("state");
    const QJsonValue guest = state["guest"];
    const auto say = [this](const QString& text) {
        showCard(text, [&](SeatCard& card) {
            card.addHeading(text);
            card.addButton(tr("Next Player"), [this] { nextPlayer(); }, true);
        });
    };
    if (m_game && state["go"]["id"] != m_game->attemptId()) {
        if (m_game->isSolved() && !m_linger.isActive()) { // A moment to see it whole.

            m_linger.start(1500);
        }
        if (m_linger.isActive()) {
            return;
        }
        endGame();
    }
    if (m_request.isEmpty()) {
        showCard(QJsonArray{state["isDoorOpen"], state["teams"]}, [&](SeatCard& card) { fillDoor(card, state); });
    } else if (!m_refusal.isEmpty()) {
        say(m_refusal);
    } else if (guest.isUndefined()) {
        m_isKnown = true;
        m_link->send("join", m_request);
    } else if (!m_isKnown) {
        showCard(guest, [&](SeatCard& card) {
            card.addHeading(tr("%1 has played here before.").arg(guest["name"].toString()));
            card.addButton(tr("Choose Another Name"), [this] { nextPlayer(); }, true);
            card.addButton(tr("That Is Me"), [this] {
                m_isKnown = true;
                deal(m_link->last("game"));
            });
        });
    } else if (guest["status"] != "admitted") {
        say(guest["status"] == "waiting" ? tr("The organiser will let you in shortly.")
                                         : tr("The organiser has taken you out of this party."));
    } else if (state["isPaused"].toBool()) {
        showCard("paused", [](SeatCard& card) { card.addHeading(tr("Paused")); });
    } else if (m_game) {
        m_shown = {};
        if (m_pages->currentWidget() != m_game) {
            m_pages->setCurrentWidget(m_game);
            m_game->setFocus();
        }
    } else {
        QJsonObject timeless = state;
        timeless.remove("now");
        showCard(timeless, [&](SeatCard& card) { fillRounds(card, state); });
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
    auto* name = new QLineEdit;
    auto* team = new QComboBox;
    name->setMaxLength(2 * party::longestName);
    name->setPlaceholderText(tr("Your name"));
    name->setAccessibleName(tr("Your name"));
    team->setAccessibleName(tr("Team"));
    team->setPlaceholderText(tr("Team"));
    team->addItems(state["teams"].toVariant().toStringList());
    card.addHeading(m_pack.details.title.simplified());
    card.addText(tr("Who is playing?"));
    card.add(name);
    card.add(team);
    team->setVisible(team->count() > 0);
    QPushButton* join = card.addButton(
        tr("Join"),
        [=, this] {
            team->count() > 0 && team->currentIndex() < 0 ? team->showPopup()
                                                          : admit(name->text(), team->currentText());
        },
        true);
    connect(name, &QLineEdit::returnPressed, join, &QPushButton::click);
    card.setFocusProxy(name);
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
    if (total["points"].toInt() > 0) {
        card.addText(tr("Place %1 of %2").arg(total["place"].toInt()).arg(state["guestCount"].toInt()) + "  ·  " +
                     tr("Points: %1").arg(total["points"].toInt()));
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
}

void SeatWindow::addRound(SeatCard& card, const QJsonObject& round, const QJsonObject& state)
{
    const int used = round["used"].toInt();
    const int attempts = round["attempts"].toInt();
    const bool isPlayable = round["pace"] != "together" && levelOf(round);
    card.add(divider());
    card.addHeading(PartyText::roundName(round, state), 1);
    const int place = round["result"]["place"].toInt();
    card.addText(round.contains("result")      ? PartyText::achievement(round["result"].toObject(), round) +
                                                     (place > 0 ? "  ·  " + tr("Place %1").arg(place) : QString())
                 : isPlayable                  ? PartyText::rules(round, state)
                 : round["pace"] == "together" ? tr("This round is for phones.")
                                               : tr("The pack that is open here does not have this level."));
    if (phaseOf(state) == party::Phase::Playing && isPlayable && used < attempts &&
        (used > 0 || round["pace"] == "own")) {
        card.addButton(
            used == 0           ? tr("Play")
            : isPlaytest(state) ? tr("Play Again")
                                : tr("Attempt %1 of %2").arg(used + 1).arg(attempts),
            [=, this] { m_link->send("start", {{"round", round["index"]}, {"used", used}}); }, used == 0);
    }
    if (isPlaytest(state) && used > 0) {
        card.addButton(tr("Rate and Comment…"), [this, round] { askForFeedback(round); });
    }
}

} // namespace puzzlewright
