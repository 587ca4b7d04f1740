#pragma once

#include "core/solver/helper.h"
#include "core/solver/mender/mender.h"
#include "core/solver/relay/relay.h"

namespace puzzlewright::solver {

/// Keeps a mender going. When it is spent, its best lead goes to the other searches, and it
/// starts anew.
template <int Words>
class MenderRunner {
public:
    /// The mender begins with as many of the `earlier` pushes as can still be made.
    MenderRunner(const Puzzle& puzzle, Steps earlier, std::uint64_t seed, Meter& meter)
        : m_earlier(std::move(earlier))
        , m_meter(meter)
        , m_random(seed)
        , m_mender(puzzle, seed, meter)
    {
    }

    /// Gives the pushes of a solution, if this turn finds one.
    std::optional<Steps> takeTurn(Team<Words>& team, Relay<Words>& relay)
    {
        std::optional<Steps> pushes;
        m_mender.takeTurn([&](OwnMender& mender) {
            if (!mender.hasBegun()) {
                mender.begin({.pushes = m_earlier});
            } else if (mender.isSpent()) {
                team.takeUp(mender.bestLead());
                relay.offer(mender.bestLead());
                mender.begin(nextLead(mender.lead(), team));
            }
            pushes = mender.advanceTo(m_meter.work() + tuning::roundWork);
        });
        return pushes;
    }

private:
    using OwnMender = Mender<std::max(Words, 2)>;

    Lead nextLead(const Lead& last, Team<Words>& team)
    {
        Lead lead;
        if (m_random.below(100) < tuning::percentFromFinder) {
            std::vector<Line> lines = team.bestLines();
            m_random.shuffle(lines);
            for (Line& line : lines) {
                (line.sense == Sense::Push ? lead.pushes : lead.pulls) = std::move(line.steps);
            }
        } else if (m_random.below(100) < tuning::percentFromOwn) {
            lead = last.shortenedBy(m_random.below(100));
        } else if (m_random.below(2) == 0) {
            lead.pushes = m_earlier;
        }
        return lead;
    }

    Steps m_earlier;
    Meter& m_meter;
    Random m_random;
    Helper<OwnMender> m_mender;
};

} // namespace puzzlewright::solver
