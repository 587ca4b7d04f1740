#include "core/formats/print/pdf_chapters.h"

#include "core/formats/print/pdf_pages.h"

#include <QHash>

#include <algorithm>

namespace puzzlewright::pdf {

QString Entry::title() const
{
    return level->title == QString::number(number) ? QString() : level->title.simplified();
}

QList<Chapter> chaptersOf(const Pack& pack, bool byTag)
{
    QList<Chapter> chapters;
    QHash<QString, qsizetype> places;
    for (int row = 0; row < pack.levels.size(); ++row) {
        const Level& level = pack.levels[row];
        const QString tag = byTag ? level.tags.value(0).simplified() : QString();
        if (!places.contains(tag)) {
            places.insert(tag, chapters.size());
            chapters.append({tag});
        }
        Chapter& chapter = chapters[places[tag]];
        (level.traits().isCut ? chapter.pictures : chapter.boards)
            .append(
                {&level, row, row + 1, level.author == pack.details.author ? QString() : level.author.simplified()});
    }
    if (chapters.size() < 2) {
        return chapters;
    }
    if (places.contains({})) {
        chapters.move(places[{}], chapters.size() - 1);
        chapters.last().title = PdfPages::tr("More puzzles");
    }
    int number = 0;
    const auto renumber = [&number](Entry& entry) { entry.number = ++number; };
    for (Chapter& chapter : chapters) {
        std::ranges::for_each(chapter.boards, renumber);
        std::ranges::for_each(chapter.pictures, renumber);
    }
    return chapters;
}

} // namespace puzzlewright::pdf
