// Fits the simulated player to counts of real plays, and cross-validates the whole fit. See docs/performance.md.

#include "core/assist/difficulty.h"
#include "core/assist/simulated_player.h"
#include "core/base/random.h"
#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "tests/bench/figures.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cstdio>
#include <ctime>
#include <numeric>

using namespace puzzlewright;
using namespace puzzlewright::bench;

namespace {

using Values = std::vector<double>;
using Indexes = std::vector<int>;

constexpr int foldCount = 10;
constexpr int foldSeeds = 10;

struct PlayedLevel {
    Board board;
    int collection = 0;
    double earliness = 0; ///< One over its place in the collection.
    double hazard = 0;    ///< Minus the logarithm of the share of plays that were won. Causes of failure add up in it.
};

using PlayedLevels = std::vector<PlayedLevel>;

/// From the end of a title: 7 for "Microban 7", and 13 for "No. 02-03", whose groups have ten.
int placeIn(const QString& title)
{
    const QRegularExpressionMatch match = QRegularExpression(R"( (?:(\d+)-)?(\d+)$)").match(title);
    return std::max(1, 10 * std::max(0, match.captured(1).toInt() - 1) + match.captured(2).toInt());
}

/// Empty if the files do not go together.
PlayedLevels readPlayed(const QString& levelsPath, const QString& countsPath)
{
    const Result<OpenedPack> opened = readPack(levelsPath);
    const QStringList lines = QString::fromUtf8(readFile(countsPath, 1 << 24).value_or("")).trimmed().split(u'\n');
    if (!opened || lines.size() != opened->pack.levels.size() + 1) {
        return {};
    }
    const QStringList columns = lines[0].split(u'\t');
    QStringList collections;
    PlayedLevels levels;
    for (const Level& level : opened->pack.levels) {
        const QStringList cells = lines[std::ssize(levels) + 1].split(u'\t');
        const auto cell = [&](const char* name) { return cells.value(columns.indexOf(name)); };
        const QString collection = cell("author") + u'/' + cell("collection");
        if (!collections.contains(collection)) {
            collections << collection;
        }
        const double hazard = std::log(cell("played").toDouble() / cell("solved").toDouble());
        if (!level.sokoban() || !std::isfinite(hazard)) {
            return {};
        }
        levels.push_back({level.sokoban()->board, static_cast<int>(collections.indexOf(collection)),
                          1.0 / placeIn(cell("title")), hazard});
    }
    return levels;
}

double dot(const Values& first, const Values& second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

double meanOf(const Values& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// Centred on zero.
Values ranksOf(const Values& values)
{
    Values ranks;
    for (const double value : values) {
        const auto below = std::ranges::count_if(values, [value](double other) { return other < value; });
        ranks.push_back(static_cast<double>(2 * below + std::ranges::count(values, value) - std::ssize(values)));
    }
    return ranks;
}

double spearman(const Values& first, const Values& second)
{
    const Values a = ranksOf(first);
    const Values b = ranksOf(second);
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

Values picked(const Values& values, const Indexes& rows)
{
    Values some(rows.size());
    std::ranges::transform(rows, some.begin(), [&values](int row) { return values[row]; });
    return some;
}

/// What the audience explains of values for some of the levels: an offset for each collection, and one for the place.
class Audience {
public:
    Audience(const PlayedLevels& levels, const Indexes& rows)
    {
        Values earliness;
        for (const int row : rows) {
            m_collections.push_back(levels[row].collection);
            earliness.push_back(levels[row].earliness);
        }
        for (const Values& column : {Values(rows.size(), 1), earliness}) {
            const Values rest = unexplained(column);
            m_columns.emplace_back(rest, dot(column, rest));
        }
    }

    /// What least squares leaves.
    [[nodiscard]] Values unexplained(const Values& values) const
    {
        constexpr double shrinkage = 2; // As if each collection had two ordinary levels more, since many have but one.
        Values sums(std::ranges::max(m_collections) + 1);
        Values counts(sums.size(), shrinkage);
        for (std::size_t row = 0; row < values.size(); ++row) {
            sums[m_collections[row]] += values[row];
            ++counts[m_collections[row]];
        }
        Values rest = values;
        for (std::size_t row = 0; row < values.size(); ++row) {
            rest[row] -= sums[m_collections[row]] / counts[m_collections[row]];
        }
        for (const auto& [column, size] : m_columns) {
            const double weight = dot(values, column) / size;
            for (std::size_t row = 0; row < values.size(); ++row) {
                rest[row] -= weight * column[row];
            }
        }
        return rest;
    }

private:
    Indexes m_collections;
    /// What all before it leaves of the constant, and of the earliness, each with its square size.
    std::vector<std::pair<Values, double>> m_columns;
};

struct Candidate {
    assist::Temperament temperament;
    Values hazards; ///< By level. They grow in proportion to the impatience.
};

std::vector<Candidate> candidatesFor(const PlayedLevels& levels)
{
    std::vector<Candidate> candidates;
    const auto addWithEachCramp = [&](assist::Temperament temperament) {
        std::vector<assist::Ordeal> ordeals;
        for (const PlayedLevel& level : levels) {
            ordeals.push_back(assist::ordealOf(level.board, assist::Limits({}), temperament));
        }
        for (const double cramp : {0, 10, 25, 60}) {
            temperament.cramp = cramp;
            Values& hazards = candidates.emplace_back(Candidate{temperament}).hazards;
            for (const assist::Ordeal& ordeal : ordeals) {
                hazards.push_back(-std::log1p(-assist::playingOf(ordeal, temperament).failure));
            }
        }
    };
    for (const int lookAhead : {8, 32}) {
        for (const int whim : {6, 12, 24}) {
            for (const int persistence : {10, 40}) {
                addWithEachCramp({lookAhead, whim, persistence});
            }
        }
    }
    return candidates;
}

struct Fit {
    const Candidate* candidate = nullptr;
    double slope = 0; ///< What its impatience should be multiplied by.
    double hazardAtZero = 0;

    [[nodiscard]] double predict(int row) const { return hazardAtZero + slope * candidate->hazards[row]; }
};

/// The candidate that explains most of what the audience leaves.
Fit fitTo(const Indexes& rows, const PlayedLevels& levels, const Values& hazards,
          const std::vector<Candidate>& candidates)
{
    const Audience audience(levels, rows);
    const Values wanted = picked(hazards, rows);
    Fit best;
    double most = -1;
    for (const Candidate& candidate : candidates) {
        const Values simulated = picked(candidate.hazards, rows);
        const Values rest = audience.unexplained(simulated);
        const double slope = dot(rest, wanted) / dot(rest, simulated);
        if (const double explained = slope * dot(rest, wanted); explained > most) {
            most = explained;
            best = {&candidate, slope, meanOf(wanted) - slope * meanOf(simulated)};
        }
    }
    return best;
}

/// Each level's hazard, by constants that were all chosen without its fold.
Values heldOut(std::uint64_t seed, const PlayedLevels& levels, const Values& hazards,
               const std::vector<Candidate>& candidates)
{
    Indexes order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(order);
    Values predicted(levels.size());
    for (int fold = 0; fold < foldCount; ++fold) {
        Indexes training;
        Indexes test;
        for (int index = 0; index < std::ssize(order); ++index) {
            (index % foldCount == fold ? test : training).push_back(order[index]);
        }
        const Fit fit = fitTo(training, levels, hazards, candidates);
        for (const int row : test) {
            predicted[row] = fit.predict(row);
        }
    }
    return predicted;
}

void reportAsBuilt(const PlayedLevels& levels, const Values& hazards)
{
    Values scores;
    Values times;
    for (const PlayedLevel& level : levels) {
        const std::clock_t start = std::clock();
        scores.push_back(assist::difficultyOf(level.board).score().value_or(assist::Difficulty::topScore));
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf("As built: rank correlation %.3f, median score %.1f; median %.1f ms, 95th percentile %.0f ms\n",
                spearman(scores, hazards), quantile(scores, 0.5), quantile(times, 0.5), quantile(times, 0.95));
}

void reportFit(const PlayedLevels& levels, const Values& hazards)
{
    const std::vector<Candidate> candidates = candidatesFor(levels);
    Indexes all(levels.size());
    std::iota(all.begin(), all.end(), 0);
    const Fit fit = fitTo(all, levels, hazards, candidates);
    const assist::Temperament& best = fit.candidate->temperament;
    std::printf(
        "Best of %zu: look-ahead %d, whim %d, persistence %d, cramp %.0f, impatience %.4f; failure at zero %.3f\n",
        candidates.size(), best.lookAhead, best.whim, best.persistence, best.cramp, fit.slope * best.impatience,
        -std::expm1(-fit.hazardAtZero));
    Values correlations;
    for (int seed = 1; seed <= foldSeeds; ++seed) {
        correlations.push_back(spearman(heldOut(seed, levels, hazards, candidates), hazards));
    }
    std::printf("Nested cross-validation: rank correlation %.3f, from %.3f to %.3f over %d deals of the folds\n",
                meanOf(correlations), quantile(correlations, 0), quantile(correlations, 1), foldSeeds);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const PlayedLevels levels =
        readPlayed(QCoreApplication::arguments().value(1), QCoreApplication::arguments().value(2));
    if (levels.empty()) {
        std::puts(
            "Usage: difficulty_bench LEVELS COUNTS.tsv, with the columns title, author, collection, played and solved");
        return 2;
    }
    Values hazards(levels.size());
    std::ranges::transform(levels, hazards.begin(), &PlayedLevel::hazard);
    reportAsBuilt(levels, hazards);
    reportFit(levels, hazards);
}
