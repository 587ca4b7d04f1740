#include "core/playtest/placer.h"

#include "core/playtest/same_play.h"

#include <QCoreApplication>

namespace puzzlewright::playtest {

Placer::Placer(Pack pack)
    : m_pack(std::move(pack))
{
    for (const Level& level : std::as_const(m_pack.levels)) {
        const auto row = static_cast<int>(m_keys.size());
        m_keys << level.key();
        m_byId[level.id] = row;
        m_byKey[m_keys.last()] = m_byKey.value(m_keys.last(), row);
        m_byTitle.insert(level.title, m_byTitle.contains(level.title) || level.title.isEmpty() ? -1 : row);
        if (level.sokoban()) {
            const QByteArray form = playedForm(level.sokoban()->board);
            m_byPlayedForm.insert(form, m_byPlayedForm.value(form, row));
        }
        for (int snapshot = 0; snapshot < level.snapshots.size(); ++snapshot) {
            m_bySnapshot[puzzleKey(level.snapshots[snapshot].puzzle)] = {row, snapshot};
        }
    }
}

std::optional<int> Placer::rowOf(const Trial& trial, const Playtest& source) const
{
    return rowOf(trial.attempt.puzzle, trial.levelId, trial.levelTitle, source);
}

std::optional<int> Placer::rowOf(const Review& review, const Playtest& source) const
{
    return rowOf(review.puzzle, review.levelId, review.levelTitle, source);
}

std::optional<int> Placer::rowOf(const PuzzleKey& key, const QUuid& id, const QString& title,
                                 const Playtest& source) const
{
    const int own = m_byId.value(id, -1);
    for (const int row : {own >= 0 && m_keys[own] == key ? own : -1, m_byKey.value(key, -1), own,
                          m_bySnapshot.value(key, {-1, -1}).first}) {
        if (row >= 0) {
            return row;
        }
    }
    const bool isSamePack = source.packTitle == m_pack.details.title && !source.packTitle.isEmpty();
    const int titled = isSamePack ? m_byTitle.value(title, -1) : -1;
    const auto board = source.boards.constFind(key);
    int row = board == source.boards.constEnd() ? titled : m_byPlayedForm.value(playedForm(*board), titled);
    if (row < 0 && board != source.boards.constEnd()) {
        row = rowOfTurned(*board);
    }
    return row >= 0 ? std::optional(row) : std::nullopt;
}

int Placer::rowOfTurned(Board board) const
{
    int row = -1;
    for (int step = 1; step < 8 && row < 0; ++step) {
        board = turned(board, step == 4 ? Turn::FlipLeftRight : Turn::Clockwise);
        row = m_byPlayedForm.value(playedForm(board), -1);
    }
    return row;
}

Result<Playtest> Placer::adopt(const Playtest& playtest) const
{
    Playtest own{.boards = playtest.boards};
    const auto take = [&](const auto& items, auto& taken) {
        for (const auto& item : items) {
            if (const std::optional<int> row = rowOf(item, playtest)) {
                taken.emplaceBack(item).levelId = m_pack.levels[*row].id;
            }
        }
    };
    take(playtest.trials, own.trials);
    take(playtest.reviews, own.reviews);
    if (own.isEmpty()) {
        return failure(Error{playtest.isEmpty() ? QCoreApplication::translate("Playtests", "It holds no attempt.")
                             : playtest.packTitle.isEmpty()
                                 ? QCoreApplication::translate("Playtests", "It is from another pack.")
                                 : QCoreApplication::translate("Playtests", "It is from another pack, “%1”.")
                                       .arg(playtest.packTitle.simplified().left(80))});
    }
    return own;
}

Playtest Placer::withBoards(Playtest playtest) const
{
    const auto complete = [this, &playtest](const PuzzleKey& key) {
        if (playtest.boards.contains(key)) {
            return;
        }
        if (const int row = m_byKey.value(key, -1); row >= 0) {
            playtest.addBoardOf(m_pack.levels[row]);
        } else if (const auto [level, snapshot] = m_bySnapshot.value(key, {-1, -1}); level >= 0) {
            playtest.boards.insert(key, m_pack.levels[level].snapshots[snapshot].puzzle.board);
        }
    };
    for (const Trial& trial : std::as_const(playtest.trials)) {
        complete(trial.attempt.puzzle);
    }
    for (const Review& review : std::as_const(playtest.reviews)) {
        complete(review.puzzle);
    }
    return playtest;
}

} // namespace puzzlewright::playtest
