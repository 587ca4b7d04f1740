#include "editor/assist/difficulty_sort.h"

#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "player/ui/progress.h"

#include <numeric>

namespace puzzlewright {

void sortByDifficulty(Document& document, const PackRatings& ratings, QWidget* parent)
{
    const QList<Level> levels = document.pack().levels;
    std::vector<int> rows;
    std::vector<std::optional<double>> scores;
    std::vector<std::size_t> unrated;
    for (int row = 0; row < levels.size(); ++row) {
        if (levels[row].traits().hasSolutions) {
            if (!ratings.find(levels[row])) {
                unrated.push_back(rows.size());
            }
            rows.push_back(row);
            scores.push_back(ratings.scores()[row]);
        }
    }
    const auto rateTheRest = [&](const Monitor& monitor) {
        const auto count = static_cast<int>(unrated.size());
        for (int done = 0; done < count && monitor.proceed(done, count); ++done) {
            const std::size_t place = unrated[done];
            scores[place] = ratingOf(*levels[rows[place]].sokoban(), monitor.stop).difficulty.score();
        }
    };
    if (!waitWithProgress(parent, PackRatings::tr("Rating the pack…"), rateTheRest)) {
        return;
    }
    QList<int> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    const std::vector<int> sorted = assist::easiestFirst(scores);
    for (std::size_t place = 0; place < rows.size(); ++place) {
        order[rows[place]] = rows[sorted[place]];
    }
    document.reorderLevels(PackRatings::tr("Sort by Difficulty"), order);
}

} // namespace puzzlewright
