#include "editor/levels/level_filter.h"

#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "editor/levels/pack_verdicts.h"

#include <algorithm>

namespace puzzlewright {

LevelFilter::LevelFilter(const Document& document, PackVerdicts& verdicts, PackRatings& ratings, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_verdicts(verdicts)
    , m_ratings(ratings)
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(200);
    m_pace.callOnTimeout(this, &LevelFilter::advance);
    connect(&document, &Document::rearranged, this, &LevelFilter::matchAll);
    connect(&document, &Document::levelChanged, this, &LevelFilter::reconsider);
    connect(&verdicts, &PackVerdicts::changed, this, &LevelFilter::advanceSoon);
    connect(&ratings, &PackRatings::changed, this, &LevelFilter::advanceSoon);
    matchAll();
}

void LevelFilter::setQuery(LevelQuery query)
{
    m_query = std::move(query);
    m_isStopped = false;
    matchAll();
    emit queryChanged();
}

int LevelFilter::shownCount() const
{
    return static_cast<int>(std::ranges::count(m_matches, LevelQuery::Match::Yes));
}

void LevelFilter::setStopped(bool isStopped)
{
    m_isStopped = isStopped;
    advance();
}

LevelQuery::Match LevelFilter::matchOf(int row) const
{
    const Level& level = m_document.pack().levels.at(row);
    const LevelVerdict* judged = m_verdicts.find(level);
    const Rating* rating = m_ratings.find(level);
    return m_query.match(
        level, row, {judged ? std::optional(judged->verdict) : std::nullopt, rating ? &rating->difficulty : nullptr});
}

void LevelFilter::matchAll()
{
    m_matches.assign(m_document.pack().levels.size(), LevelQuery::Match::Yes);
    m_openRows.clear();
    for (int row = 0; row < std::ssize(m_matches) && !m_query.isEmpty(); ++row) {
        m_matches[row] = matchOf(row);
        if (!shows(row) && m_matches[row] != LevelQuery::Match::No) {
            m_openRows << row;
        }
    }
    m_askedCount = openCount();
    m_pace.start(); // No search begins for a word that is still being typed.
    emit progressChanged();
}

void LevelFilter::reconsider(int row)
{
    if (shows(row)) {
        return;
    }
    if (const auto place = std::ranges::lower_bound(m_openRows, row); place == m_openRows.end() || *place != row) {
        m_openRows.insert(place, row);
        m_askedCount = std::max(m_askedCount, openCount());
    }
    m_matches[row] = LevelQuery::Match::No; // It waits for nothing, so the next round matches it anew.
    advanceSoon();
}

void LevelFilter::advanceSoon()
{
    if (!m_openRows.isEmpty() && !m_pace.isActive()) {
        m_pace.start();
    }
}

void LevelFilter::advance()
{
    using Match = LevelQuery::Match;
    const bool wasOpen = !m_openRows.isEmpty();
    QList<int> found;
    QList<int> toJudge;
    QList<int> toRate;
    for (const int row : std::exchange(m_openRows, {})) {
        const Level& level = m_document.pack().levels.at(row);
        Match& match = m_matches[row];
        const bool stillWaits = (match == Match::NeedsVerdict && !m_verdicts.find(level)) ||
                                (match == Match::NeedsRating && !m_ratings.find(level));
        match = stillWaits ? match : matchOf(row);
        if (match == Match::Yes) {
            found << row;
        } else if (match != Match::No) {
            m_openRows << row;
            (match == Match::NeedsVerdict ? toJudge : toRate) << row;
        }
    }
    m_verdicts.setWanted(m_isStopped ? QList<int>() : toJudge);
    m_ratings.setWanted(m_isStopped ? QList<int>() : toRate);
    if (!found.isEmpty()) {
        emit rowsFound(found);
    }
    if (wasOpen && m_openRows.isEmpty()) {
        emit finished();
    }
    emit progressChanged();
}

} // namespace puzzlewright
