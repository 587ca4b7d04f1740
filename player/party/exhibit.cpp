#include "player/party/exhibit.h"

#include "core/play/attempt_json.h"
#include "core/play/saved_numbers.h"
#include "player/party/film.h"
#include "player/party/party_link.h"
#include "player/party/party_text.h"

#include <cmath>

namespace puzzlewright {

Exhibit::Exhibit(Pack pack, PartyLink& link, QObject* parent)
    : QObject(parent)
    , m_pack(std::move(pack))
{
    m_beat.setInterval(40);
    m_beat.callOnTimeout(this, &Exhibit::renderIfDue);
    link.on("state", this, [this](const QJsonObject& state) { follow(state); });
    link.on("replay", this, [this, &link](const QJsonObject& replay) {
        m_attempt = attemptFromJson(replay["attempt"].toObject()).value_or(Attempt());
        open(stagedRound(link.last("state")));
    });
}

void Exhibit::follow(const QJsonObject& state)
{
    m_filled = numbersBelow(INT_MAX, state["live"]["filled"]).value_or(QList<int>());
    if (const int step = state["step"].toInt(); step != m_step) {
        m_step = step;
        const QJsonObject round = stagedRound(state);
        m_job.cancel();
        m_beat.stop();
        m_film.reset();
        m_attempt.reset();
        if (round["pace"] == "together" && phaseOf(state) != party::Phase::Lobby) {
            open(round);
        }
    }
}

void Exhibit::open(const QJsonObject& round)
{
    const party::Round rules{round["level"].toInt(),
                             round["pace"] == "together" ? party::Pace::Together : party::Pace::Own};
    m_showsGhost = aidsOf(round).contains(Aid::Ghost);
    m_beat.stop();
    m_job.start([level = party::levelOf(m_pack, rules, round["pieces"].toInt()),
                 tiles = m_pack.details.tiles](const std::stop_token&) { return std::make_shared<Film>(level, tiles); },
                [this](std::shared_ptr<Film> film) {
                    m_film = std::move(film);
                    m_frame = {};
                    m_shown = {};
                    m_running.start();
                    m_beat.start();
                    emit changed();
                });
}

const QImage& Exhibit::frame(QSize bounds)
{
    m_bounds = bounds;
    return m_frame;
}

qreal Exhibit::eventsDue() const
{
    constexpr qint64 rest = 1500;
    const qsizetype count = m_attempt->events.size();
    const qint64 length = std::clamp<qint64>(450 * count, 1, 12'000);
    const qint64 time = m_running.elapsed() % (length + 3 * rest) - rest;
    const qreal events = std::clamp<qreal>(1.0 * count * time / length, 0, count);
    return m_film->showsMotion() ? events : std::ceil(events);
}

void Exhibit::renderIfDue()
{
    const std::pair<qreal, QSize> due(m_attempt ? eventsDue() : m_filled.size(), m_bounds);
    if (m_job.isRunning() || m_bounds.isEmpty() || m_shown == due) {
        return;
    }
    m_shown = due;
    m_job.start(
        [film = m_film, attempt = m_attempt, filled = m_filled, ghost = m_showsGhost, due](const std::stop_token&) {
            const auto begun = static_cast<qsizetype>(std::ceil(due.first));
            return attempt ? film->replayed(*attempt, begun, due.second, 1 + due.first - begun)
                           : film->built(filled, ghost, due.second);
        },
        [this](QImage frame) {
            m_frame = std::move(frame);
            emit changed();
        });
}

} // namespace puzzlewright
