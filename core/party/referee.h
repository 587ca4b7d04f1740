#pragma once

#include "core/party/party_record.h"

namespace puzzlewright::party {

/// Replays one attempt as its events come in, and says what it has achieved. A phone reports no figure of its own.
class Referee {
public:
    Referee(Puzzle puzzle, const Deal& deal, Aids allowed);

    /// An event that the rules or the round refuse is passed over, but still counts as heard.
    void hear(const Event& event);
    /// Brings the attempt's figures up to date, and ends it if it is solved or has grown too long.
    void judge(RoundAttempt& attempt) const;

    [[nodiscard]] int heard() const { return m_heard; }
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] const Attempt& attempt() const { return m_play ? m_play->attempt() : m_dealt; }

private:
    [[nodiscard]] bool allows(const Event& event) const;

    Puzzle m_puzzle;
    Attempt m_dealt;
    Aids m_allowed;
    std::optional<Playthrough> m_play; ///< Dealt at the first event, so that a whole room's deals do not come at once.
    int m_doneAtFirst = 0;
    int m_heard = 0;
    qsizetype m_numbers = 0;
};

} // namespace puzzlewright::party
