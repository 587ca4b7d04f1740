#include "core/solver/shortest/detour_search.h"

#include <algorithm>

namespace puzzlewright::solver {

DetourSearch::DetourSearch(Script script, const Taste& taste, const Layout& layout, EmptyFloor& floor, Meter& meter)
    : m_script(std::move(script))
    , m_taste(taste)
    , m_floor(floor)
    , m_meter(meter)
    , m_allowance(meter, sizeof(Node) * taste.width * taste.mostStrays) // More than the heaps take.
    , m_walks(layout, meter)
    , m_debts(m_script, m_taste, layout, floor, meter)
    , m_random(taste.seed)
    , m_isTarget(layout, layout.targets)
    , m_hashes(layout)
    , m_stride(layout.stride)
    , m_nodes(meter)
    , m_next(meter)
    , m_trails(meter)
{
    m_walks.setBoxes(m_script.sense == Sense::Push ? layout.boxes : layout.targets);
    for (const Square square : layout.floor) {
        m_hashes[square] = m_random.next();
    }
}

void DetourSearch::run()
{
    m_next.add({.player = m_script.start});
    while (m_now < m_script.size()) {
        chooseLine();
        searchLine();
        for (const int end = m_now + m_lineLength; m_now < end; ++m_now) {
            m_walks.move(m_script.steps[m_now]);
            m_debts.advance();
        }
    }
    searchLine();
}

/// Little happens in the middle of a straight line of steps, so most are taken as one.
void DetourSearch::chooseLine()
{
    m_line = m_script.steps[m_now];
    const int offset = m_line.to - m_line.from;
    const auto goesOn = [&](Step step) { return step.from == m_line.to && step.to - step.from == offset; };
    m_lineLength = 1;
    while (m_now + m_lineLength < m_script.size() && goesOn(m_script.steps[m_now + m_lineLength]) &&
           m_random.below(100) >= m_taste.cutPercent) {
        m_line.to += offset;
        ++m_lineLength;
    }
}

Steps DetourSearch::bestPushes() const
{
    Steps steps;
    for (Index index = m_best.trail; index != noIndex; index = m_trails[index].before) {
        const Step line = m_trails[index].step;
        const int offset = (line.to > line.from ? 1 : -1) * (std::abs(line.to - line.from) < m_stride ? 1 : m_stride);
        for (Square to = line.to; to != line.from; to -= offset) {
            steps.push_back({to - offset, to});
        }
    }
    std::ranges::reverse(steps);
    steps.insert(steps.end(), m_script.steps.begin() + m_best.rejoinsAt, m_script.steps.end());
    return m_script.sense == Sense::Push ? steps : undoing(std::move(steps));
}

void DetourSearch::searchLine()
{
    m_nodes.clear();
    for (Tier& tier : m_tiers) {
        tier.ranks.clear();
        tier.ceiling = INT64_MAX;
        tier.expanded = 0;
    }
    for (Index index = 0; index < m_next.size(); ++index) {
        offer(m_next[index]);
    }
    m_next.shrinkTo(0);
    while (!m_open.empty()) {
        std::ranges::pop_heap(m_open, std::greater());
        const auto [rank, index] = m_open.back();
        m_open.pop_back();
        const Node& node = m_nodes[index];
        Tier& tier = m_tiers[node.strays.size()];
        // A line whose rank keeps falling would stay below the ceiling for ever.
        const bool hasPlace = rank <= tier.ceiling && tier.expanded < 2 * m_taste.width;
        if (rank == node.rank && (hasPlace || isOnScript(node))) {
            ++tier.expanded;
            expand(node);
        }
    }
}

bool DetourSearch::isOnScript(const Node& node) const
{
    return node.strays.size() == 0 && node.player == m_script.walkStart(m_now);
}

void DetourSearch::offer(Node& node)
{
    m_meter.spend(4);
    node.rank = node.cost + m_debts.of(node.strays, node.player);
    Tier& tier = m_tiers[node.strays.size()];
    if (node.rank >= tier.ceiling && !isOnScript(node)) {
        return;
    }
    m_meter.spend(8);
    const auto [index, isNew] = m_nodes.insert(node);
    if (isNew) {
        tier.admit(node.rank, m_taste.width);
    } else {
        Node& known = m_nodes[index];
        node.trail = known.trail = prefersNew(node.cost - known.cost) ? node.trail : known.trail;
        if (node.cost >= known.cost) {
            return;
        }
        known = node;
    }
    m_open.emplace_back(node.rank, index);
    std::ranges::push_heap(m_open, std::greater());
}

void DetourSearch::Tier::admit(Price rank, int width)
{
    if (std::ssize(ranks) < width) {
        ranks.push_back(rank);
        return;
    }
    if (ceiling == INT64_MAX) {
        std::ranges::make_heap(ranks);
    }
    ranks.push_back(rank);
    std::ranges::push_heap(ranks);
    std::ranges::pop_heap(ranks);
    ranks.pop_back();
    ceiling = ranks.front();
}

/// Of two ways to one position. Drifting among solutions brings other detours within reach of the next search.
bool DetourSearch::prefersNew(Price excess)
{
    const Price heat = m_taste.heat;
    return excess <= heat && (excess < -heat || m_random.below(static_cast<int>(2 * heat + 2)) > excess + heat);
}

void DetourSearch::expand(Node node)
{
    m_meter.countNode();
    if (node.trail.step.from != node.trail.step.to) {
        node.trail = {m_trails.add(node.trail)};
    }
    if (isAsleep(node)) {
        follow(node, m_script.walks[m_now]);
    } else {
        look(node);
    }
    if (m_now < m_script.size()) {
        skip(node);
    }
}

/// Whether no more boxes may stray, and those that have are too far from the script's next walk and line to matter.
bool DetourSearch::isAsleep(const Node& node)
{
    if (node.strays.size() < m_taste.mostStrays || m_now == m_script.size() ||
        node.player != m_script.walkStart(m_now)) {
        return false;
    }
    const Square end = m_script.walkStart(m_now + m_lineLength);
    const int longest = m_script.walks[m_now] + m_lineLength + m_taste.radius + 2;
    const auto isFar = [&](Square square) {
        return m_floor.walk(node.player, square) + m_floor.walk(end, square) > longest;
    };
    return std::ranges::all_of(node.strays, [&](const Stray& stray) { return isFar(stray.box) && isFar(stray.gap); });
}

void DetourSearch::look(const Node& node)
{
    for (const Stray& stray : node.strays) {
        m_walks.move({stray.gap, stray.box});
    }
    const bool isLast = m_now == m_script.size();
    const Square goal = m_script.walkEnd(m_now);
    const bool mayFollow = isLast ? node.strays.size() == 0 : canFollow();
    const int radius = isLast ? Walks::anyLength : m_script.walks[m_now] + m_taste.radius;
    const auto contacts = m_walks.explore(node.player, radius, mayFollow ? goal : noSquare);
    if (mayFollow && (goal == noSquare || m_walks.hasReached(goal))) {
        follow(node, goal == noSquare ? 0 : m_walks.lengthTo(goal));
    }
    for (const Walks::Contact contact : contacts) {
        branch(node, contact);
    }
    for (const Stray& stray : node.strays) {
        m_walks.moveBack({stray.gap, stray.box});
    }
}

void DetourSearch::follow(const Node& node, int walk)
{
    const Price cost = node.cost + priceOf(walk) - priceOf(m_script.walks[m_now]);
    if (node.strays.size() == 0 && cost <= m_best.cost) {
        m_best = {cost, node.trail.before, m_now};
    }
    if (m_now < m_script.size()) {
        Node& next = m_next[m_next.add(node)];
        next.cost = cost;
        next.trail.step = m_line;
        movePlayer(next, m_script.walkStart(m_now + m_lineLength));
    }
}

void DetourSearch::skip(const Node& node)
{
    if (const Step undone{m_line.to, m_line.from}; node.strays.allows(undone, m_taste.mostStrays)) {
        Node& next = m_next[m_next.add(node)];
        shift(next, undone);
        next.cost -= priceOf(m_script.walks[m_now]) + priceOf(0) * (m_lineLength - 1);
    }
}

void DetourSearch::branch(const Node& node, Walks::Contact contact)
{
    const Step step{contact.box, m_script.sense == Sense::Push ? 2 * contact.box - contact.player : contact.player};
    if (node.strays.allows(step, m_taste.mostStrays) && canMake(step) && m_floor.isLive(step.to, m_script.sense) &&
        (m_script.sense == Sense::Pull || !jams(step))) {
        Node next = node;
        shift(next, step);
        next.cost += priceOf(m_walks.lengthTo(contact.player));
        next.trail.step = step;
        movePlayer(next, m_script.playerAfter(step));
        offer(next);
    }
}

bool DetourSearch::canFollow() const
{
    const auto rest = std::span(m_script.steps).subspan(m_now + 1, m_lineLength - 1);
    return canMake(m_script.steps[m_now]) && std::ranges::all_of(rest, [&](Step step) {
               return m_walks.isFree(m_script.sense == Sense::Push ? step.to : m_script.playerAfter(step));
           });
}

bool DetourSearch::canMake(Step step) const
{
    const Square room = m_script.sense == Sense::Push ? m_script.playerBefore(step) : m_script.playerAfter(step);
    return m_walks.hasBox(step.from) && m_walks.isFree(step.to) && m_walks.isFree(room);
}

/// Whether the push fills a block of two by two, with a box in it that is not on a target.
bool DetourSearch::jams(Step push) const
{
    const Square ahead = 2 * push.to - push.from;
    if (m_walks.isFree(ahead)) {
        return false;
    }
    const auto isLoose = [&](Square square) { return m_walks.hasBox(square) && m_isTarget[square] == 0; };
    const auto jamsOn = [&](int side) {
        return !m_walks.isFree(push.to + side) && !m_walks.isFree(ahead + side) &&
               (m_isTarget[push.to] == 0 || isLoose(ahead) || isLoose(push.to + side) || isLoose(ahead + side));
    };
    const int side = std::abs(push.to - push.from) == 1 ? m_stride : 1;
    return jamsOn(side) || jamsOn(-side);
}

void DetourSearch::movePlayer(Node& node, Square square) const
{
    node.key.value ^= std::rotl(m_hashes[node.player] ^ m_hashes[square], 1);
    node.player = square;
}

void DetourSearch::shift(Node& node, Step step) const
{
    node.key.value ^= m_hashes[step.from] ^ m_hashes[step.to];
    node.strays.shift(step, m_now);
}

} // namespace puzzlewright::solver
