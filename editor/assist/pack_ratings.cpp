#include "editor/assist/pack_ratings.h"

#include "core/pack/solutions.h"
#include "editor/document/document.h"

namespace puzzlewright {
namespace {

constexpr std::chrono::seconds timeForEachLevel{10};

} // namespace

PackRatings::PackRatings(const Document& document)
    : m_document(document)
{
    connect(&document, &Document::aboutToReset, this, [this] { m_ratings.clear(); });
    connect(&document, &Document::rearranged, this, [this] { m_nextRow = 0; });
    connect(&document, &Document::levelChanged, this, [this](int row) { m_nextRow = std::min(m_nextRow, row); });
    connect(&document, &Document::currentLevelChanged, this, &PackRatings::rateNext);
}

const assist::Difficulty* PackRatings::find(const Level& level) const
{
    const auto found = m_ratings.constFind(level.id);
    const bool isCurrent = found != m_ratings.constEnd() && level.sokoban() && found->puzzle == *level.sokoban();
    return isCurrent ? &found->difficulty : nullptr;
}

bool PackRatings::isComplete() const
{
    return m_nextRow == m_document.pack().levels.size();
}

void PackRatings::setScope(Scope scope)
{
    m_scope = scope;
    rateNext();
}

void PackRatings::rateNext()
{
    m_job.cancel();
    if (m_scope == Scope::Nothing) {
        return;
    }
    const QList<Level>& levels = m_document.pack().levels;
    while (!isComplete() && !needsRating(levels[m_nextRow])) {
        ++m_nextRow;
    }
    const Level* level = m_document.currentLevel();
    if (level && !needsRating(*level)) {
        level = m_scope == Scope::Pack && !isComplete() ? &levels[m_nextRow] : nullptr;
    }
    if (level) {
        m_job.start(
            [puzzle = *level->sokoban()](const std::stop_token& stop) {
                const solver::Options options{
                    .timeLimit = timeForEachLevel, .stop = stop, .previousSolution = bestSolution(puzzle)};
                return Rating{puzzle, assist::difficultyOf(puzzle.board, options)};
            },
            [this, id = level->id](const Rating& rating) {
                m_ratings.insert(id, rating);
                rateNext();
            });
    }
    emit changed();
}

} // namespace puzzlewright
