#include "editor/assist/pack_ratings.h"

#include "editor/document/document.h"

namespace puzzlewright {

PackRatings::PackRatings(const Document& document)
    : m_document(document)
{
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(200);
    m_announcement.callOnTimeout(this, &PackRatings::changed);
    connect(&document, &Document::aboutToReset, this, [this] { m_ratings.clear(); });
    connect(&document, &Document::rearranged, this, [this] {
        m_nextRow = 0;
        m_rowsInView.clear();
        m_wanted.clear();
        m_scores.assign(m_document.pack().levels.size(), std::nullopt);
        for (int row = 0; row < std::ssize(m_scores) && !m_ratings.isEmpty(); ++row) {
            refreshScore(row);
        }
    });
    connect(&document, &Document::levelChanged, this, [this](int row) {
        m_nextRow = std::min(m_nextRow, row);
        refreshScore(row);
    });
    connect(&document, &Document::currentLevelChanged, this, [this] {
        rateNext();
        emit changed();
    });
}

const Rating* PackRatings::find(const Level& level) const
{
    const auto found = m_ratings.constFind(level.id);
    return found != m_ratings.constEnd() && level.sokoban() && found->puzzle == *level.sokoban() ? &found->rating
                                                                                                 : nullptr;
}

std::optional<double> PackRatings::measured(int row) const
{
    const auto found = m_measured.constFind(m_document.pack().levels[row].id);
    return found == m_measured.constEnd() ? std::nullopt : std::optional(*found);
}

void PackRatings::setMeasured(QHash<QUuid, double> scores)
{
    m_measured = std::move(scores);
    m_announcement.start();
}

bool PackRatings::isComplete() const
{
    return m_nextRow == m_document.pack().levels.size();
}

void PackRatings::setScope(const QObject* viewer, Scope scope)
{
    m_scopes.insert(viewer, scope);
    rateNext();
    emit changed();
}

PackRatings::Scope PackRatings::scope() const
{
    return m_scopes.isEmpty() ? Scope::Nothing : *std::max_element(m_scopes.begin(), m_scopes.end());
}

void PackRatings::setRowsInView(QList<int> rows)
{
    const auto isUnrated = [this](int row) { return needsRating(m_document.pack().levels[row]); };
    // Qt 6.4's own comparison of empty lists gives memcmp a null.
    const bool areOthers = !std::ranges::equal(m_rowsInView, rows);
    m_rowsInView = std::move(rows);
    if (areOthers && std::ranges::any_of(std::as_const(m_rowsInView), isUnrated)) {
        rateNext();
    }
}

void PackRatings::setWanted(QList<int> rows)
{
    const bool isInHand = rows.isEmpty() ? m_wanted.isEmpty() : m_job.isRunning() && m_batch.contains(rows.first());
    m_wanted = std::move(rows);
    if (!isInHand) {
        rateNext();
    }
}

QList<int> PackRatings::nextRows()
{
    constexpr int batch = 64;
    const QList<Level>& levels = m_document.pack().levels;
    while (!isComplete() && !needsRating(levels[m_nextRow])) {
        ++m_nextRow;
    }
    QList<int> rows;
    const auto add = [&](int row) {
        if (row >= 0 && needsRating(levels[row]) && !rows.contains(row)) {
            rows << row;
        }
    };
    if (scope() != Scope::Nothing) {
        add(m_document.currentRow());
    }
    if (scope() == Scope::Pack) {
        std::ranges::for_each(std::as_const(m_rowsInView), add);
    }
    for (auto row = m_wanted.cbegin(); row != m_wanted.cend() && rows.size() < batch; ++row) {
        add(*row);
    }
    if (scope() == Scope::Pack && rows.size() < batch) {
        for (int row = m_nextRow; row < std::min<qsizetype>(levels.size(), m_nextRow + batch); ++row) {
            add(row);
        }
    }
    return rows;
}

void PackRatings::rateNext()
{
    m_job.cancel(); // Any change to the pack comes through here, so the rows of a running job stay true.
    QList<std::pair<int, SokobanPuzzle>> puzzles;
    m_batch = nextRows();
    for (const int row : std::as_const(m_batch)) {
        puzzles.emplaceBack(row, *m_document.pack().levels[row].sokoban());
    }
    if (puzzles.isEmpty()) {
        return;
    }
    m_job.stream<Entry>(
        [puzzles](const std::stop_token& stop, const auto& report) {
            for (auto each = puzzles.begin(); each != puzzles.end() && !stop.stop_requested(); ++each) {
                report({each->first, each->second, ratingOf(each->second, stop)});
            }
        },
        [this](const Entry& done) {
            m_ratings.insert(m_document.pack().levels[done.row].id, done);
            refreshScore(done.row);
            m_nextRow += done.row == m_nextRow ? 1 : 0;
            if (done.row == m_document.currentRow()) {
                emit changed();
            } else if (!m_announcement.isActive()) {
                m_announcement.start();
            }
        },
        [this] {
            rateNext();
            if (isComplete()) {
                emit changed();
            }
        });
}

void PackRatings::refreshScore(int row)
{
    const Rating* rating = find(m_document.pack().levels[row]);
    m_scores[row] = rating ? rating->difficulty.score() : std::nullopt;
}

} // namespace puzzlewright
