#include "player/app/playable_pack.h"

#include "core/pack/piece_choices.h"
#include "player/app/photo_cut.h"

#include <QFileInfo>

#include <algorithm>

namespace puzzlewright {

PlayablePack PlayablePack::from(const QString& path, OpenedPack opened)
{
    cutAsChosen(opened);
    const QFileInfo file(path);
    PlayablePack playable{file.fileName() == u"pack.json" ? file.canonicalPath() : file.canonicalFilePath(),
                          std::move(opened.pack)};
    for (const Level& level : std::as_const(playable.pack.levels)) {
        std::ranges::transform(choicesOf(level), std::back_inserter(playable.keys.emplaceBack()), &Level::key);
    }
    return playable;
}

QString PlayablePack::title() const
{
    const QString own = pack.details.title.simplified();
    return own.isEmpty() ? QFileInfo(path).completeBaseName() : own;
}

Pack PlayablePack::titledPack() const
{
    Pack titled = pack;
    titled.details.title = title();
    return titled;
}

bool PlayablePack::isIn(int row, const QSet<PuzzleKey>& puzzles) const
{
    return std::ranges::any_of(keys[row], [&puzzles](const PuzzleKey& key) { return puzzles.contains(key); });
}

int PlayablePack::countIn(const QSet<PuzzleKey>& puzzles) const
{
    int count = 0;
    for (int row = 0; row < keys.size(); ++row) {
        count += isIn(row, puzzles) ? 1 : 0;
    }
    return count;
}

Level PlayablePack::choiceToGoOn(const Level& level, const ProgressStore& store) const
{
    const QList<Level> choices = choicesOf(level);
    if (choices.size() == 1) {
        return level;
    }
    for (const QSet<PuzzleKey>& puzzles :
         {QSet{store.lastPlayedIn(path)}, store.startedPuzzles(), store.solvedPuzzles()}) {
        for (const Level& choice : choices) {
            if (puzzles.contains(choice.key())) {
                return choice;
            }
        }
    }
    return choices.first();
}

} // namespace puzzlewright
