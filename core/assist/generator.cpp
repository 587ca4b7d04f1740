#include "core/assist/generator.h"

#include "core/assist/limits.h"
#include "core/assist/room.h"
#include "core/sokoban/reshape.h"

#include <cmath>

namespace puzzlewright::assist {
namespace {

using solver::PulledLevel;

static_assert(Recipe::longestSide <= solver::longestPulledSide);

bool isCrowded(const Recipe& recipe)
{
    return recipe.boxes >= 16;
}

/// A crowded level would take many seconds to rate in full, and is hard whatever that would show.
Difficulty ratingOf(const PulledLevel& level, const Recipe& recipe, solver::Options options)
{
    constexpr std::chrono::duration<double> timeIfCrowded{0.5};
    options.previousSolution = level.solution;
    if (isCrowded(recipe)) {
        options.timeLimit = std::min(options.timeLimit.value_or(timeIfCrowded), timeIfCrowded);
    }
    return difficultyOf(level.board, options);
}

/// The search for one level: tries many rooms, then changes the best one cell by cell, keeping what does no harm.
class Climb {
public:
    Climb(const Recipe& recipe, const std::optional<Site>& site, std::uint64_t seed, const std::set<std::string>& made,
          const solver::Options& limits)
        : m_recipe(recipe)
        , m_site(site)
        , m_made(made)
        , m_random(seed)
        , m_limits(limits)
    {
    }

    /// False if a limit ended it.
    bool run()
    {
        climb();
        return progress() >= 1 && !m_wasCutShort;
    }

    [[nodiscard]] const std::optional<PulledLevel>& best() const { return m_best; }

private:
    void climb()
    {
        std::optional<Room> current;
        double currentMerit = 0;
        std::optional<Room> last;
        constexpr double patience = 5; // Times the effort, while it has found nothing at all.
        while (progress() < (m_best ? 1 : patience) && !m_limits.areReached()) {
            const bool startsAfresh = !current || !current->canChange() || progress() < 0.15;
            // Among many targets some always trap their boxes, so a fresh room would fare no better.
            const bool mends = !current && last && !m_stuck.empty() && (isCrowded(m_recipe) || progress() >= 0.15) &&
                               m_random.below(16) != 0;
            const Room room = mends          ? last->withTargetsMoved(m_stuck, m_random)
                              : startsAfresh ? freshRoom()
                                             : current->changed(m_random);
            if (!current) {
                last = room;
            }
            if (!startsAfresh && room.shapeliness() < 0.92 * current->shapeliness()) {
                ++m_spent;
                continue; // Its solution would seldom make up for its looks.
            }
            // Early on a small step down is taken too, to get off a low summit.
            const double bar = startsAfresh ? currentMerit : currentMerit * (1 - 0.1 * (1 - progress()));
            if (const double merit = evaluate(room); merit > bar) {
                current = room;
                currentMerit = merit;
            }
        }
    }

    [[nodiscard]] double progress() const
    {
        return static_cast<double>(m_spent) / static_cast<double>(m_recipe.effort);
    }

    Room freshRoom()
    {
        m_spent += m_recipe.width * m_recipe.height * 2;
        return m_site ? Room::drawn(*m_site, m_recipe.boxes, m_random)
                      : Room::invented(m_recipe.width, m_recipe.height, m_recipe.boxes, m_random);
    }

    /// Zero for a room that gives no level.
    double evaluate(const Room& room)
    {
        m_spent += m_recipe.width * m_recipe.height * 2; // Setting up costs about as much as these nodes.
        m_stuck.clear();
        const std::optional<Board> solved = room.solvedBoard();
        if (!solved || solved->boxCount() != m_recipe.boxes) {
            return 0;
        }
        // A position of a crowded board costs as much as many of a small one.
        const int nodeCost =
            isCrowded(m_recipe) ? std::max(1, m_recipe.boxes * m_recipe.width * m_recipe.height / 800) : 1;
        const std::uint64_t share = m_recipe.effort / nodeCost / (room.canChange() ? 120 : 8);
        // Until it has a level at all, a shallow search tells soonest which targets to move.
        const std::uint64_t fewest = isCrowded(m_recipe) ? (m_best ? 48 : 20) * m_recipe.boxes : 2'000;
        solver::PullLimits limits{.nodes = static_cast<int>(std::clamp<std::uint64_t>(share, fewest, 2'000'000)),
                                  .pushes = m_mostPushes,
                                  .seed = room.canChange() ? 0 : m_random.next()};
        if (m_site) {
            limits.fixed = m_site->lockedGround;
        }
        auto [level, stuck, cause, nodes] = solver::pullBack(*solved, limits, m_limits.with(std::nullopt));
        m_stuck = std::move(stuck);
        m_spent += nodes * nodeCost;
        m_wasCutShort = m_wasCutShort || cause != solver::Cause::None;
        if (!level) {
            return 0;
        }
        level->merit *= room.shapeliness();
        if (m_recipe.grade && !isCrowded(m_recipe)) {
            return meritForGrade(std::move(*level));
        }
        const double merit = level->merit;
        if (m_best && merit <= m_best->merit && m_bestExcess == 0) {
            return merit;
        }
        if (m_made.contains(canonicalForm(level->board))) {
            return 0;
        }
        const double score = m_recipe.grade.value_or(Grade::VeryHard) != Grade::VeryHard ? scoreOf(*level) : 0;
        return offer(std::move(*level), score) ? merit : 0;
    }

    /// A rating is dear, so only levels with long and winding solutions get one.
    double meritForGrade(PulledLevel level)
    {
        if (level.merit < 0.6 * m_highestPulled || m_made.contains(canonicalForm(level.board))) {
            return 0;
        }
        const double pulled = level.merit;
        const double score = scoreOf(level);
        const double merit = level.merit = score + 0.4 * std::sqrt(std::sqrt(pulled));
        if (score > ceiling() || !m_best || merit > m_best->merit || m_bestExcess > 0) {
            offer(std::move(level), score);
        }
        m_highestPulled = score > ceiling() ? 0.9 * m_highestPulled : std::max(m_highestPulled, pulled);
        return score > ceiling() ? 0 : merit;
    }

    [[nodiscard]] double ceiling() const
    {
        const Grade grade = m_recipe.grade.value_or(Grade::VeryHard);
        return grade == Grade::VeryHard ? Difficulty::topScore
                                        : (static_cast<int>(grade) + 0.99) * Difficulty::gradeSpan;
    }

    double scoreOf(const PulledLevel& level)
    {
        const Difficulty difficulty = ratingOf(level, m_recipe, m_limits.with(std::nullopt));
        m_spent += ratingCost + 10 * difficulty.searchNodes;
        m_wasCutShort = m_wasCutShort || m_limits.areReached() || (isCrowded(m_recipe) && difficulty.wasHurried);
        return difficulty.score().value_or(Difficulty::topScore);
    }

    /// False if the level is harder than was asked for. It is still kept while there is no easier one.
    bool offer(PulledLevel level, double score)
    {
        const double excess = std::max(0.0, score - ceiling());
        if (excess > 0 &&
            (!m_best || m_bestExcess > 0)) { // Shorter solutions are easier, so look at those from now on.
            const int pushes = pushCount(level.solution);
            m_mostPushes = std::max(m_recipe.boxes, pushes - 1 - static_cast<int>(pushes * excess / 5));
        }
        if (!m_best || excess == 0 || excess < m_bestExcess) {
            m_best = std::move(level);
            m_bestExcess = excess;
        }
        return excess == 0;
    }

    static constexpr std::uint64_t ratingCost = 25'000;

    const Recipe& m_recipe;
    const std::optional<Site>& m_site;
    const std::set<std::string>& m_made;
    Random m_random;
    Limits m_limits;
    std::uint64_t m_spent = 0; ///< Of the effort.
    bool m_wasCutShort = false;
    int m_mostPushes = 10'000;
    double m_highestPulled = 0; ///< The merit that `pullBack` gave, of the levels within the grade.
    std::vector<Point> m_stuck; ///< The targets that kept the last room from giving a level.
    std::optional<PulledLevel> m_best;
    double m_bestExcess = 0; ///< By how much its score is above the wanted grade.
};

std::optional<Site> siteOf(const Recipe& recipe)
{
    return recipe.room ? std::make_optional<Site>(*recipe.room, recipe.keeping, recipe.locks, recipe.boxes)
                       : std::nullopt;
}

} // namespace

int boxCapacity(const Recipe& recipe)
{
    const int floor = recipe.room ? siteOf(recipe)->area() : (recipe.width - 2) * (recipe.height - 2);
    // A box needs its square, its target and some space to move in.
    return std::min(floor / 4, Recipe::mostBoxes);
}

std::optional<RecipeProblem> problemWith(const Recipe& recipe)
{
    if (recipe.room && !recipe.room->isClassic()) {
        return RecipeProblem::HasMechanics;
    }
    if (const std::optional<Site> site = siteOf(recipe)) {
        if (site->bounds.isEmpty()) {
            return RecipeProblem::NoRoomDrawn;
        }
        if (std::max(site->bounds.width, site->bounds.height) > Recipe::longestSide) {
            return RecipeProblem::SizeOutOfRange;
        }
        const auto lockedBoxes = std::ranges::count_if(site->lockedGround, hasBox, &std::pair<Point, Cell>::second);
        if (std::max(lockedBoxes, std::ssize(site->targets)) > recipe.boxes) {
            return RecipeProblem::TooFewBoxes;
        }
    } else if (std::min(recipe.width, recipe.height) < Recipe::shortestSide ||
               std::max(recipe.width, recipe.height) > Recipe::longestSide) {
        return RecipeProblem::SizeOutOfRange;
    }
    return recipe.boxes > boxCapacity(recipe) ? std::optional(RecipeProblem::TooManyBoxes) : std::nullopt;
}

Generator::Generator(Recipe recipe)
    : m_recipe(std::move(recipe))
    , m_site(siteOf(m_recipe))
    , m_seeds(m_recipe.seed)
{
    if (m_site) {
        m_recipe.width = m_site->bounds.width;
        m_recipe.height = m_site->bounds.height;
    }
}

std::optional<GeneratedLevel> Generator::next(const std::stop_token& stop,
                                              std::optional<std::chrono::duration<double>> timeLimit)
{
    const auto start = std::chrono::steady_clock::now();
    solver::Options limits{.stop = stop};
    if (timeLimit) {
        limits.timeLimit = *timeLimit * 0.9; // The rest is for the rating.
    }
    Climb climb(m_recipe, m_site, m_seeds.next(), m_made, limits);
    const bool isFinished = climb.run();
    if (!climb.best() || stop.stop_requested()) {
        return std::nullopt;
    }
    const PulledLevel& level = *climb.best();
    m_made.insert(canonicalForm(level.board));
    solver::Options rating{.stop = stop};
    if (timeLimit) {
        rating.timeLimit = *timeLimit - (std::chrono::steady_clock::now() - start);
    }
    return GeneratedLevel{trimmed(level.board), ratingOf(level, m_recipe, rating), !isFinished};
}

} // namespace puzzlewright::assist
