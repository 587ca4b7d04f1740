// What the host does with commands, and what it tells the screen and the controls.

#include "core/party/host/host.h"
#include "core/party/host/overloads.h"
#include "core/party/results_csv.h"

namespace puzzlewright::party {

bool Host::handle(Session& session, const from_control::Message& message)
{
    using namespace from_control;
    const bool isStep = std::holds_alternative<Next>(message) || std::holds_alternative<Pause>(message);
    if (isStep ? !session.mayStep : session.role != Role::Control) {
        return false;
    }
    const PartyState& state = m_party.state();
    const Overloads obey{
        [&](const SetPlan& change) {
            const std::optional<Plan> plan = planFromJson(change.plan, m_party.pack());
            return plan && !m_isPreparing && m_party.setPlan(*plan);
        },
        [&](Next command) { return next(command); },
        [&](Redo redo) {
            return m_party.mayRedo(redo.round) && prepare({redo.round}, [this, redo](const QList<Deal>& deals) {
                       m_party.redo(redo.round, deals[0]);
                   });
        },
        [&](Pause pause) { return m_party.setPaused(pause.isOn); },
        [&](SetDoor door) {
            m_party.setDoor(door.isOpen.value_or(state.isDoorOpen), door.approvesNames.value_or(state.approvesNames));
            return true;
        },
        [&](const Rename& change) { return m_party.rename(change.guest, change.name, change.team); },
        [&](const SetStatus& change) { return m_party.setStatus(change.guests, change.status); },
        [&](Settle verdict) { return settle(verdict); },
        [&](Export) {
            session.feed.send(from_host::Csv{resultsCsv(m_party).toBase64()});
            return true;
        },
    };
    session.answers << std::visit([&](const auto& said) { return from_host::Answer{said.type, obey(said)}; }, message);
    session.feed.forget(); // It may be showing a value that was refused.
    m_wasCommanded = true;
    return true;
}

bool Host::isReadyToStep() const
{
    return !m_isPreparing && m_toldStep == m_party.state().step && m_clock >= m_nextStepAt;
}

bool Host::next(from_control::Next command)
{
    const bool isHasty = command.isSure && (!isReadyToStep() || (m_party.wouldCutShort() && !*command.isSure));
    const Action action = m_party.nextAction();
    if (command.step != m_party.state().step || m_isPreparing || isHasty || action == Action::None) {
        return false;
    }
    if (action == Action::Open) {
        return prepare(m_party.roundsToOpen(), [this](const QList<Deal>& deals) { m_party.open(deals); });
    }
    m_party.advance();
    return true;
}

bool Host::prepare(const QList<int>& rounds, std::function<void(const QList<Deal>&)> then)
{
    if (m_isPreparing) {
        return false;
    }
    m_isPreparing = true;
    const auto phones = static_cast<int>(m_byGuest.size());
    const auto work = [pack = m_party.pack(), plan = m_party.state().plan, rounds, phones]() -> Prepared {
        QList<RoundFiles> all;
        for (const int round : rounds) {
            const Round& rules = plan.rounds[round];
            const Result<RoundFiles> prepared = prepareRound(pack, rules, piecesFor(pack.levels[rules.level], phones));
            if (!prepared) {
                return failure(prepared.error());
            }
            all << *prepared;
        }
        return all;
    };
    m_services.inBackground(work, [this, rounds, then = std::move(then)](const Prepared& prepared) {
        m_isPreparing = false;
        m_wasCommanded = true;
        m_roundTrouble = prepared ? QString() : prepared.error().text();
        if (prepared) {
            QList<Deal> deals;
            for (const RoundFiles& round : *prepared) {
                adopt(rounds[deals.size()], round);
                deals << round.deal;
            }
            keepTime();
            then(deals);
        }
    });
    return true;
}

from_host::ScreenState Host::screenState() const
{
    from_host::ScreenState state = m_reports.forScreen();
    state.next.isReady = isReadyToStep();
    for (const auto& [peer, session] : m_sessions) {
        if (const int guest = session.visitor.guest; guest != Party::nobody && m_party.record().guests[guest].isIn()) {
            ++state.online;
            state.ready += session.readyAt == state.step || session.role == Role::Seat ? 1 : 0; // A seat has the pack.
        }
    }
    return state;
}

from_host::Controls Host::controls() const
{
    from_host::Controls news = m_reports.forControls();
    news.isPreparing = m_isPreparing;
    news.roundTrouble = m_roundTrouble;
    news.diskTrouble = m_diskTrouble;
    news.notices = m_notices;
    for (const auto& [peer, session] : m_sessions) {
        if (const int guest = session.visitor.claimed; guest != Party::nobody) {
            news.claims.append(
                {{session.visitor.claim, m_party.record().guests[guest].name}, guest, m_byGuest.contains(guest)});
        }
    }
    std::ranges::sort(news.claims, {}, &from_host::OpenClaim::id);
    return news;
}

void Host::updateOrganisers(bool withRoster)
{
    const bool isStored = m_diskTrouble.isEmpty();
    std::optional<from_host::ScreenState> state;
    for (auto& [peer, session] : m_sessions) {
        if (!session.role || session.isGuest()) {
            continue;
        }
        session.feed.tell(m_invitation);
        if (isStored) {
            if (!state) {
                state = screenState();
            }
            state->mayStep = session.mayStep;
            session.feed.tell(*state);
        }
        if (session.role == Role::Control) {
            session.feed.tell(controls());
            if (withRoster || !session.answers.isEmpty()) {
                session.feed.tell(m_reports.roster());
            }
        } else if (isStored) {
            session.feed.updateReplay([this](int attempt) { return m_store.eventsOf(attempt); });
        }
        for (const from_host::Answer& answer : std::exchange(session.answers, {})) {
            session.feed.send(answer);
        }
    }
}

} // namespace puzzlewright::party
