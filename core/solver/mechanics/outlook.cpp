#include "core/solver/mechanics/outlook.h"

namespace puzzlewright::solver::mechanics {
namespace {

/// In pairs of spot and target. Past the first size the start's table serves throughout; past the second there is none.
constexpr std::size_t largestRenewedTable = 20'000;
constexpr std::size_t largestTable = 2'000'000;
constexpr std::size_t partOfBudgetForTables = 32;

} // namespace

Outlook::Outlook(const Course& course, LooseRules& rules, Meter& meter)
    : m_course(course)
    , m_rules(rules)
    , m_meter(meter)
    , m_tableSize(course.places.size() * course.targets.size())
    , m_bounds(2 * wordsFor(course))
    , m_knownBounds(m_bounds.size(), meter)
    , m_tables(m_tableSize, meter)
{
    if (course.boxCount() <= mostMatchedBoxes && m_tableSize <= largestTable && m_tableSize > 0) {
        m_matching.emplace(course, course.targets, meter);
    }
}

std::optional<int> Outlook::estimate(const Scene& scene, Spot player)
{
    survey(scene, player);
    if (!m_course.exits.empty() &&
        std::ranges::none_of(m_course.exits, [this](Spot exit) { return hasSpot(roam(), exit); })) {
        return std::nullopt;
    }
    if (!m_matching) {
        return scene.uncovered();
    }
    m_distances = distances();
    return m_matching->costOf(m_course.boxesOf(scene.arrangement()), m_distances);
}

std::optional<int> Outlook::estimateAfter(const Scene::Outcome& outcome, int uncovered)
{
    // What bounds all play from a position bounds all play from the next.
    return m_matching ? m_matching->costWith(outcome.box, outcome.fills ? nowhere : outcome.landing) : uncovered;
}

std::vector<Spot> Outlook::hopelessTargets(const Scene& scene) const
{
    std::vector<Spot> spots;
    for (int index = 0; m_distances != nullptr && index < m_course.targetCount(); ++index) {
        const Target target = m_course.targets[index];
        if (std::ranges::none_of(m_course.boxesOf(scene.arrangement()), [&](Spot box) {
                return m_distances[box * m_course.targetCount() + index] != never && target.takes(scene.hueAt(box));
            })) {
            spots.push_back(target.spot);
        }
    }
    return spots;
}

/// Lets the player roam by the loose rules, and lets each box vanish once it can be pushed. By induction over the
/// moves of a solution, the player never leaves the spots so found: to enter a box's spot is to push it, which needs
/// the spot beyond to be free, and a box that stands there now leaves only as the player enters that spot in turn.
/// So the boxes outside them are walls. With no box to spare, so are the holes, since to fill one loses.
void Outlook::survey(const Scene& scene, Spot player)
{
    std::ranges::fill(m_bounds, 0);
    m_queue.clear();
    m_waiting.clear();
    m_deadBoxes = std::ranges::count_if(m_course.boxesOf(scene.arrangement()), [&](Spot box) {
        return box != nowhere && !m_rules.isLive(box, scene.hueAt(box));
    });
    enter(player);
    for (std::size_t done = 0; done < m_queue.size();) {
        spread(scene, done);
        done = m_queue.size();
        m_meter.spend(std::ssize(m_waiting) / 2);
        std::erase_if(m_waiting, [&](Push push) {
            const Spot box = m_course.places[push.from].next[push.side];
            if (!hasSpot(roam(), box) && mayPush(scene, push)) {
                enter(box);
            }
            return hasSpot(roam(), box);
        });
    }
    m_meter.spend(std::ssize(m_queue));
    for (const Spot box : m_course.boxesOf(scene.arrangement())) {
        if (box != nowhere && !hasSpot(roam(), box)) {
            addSpot(walls(), box);
        }
    }
    for (const Spot hole : m_course.holes) {
        if (scene.spares() == 0 && scene.isOpenHole(hole)) {
            addSpot(walls(), hole);
        }
    }
}

void Outlook::enter(Spot spot)
{
    addSpot(roam(), spot);
    m_queue.push_back(spot);
}

void Outlook::spread(const Scene& scene, std::size_t from)
{
    const auto isNew = [&](Spot spot) {
        return spot != nowhere && !hasSpot(roam(), spot) && !m_course.places[spot].bansPlayer;
    };
    for (std::size_t done = from; done < m_queue.size(); ++done) {
        const Spot spot = m_queue[done];
        for (std::uint8_t side = 0; side < 4; ++side) {
            const Spot next = m_course.places[spot].next[side];
            if (!isNew(next)) {
                continue;
            }
            if (scene.hasBox(next)) {
                m_waiting.push_back({spot, side});
            } else if (scene.spares() > 0 || !scene.isOpenHole(next)) {
                enter(next);
            }
        }
        if (const Spot twin = m_rules.twinOf(spot); isNew(twin) && !scene.hasBox(twin)) {
            enter(twin);
        }
    }
}

bool Outlook::mayPush(const Scene& scene, Push push) const
{
    const Spot box = m_course.places[push.from].next[push.side];
    const Spot beyond = m_course.places[box].next[push.side];
    if (beyond == nowhere || m_course.places[beyond].bansBox || (scene.hasBox(beyond) && !hasSpot(roam(), beyond))) {
        return false;
    }
    // A box on a dead square is one of the spare ones. Once they all are, each other box has to reach a target.
    const Hue hue = scene.hueAt(box);
    if (scene.spares() > m_deadBoxes || !m_rules.isLive(box, hue)) {
        return true;
    }
    return (scene.spares() > 0 || !scene.isOpenHole(beyond)) && m_rules.mayLandLive(beyond, push.side, hue);
}

const Pushes* Outlook::distances()
{
    if (m_distances != nullptr && m_tableSize > largestRenewedTable) {
        return m_distances;
    }
    if (const Index known = m_knownBounds.find(m_bounds); known != noIndex) {
        return m_tables[known].data();
    }
    if (m_tables.size() * m_tableSize * sizeof(Pushes) >
        m_meter.budget().options().memoryBudget / partOfBudgetForTables) {
        m_knownBounds.clear();
        m_tables.clear();
    }
    const int count = m_course.targetCount();
    m_table.resize(m_tableSize);
    for (int target = 0; target < count; ++target) {
        m_rules.measure({&m_course.targets[target].spot, 1}, roam(), walls(), m_column);
        for (int spot = 0; spot < m_course.size(); ++spot) {
            m_table[spot * count + target] = m_column[spot];
        }
    }
    m_knownBounds.add(m_bounds);
    return m_tables[m_tables.add(m_table)].data();
}

} // namespace puzzlewright::solver::mechanics
