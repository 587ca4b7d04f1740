#include "core/solver/rota.h"

#include "core/solver/tuning.h"

#include <algorithm>

namespace puzzlewright::solver {

Rota::Rota(const Case& board, std::int64_t work)
    : m_case(board)
    , m_work(work)
{
    // With many boxes the finder's first turn is long, and the mender often needs less.
    const std::int64_t headStart = std::min(tuning::menderHeadStart * board.boxes * board.boxes, tuning::mostHeadStart);
    m_clocks = {-headStart, tuning::workBeforeMender - headStart, work, tuning::workBeforeRelay};
}

Rota::Search Rota::next() const
{
    return static_cast<Search>(std::ranges::min_element(m_clocks) - m_clocks.begin());
}

void Rota::charge(Search search, std::int64_t work)
{
    m_work += work;
    // One that has nothing to do must still give way.
    m_clocks[static_cast<std::size_t>(search)] += 100 * std::max(work, tuning::shortestTurn) / shareOf(search);
}

int Rota::shareOf(Search search) const
{
    const int refuter = m_case.followsEdit ? tuning::refuterShareAfterEdit : tuning::refuterShare;
    const int mender = m_case.boxes <= tuning::fewBoxes   ? tuning::menderShareForFew
                       : m_case.boxes < tuning::manyBoxes ? tuning::menderShare
                                                          : tuning::menderShareForMany;
    const int relay = (m_case.isDeepChain ? tuning::relayShareOnChain : tuning::relayShare) +
                      (m_work > tuning::lateWork ? tuning::lateRelayShare : 0);
    const int team = std::max(tuning::leastTeamShare, 100 - refuter - mender - relay);
    return std::array{refuter, mender, team, relay}[static_cast<std::size_t>(search)];
}

} // namespace puzzlewright::solver
