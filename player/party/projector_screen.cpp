#include "player/party/projector_screen.h"

#include "core/report/score_text.h"
#include "player/party/exhibit.h"
#include "player/party/party_text.h"
#include "player/party/slide.h"
#include "player/ui/pack_dress.h"

#include <numeric>

namespace puzzlewright {
namespace {

constexpr int wrapped = Qt::AlignCenter | int{Qt::TextWordWrap};

QString pointsIn(const QJsonObject& row)
{
    return QLocale().toString(row["points"].toInt());
}

std::function<void(QRectF)> ladderOf(Slide& slide, const QString& heading, const QJsonValue& rows,
                                     const Slide::Figure& figure = pointsIn)
{
    return [=, &slide](QRectF room) {
        slide.heading(room, heading);
        slide.ladder(room, rows.toArray(), figure);
    };
}

std::function<void(QRectF)> callOf(Slide& slide, const QString& call, qreal size, const QString& detail = {})
{
    return [=, &slide](QRectF room) {
        const QRectF below = cutOff(room, Qt::BottomEdge, detail.isEmpty() ? 0 : 0.45 * room.height());
        slide.write(room, call,
                    {size, QPalette::Highlight,
                     Qt::AlignHCenter | int{detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom}, true});
        slide.write(below.adjusted(0, slide.unit(), 0, 0), detail,
                    {1.4, QPalette::PlaceholderText, Qt::AlignHCenter | int{Qt::TextWordWrap}});
    };
}

} // namespace

ProjectorScreen::ProjectorScreen(const PartyLink::Server& server)
    : m_details(server->pack().details)
    , m_link(PartyLink::within(server, party::Role::Screen, server->settings().screenSecret, this))
    , m_exhibit(new Exhibit(server->pack(), *m_link, this))
{
    setAccessibleName(tr("Projector screen"));
    setMinimumSize(480, 320);
    dress(*this, m_details.look);
    connect(m_link, &PartyLink::heard, this, qOverload<>(&QWidget::update));
    connect(m_exhibit, &Exhibit::changed, this, qOverload<>(&QWidget::update));
    auto* clock = new QTimer(this);
    clock->callOnTimeout(this, [this] {
        if (phaseOf(m_link->last("state")) == party::Phase::Playing) {
            update();
        }
    });
    clock->start(200);
    m_decoding.start(
        [look = m_details.look](const std::stop_token&) {
            return std::pair(decodedWithin(look.logo, {600, 200}), decodedWithin(look.backgroundPicture, {2000, 2000}));
        },
        [this](const std::pair<QImage, QImage>& images) {
            std::tie(m_logo, m_background) = images;
            update();
        });
}

void ProjectorScreen::paintEvent(QPaintEvent* /*event*/)
{
    const QJsonObject state = m_link->last("state");
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawBackdrop(painter, *this, m_background);
    Slide slide(painter, *this);
    QRectF room = QRectF(rect()) - QMarginsF(1, 1, 1, 1) * 0.5 * slide.unit();
    drawTop(slide, slide.panel(cutOff(room, Qt::TopEdge, 5.4 * slide.unit())), state);
    if (const QString caption = captionOf(state).trimmed(); !caption.isEmpty()) {
        const qreal lines = caption.size() > 80 || caption.contains(u'\n') ? 3 : 1;
        slide.write(slide.panel(cutOff(room, Qt::BottomEdge, (1.6 + 1.6 * lines) * slide.unit())), caption,
                    {1.15, QPalette::Text, wrapped});
    }
    const party::Phase phase = phaseOf(state);
    const bool isOwnPace = stagedRound(state).value("pace") == "own";
    const Panels panels =
        phase == party::Phase::Gathering || (isPlaytest(state) && (isOwnPace || phase == party::Phase::Podium))
            ? doorPanels(slide, state)
        : phase == party::Phase::Podium ? podiumPanels(slide, state)
                                        : roundPanels(slide, state);
    const qreal share = room.width() / std::accumulate(panels.begin(), panels.end(), 0.0,
                                                       [](qreal sum, const auto& panel) { return sum + panel.first; });
    for (const auto& [weight, draw] : panels) {
        draw(slide.panel(cutOff(room, Qt::LeftEdge, weight * share)));
    }
    setAccessibleDescription(slide.words().join(u'\n'));
}

void ProjectorScreen::drawTop(Slide& slide, QRectF room, const QJsonObject& state) const
{
    const qreal unit = slide.unit();
    const QJsonObject round = stagedRound(state);
    const QJsonObject invitation = m_link->last("invitation");
    const auto writeAtRight = [&](const QString& text, const Slide::Style& style) {
        room.setRight(room.right() - slide.write(room, text, style) - unit);
    };
    if (!m_logo.isNull()) {
        slide.picture(cutOff(room, Qt::LeftEdge, std::min(9.0, 3.0 * m_logo.width() / m_logo.height()) * unit), m_logo);
        room.setLeft(room.left() + unit);
    }
    if (!round.isEmpty() && !isPlaytest(state) && state["isDoorOpen"].toBool() &&
        !invitation["url"].toString().isEmpty()) {
        slide.code(cutOff(room, Qt::RightEdge, 4.4 * unit).adjusted(0.3 * unit, -0.3 * unit, 0.6 * unit, 0.3 * unit),
                   invitation["code"].toArray());
        writeAtRight(invitation["address"].toString(),
                     {0.8, QPalette::PlaceholderText, Qt::AlignRight | Qt::AlignVCenter});
    }
    if (phaseOf(state) == party::Phase::Playing && (!isPlaytest(state) || state["endsAt"].isDouble())) {
        slide.write(cutOff(room, Qt::RightEdge, 7 * unit),
                    PartyText::clock(m_link->now(), state["startsAt"], state["endsAt"]),
                    {2.2, QPalette::Highlight, Qt::AlignCenter, true});
    }
    slide.write(room,
                round.isEmpty() || state["rounds"].toArray().size() > 1 ? m_details.title.simplified()
                                                                        : PartyText::roundName(round, state),
                {1.7, QPalette::Text, Qt::AlignLeft | Qt::AlignVCenter, true});
}

QString ProjectorScreen::captionOf(const QJsonObject& state) const
{
    QStringList teams;
    switch (phaseOf(state)) {
    case party::Phase::Gathering:
        return state["isDoorOpen"].toBool(true) ? m_details.look.welcome : tr("The door is closed.");
    case party::Phase::Podium:
        return state["message"].toString().isEmpty() ? tr("Thank you for playing!") : state["message"].toString();
    case party::Phase::Results:
        for (const auto& team : state["teams"].toArray()) {
            teams << QStringLiteral("%1. %2 %3")
                         .arg(QString::number(team[u"place"].toInt()), team[u"name"].toString(),
                              pointsIn(team.toObject()));
        }
        return state.contains("builtIn")
                   ? tr("Built together in %1").arg(clockText(party::Time(state["builtIn"].toInteger())))
                   : teams.mid(0, 4).join("     ");
    default:
        return PartyText::headCount(state);
    }
}

ProjectorScreen::Panels ProjectorScreen::doorPanels(Slide& slide, const QJsonObject& state) const
{
    const QJsonObject invitation = m_link->last("invitation");
    const Panel door = [=, &slide](QRectF room) {
        const qreal spare = std::max(0.0, room.height() - room.width() - 6 * slide.unit());
        room.adjust(0, spare / 2, 0, -spare / 2);
        slide.write(cutOff(room, Qt::BottomEdge, 3.2 * slide.unit()),
                    tr("Scan with your phone's camera, or type the address into a browser."),
                    {1, QPalette::PlaceholderText, wrapped});
        slide.write(cutOff(room, Qt::BottomEdge, 2.8 * slide.unit()), invitation["address"].toString(),
                    {1.8, QPalette::Text, Qt::AlignCenter, true});
        slide.code(room, invitation["code"].toArray());
    };
    const Panel arrivals = [=, &slide](QRectF room) {
        slide.heading(room,
                      (isPlaytest(state) ? tr("Testers: %1") : tr("Guests: %1")).arg(state["guestCount"].toInt()));
        slide.names(room, state["names"].toArray());
    };
    return invitation["url"].toString().isEmpty() || phaseOf(state) == party::Phase::Podium
               ? Panels{{1, arrivals}}
               : Panels{{1, door}, {1, arrivals}};
}

ProjectorScreen::Panels ProjectorScreen::roundPanels(Slide& slide, const QJsonObject& state) const
{
    const QJsonObject round = stagedRound(state);
    const party::Phase phase = phaseOf(state);
    const qint64 untilStart = state["startsAt"].toInteger() - m_link->now().count();
    if (phase == party::Phase::Lobby) {
        return {{1, callOf(slide, tr("Get ready!"), 3.4, PartyText::rules(round, state))}};
    }
    if (state["isPaused"].toBool()) {
        return {{1, callOf(slide, tr("Paused"), 3.4)}};
    }
    if (phase == party::Phase::Playing && untilStart > 0) {
        return {{1, callOf(slide, QString::number(std::min<qint64>(3, (untilStart + 999) / 1000)), 12)}};
    }
    const bool isTogether = round["pace"] == "together";
    Panels panels;
    if (m_exhibit->isOn()) {
        panels.append({isTogether ? 3.2 : 1.1, [this, &slide](QRectF room) {
                           if (m_exhibit->isReplay()) {
                               slide.heading(room, tr("The winning attempt"));
                           }
                           room.adjust(0, 0.4 * slide.unit(), 0, -0.4 * slide.unit());
                           slide.picture(room, m_exhibit->frame((room.size() * devicePixelRatio()).toSize()));
                       }});
    }
    const QString heading = isTogether                             ? tr("Most pieces")
                            : state["rounds"].toArray().size() > 1 ? PartyText::roundName(round, state)
                                                                   : tr("This round");
    panels.append({1.4, ladderOf(slide, heading, state["live"]["leaders"],
                                 [round](const QJsonObject& row) { return PartyText::achievement(row, round); })});
    if (!isTogether && !isPlaytest(state) && (phase == party::Phase::Results || round["pace"] == "own")) {
        panels.append({1, ladderOf(slide, tr("Overall"), state["totals"])});
    }
    return panels;
}

ProjectorScreen::Panels ProjectorScreen::podiumPanels(Slide& slide, const QJsonObject& state)
{
    const Panel podium = [=, &slide](const QRectF& room) {
        slide.podium(room, state["totals"].toArray(),
                     [](const QJsonObject& row) { return tr("Points: %1").arg(pointsIn(row)); });
    };
    return {{2, podium},
            {1, state["teams"].toArray().isEmpty() ? ladderOf(slide, tr("Overall"), state["totals"])
                                                   : ladderOf(slide, tr("Teams"), state["teams"])}};
}

} // namespace puzzlewright
