#include "editor/board/analysis.h"

#include "core/assist/optimiser.h"
#include "core/assist/solved_start.h"
#include "core/pack/solutions.h"

#include <QThread>

#include <array>
#include <variant>

namespace puzzlewright {
namespace {

using namespace std::chrono_literals;

constexpr auto searchTime = 20s;
constexpr std::array shorteningTimes{100ms, 900ms}; ///< Most of the gain comes in the first, and is shown at once.
constexpr std::uint64_t quickNodes = 3'000;
/// On a board of more cells, setting a search up takes longer than a frame. So it waits for the brush to rest.
constexpr int largeBoard = 10'000;
constexpr auto brushRest = 60ms;

Analysis::Findings inspect(const SokobanPuzzle& puzzle)
{
    Analysis::Findings findings{findProblems(puzzle.board), pointsOf(solver::deadSquares(puzzle.board))};
    for (const Solution& solution : puzzle.solutions) {
        findings.storedSolutions << replay(puzzle.board, solution.moves);
    }
    return findings;
}

using News = std::variant<solver::Result, assist::IntentReport>;

/// The first answers must be quick. Then comes the shortest solution, and last the rules that need a long search.
void searchFor(const SokobanPuzzle& puzzle, solver::Options options, const std::function<void(News)>& report)
{
    const Board& board = puzzle.board;
    const Intent intent = intentOf(puzzle);
    if (Moves stored = bestSolution(puzzle); !stored.empty()) {
        // Storing a longer solution must not make the one that is shown worse.
        const Moves shown = solver::withNewWalking(board, options.previousSolution);
        if (shown.empty() || !solver::isShorter(shown, stored, solver::Goal::FewestPushes)) {
            options.previousSolution = std::move(stored);
        }
    }
    solver::Result result = assist::solveAsPlayed(board, options);
    report(result);
    if (result.verdict != solver::Verdict::Solvable) {
        return;
    }
    const bool hasIntent = !intent.rules.empty() || !intent.solution.empty();
    std::vector<Moves> known{result.solution};
    if (hasIntent) {
        const assist::IntentReport quick =
            assist::checkIntent(board, intent, known, {.nodeLimit = quickNodes, .stop = options.stop});
        report(quick);
        std::ranges::transform(quick.all(), std::back_inserter(known), &assist::Ruling::bypass);
    }
    for (const auto time : shorteningTimes) {
        assist::Shortened best = assist::optimised(
            board, result.solution, {.timeLimit = time, .goal = solver::Goal::FewestPushes, .stop = options.stop});
        result.solution = std::move(best.moves);
        result.isOptimal = best.isOptimal;
        report(result);
        if (result.isOptimal) {
            break;
        }
    }
    if (hasIntent) {
        known.push_back(result.solution);
        report(
            assist::checkIntent(board, intent, known, {.timeLimit = options.timeLimit, .stop = options.stop}, report));
    }
}

} // namespace

Analysis::Analysis(QObject* parent)
    : QObject(parent)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(brushRest);
    connect(&m_rest, &QTimer::timeout, this, &Analysis::begin);
}

void Analysis::study(const SokobanPuzzle& puzzle)
{
    if (puzzle == m_puzzle && !m_isStopped) {
        return;
    }
    // A solution that has just been stored may be shorter than the one shown, or the first of all.
    const bool keepsItsAnswer =
        puzzle.board == m_puzzle.board && m_result && m_result->verdict == solver::Verdict::Unsolvable;
    m_isStopped = false;
    m_puzzle = puzzle;
    if (!keepsItsAnswer) {
        m_result.reset();
        m_intent.reset();
    }
    emit puzzleChanged();
    m_rest.stop();
    if (puzzle.board.width() * puzzle.board.height() < largeBoard) {
        begin();
        return;
    }
    m_search.cancel();
    m_inspection.cancel();
    m_rest.start();
    emit resultChanged();
}

void Analysis::begin()
{
    if (!m_result) {
        search({.timeLimit = searchTime});
    }
    m_inspection.start([puzzle = m_puzzle](const std::stop_token&) { return inspect(puzzle); },
                       [this](const Findings& findings) { emit findingsReady(findings); });
}

void Analysis::searchHarder()
{
    search({.threads = QThread::idealThreadCount()});
}

void Analysis::stop()
{
    m_isStopped = true;
    if (isSearching()) {
        m_rest.stop();
        m_search.cancel();
        m_result = m_result.value_or(solver::Result{.cause = solver::Cause::Cancelled});
        emit resultChanged();
    }
}

bool Analysis::hasIntent() const
{
    return !m_puzzle.rules.empty() || intendedIndex(m_puzzle) >= 0;
}

std::optional<assist::Ruling> Analysis::firstBypass() const
{
    const assist::Rulings rulings = m_intent ? m_intent->all() : assist::Rulings();
    const auto found = std::ranges::find(rulings, assist::Standing::Bypassed, &assist::Ruling::standing);
    return found == rulings.end() ? std::nullopt : std::optional(*found);
}

void Analysis::search(solver::Options options)
{
    m_result.reset();
    m_intent.reset();
    m_nodes = std::make_shared<std::atomic<std::uint64_t>>();
    options.previousSolution = m_lastSolution;
    options.memory = m_memory;
    m_search.stream<News>(
        [puzzle = m_puzzle, options, nodes = m_nodes](const std::stop_token& stop, const auto& report) mutable {
            options.stop = stop;
            options.nodesSoFar = nodes.get();
            searchFor(puzzle, options, report);
        },
        [this](News news) {
            if (auto* result = std::get_if<solver::Result>(&news)) {
                m_lastSolution = result->solution.empty() ? m_lastSolution : result->solution;
                m_result = std::move(*result);
            } else {
                m_intent = std::get<assist::IntentReport>(std::move(news));
            }
            emit resultChanged();
        },
        [this] {
            if (hasIntent()) {
                emit resultChanged();
            }
        });
    emit resultChanged();
}

} // namespace puzzlewright
