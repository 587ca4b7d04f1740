#include "core/solver/mechanics/endings.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright::solver::mechanics {
namespace {

constexpr int mostEndings = 4000;

class EndingLister {
public:
    EndingLister(const Course& course, Meter& meter, const std::function<void(const Arrangement&)>& visit)
        : m_course(course)
        , m_meter(meter)
        , m_visit(visit)
        , m_arrangement(course.start.size(), nowhere)
        , m_targets(course.targets)
        , m_isTaken(course.size())
        , m_isFilled(course.size())
    {
        m_arrangement.back() = Wins;
        // Coloured targets take their boxes first, so that no choice leads nowhere.
        std::ranges::stable_sort(m_targets, std::greater(), &Target::hue);
        for (const Spot hole : course.holes) { // These come first, so that a box can then stand on a filled one.
            m_rests.push_back({hole, true});
        }
    }

    /// With the spare boxes in holes or on these spots.
    bool run(std::span<const Spot> spots)
    {
        m_rests.resize(m_course.holes.size());
        for (const Spot spot : spots) {
            m_rests.push_back({spot, false});
        }
        m_left = mostEndings;
        coverFrom(0);
        return m_left > 0;
    }

private:
    struct Rest {
        Spot spot = nowhere;
        bool fills = false;
    };

    /// Calls `next` with a box of each colour that is left and that `target` takes, put at rest.
    template <typename Next>
    void withEachBox(Target target, bool fills, Next next)
    {
        for (Hue hue = 0; hue < hueCount && m_left > 0; ++hue) {
            m_meter.spend(1);
            if (!target.takes(hue) || std::cmp_equal(m_placed[hue].size(), std::ranges::count(m_course.hues, hue))) {
                continue;
            }
            std::vector<bool>& marks = fills ? m_isFilled : m_isTaken;
            marks[target.spot] = true;
            m_placed[hue].push_back(fills ? nowhere : target.spot);
            next();
            m_placed[hue].pop_back();
            marks[target.spot] = false;
        }
    }

    void coverFrom(int index)
    {
        if (index == m_course.targetCount()) {
            placeSpares(m_course.boxCount() - index, 0);
            return;
        }
        withEachBox(m_targets[index], false, [&] { coverFrom(index + 1); });
    }

    void placeSpares(int count, std::size_t first)
    {
        if (count == 0) {
            visitPlaced();
            return;
        }
        for (std::size_t index = first; index < m_rests.size() && m_left > 0; ++index) {
            const auto [spot, fills] = m_rests[index];
            const bool isOpenHole = m_course.places[spot].effect == Effect::Hole && !m_isFilled[spot];
            if (fills || (!m_isTaken[spot] && !isOpenHole)) {
                withEachBox({spot}, fills, [&] { placeSpares(count - 1, index + 1); });
            }
        }
        --m_left; // Also where the spots have run out, so that the work is bounded.
    }

    void visitPlaced()
    {
        --m_left;
        m_meter.spend(m_course.boxCount());
        std::fill(m_arrangement.begin(), m_arrangement.end() - 1, nowhere);
        auto next = m_arrangement.begin();
        for (const std::vector<Spot>& spots : m_placed) {
            next = std::partial_sort_copy(spots.begin(), spots.end(), next, next + std::ssize(spots));
        }
        for (const Spot hole : m_course.holes) {
            if (m_isFilled[hole]) {
                m_course.flipHole(m_arrangement, hole);
            }
        }
        m_visit(m_arrangement);
    }

    const Course& m_course;
    Meter& m_meter;
    const std::function<void(const Arrangement&)>& m_visit;
    Arrangement m_arrangement;
    std::vector<Target> m_targets;
    std::vector<Rest> m_rests;
    std::array<std::vector<Spot>, hueCount> m_placed;
    std::vector<bool> m_isTaken;
    std::vector<bool> m_isFilled;
    int m_left = 0;
};

} // namespace

bool forEachEnding(const Course& course, Meter& meter, const std::function<void(const Arrangement&)>& visit)
{
    EndingLister lister(course, meter, visit);
    if (!lister.run(course.boxesOf(course.start))) {
        return false;
    }
    std::vector<Spot> everywhere(course.size() - 1);
    std::iota(everywhere.begin(), everywhere.end(), 1);
    return course.boxCount() == course.targetCount() || lister.run(everywhere);
}

} // namespace puzzlewright::solver::mechanics
