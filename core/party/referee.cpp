#include "core/party/referee.h"

#include <algorithm>

namespace puzzlewright::party {
namespace {

/// Walking is free, as one tap goes any distance.
Time leastTimeFor(const Puzzle& puzzle, const Counts& counts)
{
    constexpr Time reaction{300};
    const KindTraits& traits = traitsOf(puzzle);
    return reaction + (traits.countsPushes ? counts.pushes : counts.moves) * traits.quickestStep;
}

} // namespace

Referee::Referee(Puzzle puzzle, const Deal& deal, Aids allowed)
    : m_puzzle(std::move(puzzle))
    , m_dealt{puzzleKey(m_puzzle), deal.seed, deal.lookalikes}
    , m_allowed(std::move(allowed))
{
}

bool Referee::allows(const Event& event) const
{
    if (event.type == Event::Type::Aid) {
        return std::ranges::any_of(m_allowed,
                                   [&](Aid aid) { return event.values.value(0, -1) == static_cast<int>(aid); });
    }
    return event.type != Event::Type::Pause && event.type != Event::Type::Resume;
}

void Referee::hear(const Event& event)
{
    if (m_heard++ == 0) {
        if (Result<Playthrough> dealt = Playthrough::replay(m_puzzle, m_dealt)) {
            m_play = std::move(*dealt);
            m_doneAtFirst = m_play->game().counts().done;
        }
    }
    m_numbers += 1 + event.values.size();
    if (!isOver() && allows(event)) {
        m_play->record(event);
    }
}

bool Referee::isOver() const
{
    return m_heard > 0 && (!m_play || m_play->game().isSolved() || m_numbers > limits::numbersInPartyAttempt);
}

void Referee::judge(RoundAttempt& attempt) const
{
    if (isOver()) {
        attempt.status =
            m_play && m_play->game().isSolved() ? RoundAttempt::Status::Solved : RoundAttempt::Status::Ended;
    }
    if (m_play) {
        const Counts counts = m_play->game().counts();
        const int gained = 1000 * (counts.done - m_doneAtFirst) / std::max(1, counts.total - m_doneAtFirst);
        attempt.score = scoreOf(*m_play);
        attempt.progress = attempt.isSolved() ? 1000 : std::clamp(gained, 0, 999);
        attempt.isTooFast = attempt.isSolved() && attempt.score.time < leastTimeFor(m_puzzle, counts);
    }
}

} // namespace puzzlewright::party
