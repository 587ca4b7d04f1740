#include "editor/levels/pack_verdicts.h"

#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"

#include <QThreadPool>

namespace puzzlewright {
namespace {

using Judged = std::pair<Level, LevelVerdict>;

solver::Options briefSearch(const std::stop_token& stop)
{
    return {.timeLimit = std::chrono::seconds(1), .stop = stop};
}

void judgeAll(const QList<Level>& levels, const std::stop_token& stop, const std::function<void(Judged)>& report)
{
    QThreadPool pool;
    const solver::Options options = solver::amongOthers(briefSearch(stop), pool.maxThreadCount());
    for (const Level& level : levels) {
        pool.start([&] {
            if (!stop.stop_requested()) {
                report({level, judge(level, options)});
            }
        });
    }
    pool.waitForDone();
}

} // namespace

PackVerdicts::PackVerdicts(const Document& document, const PackRatings& ratings, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_ratings(ratings)
    , m_inView([](const Level& level, const std::stop_token& stop) { return judge(level, briefSearch(stop)); },
               [this] { emit changed(); })
{
    connect(&document, &Document::aboutToRearrange, this, [this] { setWanted({}); });
    connect(&document, &Document::aboutToReset, this, [this] { m_entries.clear(); });
}

const LevelVerdict* PackVerdicts::find(const Level& level)
{
    const auto entry = m_entries.find(level.id);
    if (entry == m_entries.end() || entry->puzzle != level.puzzle) {
        return nullptr;
    }
    // A rating searches for longer, and the list must not contradict the overview.
    const Rating* rating = entry->value.verdict == solver::Verdict::Unknown ? m_ratings.find(level) : nullptr;
    if (rating && rating->difficulty.verdict == solver::Verdict::Solvable) {
        entry->value = {solver::Verdict::Solvable, {}, rating->intent};
    }
    return &entry->value;
}

const LevelVerdict* PackVerdicts::findOrRequest(const Level& level)
{
    if (const LevelVerdict* known = find(level)) {
        return known;
    }
    const Entry* entry = m_inView.find(level);
    return entry && entry->puzzle == level.puzzle ? &m_entries.insert(level.id, *entry)->value : nullptr;
}

void PackVerdicts::insert(const Level& level, const LevelVerdict& verdict)
{
    m_entries.insert(level.id, {level.puzzle, verdict});
    emit changed();
}

void PackVerdicts::setWanted(QList<int> rows)
{
    m_wanted = std::move(rows);
    if (m_wanted.isEmpty() || !m_job.isRunning() || !m_batch.contains(m_wanted.first())) {
        judgeNext();
    }
}

void PackVerdicts::judgeNext()
{
    constexpr int batch = 128;
    m_job.cancel();
    m_batch.clear();
    QList<Level> levels;
    while (!m_wanted.isEmpty() && levels.size() < batch) {
        const int row = m_wanted.takeFirst();
        if (const Level& level = m_document.pack().levels.at(row); !find(level)) {
            m_batch << row;
            levels << level;
        }
    }
    if (levels.isEmpty()) {
        return;
    }
    m_job.stream<Judged>([levels](const std::stop_token& stop, const auto& report) { judgeAll(levels, stop, report); },
                         [this](const Judged& judged) {
                             if (judged.second.verdict != solver::Verdict::Unknown || !find(judged.first)) {
                                 insert(judged.first, judged.second);
                             }
                         },
                         [this] {
                             judgeNext();
                             emit changed(); // A level that was edited meanwhile has to be asked for again.
                         });
}

} // namespace puzzlewright
