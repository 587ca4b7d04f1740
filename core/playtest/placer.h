#pragma once

#include "core/playtest/playtest.h"

namespace puzzlewright::playtest {

/// Finds the levels of a pack that testers played.
class Placer {
public:
    /// It takes time for a large pack.
    explicit Placer(Pack pack);

    /// The level's row. A title counts only within a pack of the same title, and where no other level has it.
    [[nodiscard]] std::optional<int> rowOf(const Trial& trial, const Playtest& source) const;
    [[nodiscard]] std::optional<int> rowOf(const Review& review, const Playtest& source) const;
    /// What belongs to this pack, each item with its level's id. An error if nothing does.
    [[nodiscard]] Result<Playtest> adopt(const Playtest& playtest) const;
    /// With the boards that it lacks and the pack has, in a level or a snapshot.
    [[nodiscard]] Playtest withBoards(Playtest playtest) const;

private:
    [[nodiscard]] std::optional<int> rowOf(const PuzzleKey& key, const QUuid& id, const QString& title,
                                           const Playtest& source) const;

    /// Of a level that plays as the board does once that is turned or mirrored. -1 if none does.
    [[nodiscard]] int rowOfTurned(Board board) const;

    Pack m_pack;
    QList<PuzzleKey> m_keys;
    QHash<PuzzleKey, int> m_byKey;
    QHash<PuzzleKey, std::pair<int, int>> m_bySnapshot; ///< The rows of the level and of its snapshot.
    QHash<QUuid, int> m_byId;
    QHash<QByteArray, int> m_byPlayedForm;
    QHash<QString, int> m_byTitle;
};

} // namespace puzzlewright::playtest
