#include "editor/document/document_commands.h"

#include "core/pack/snapshots.h"

#include <algorithm>
#include <utility>

namespace puzzlewright {

Document::DetailsCommand::DetailsCommand(Document& document, const QString& text, PackDetails details, QString mergeKey)
    : QUndoCommand(text)
    , m_document(document)
    , m_details(std::move(details))
    , m_mergeKey(std::move(mergeKey))
{
}

void Document::DetailsCommand::redo()
{
    std::swap(m_document.m_pack.details, m_details);
    emit m_document.detailsChanged();
    if (m_document.m_pack.details.tiles != m_details.tiles) {
        emit m_document.tilesChanged();
    }
}

bool Document::DetailsCommand::mergeWith(const QUndoCommand* next)
{
    if (static_cast<const DetailsCommand*>(next)->m_mergeKey != m_mergeKey) {
        return false;
    }
    setObsolete(m_details == m_document.m_pack.details);
    return true;
}

Document::LevelCommand::LevelCommand(Document& document, const QString& text, QList<int> subject,
                                     std::map<int, Level> levels, QString mergeKey)
    : QUndoCommand(text)
    , m_document(document)
    , m_subject(std::move(subject))
    , m_levels(std::move(levels))
    , m_mergeKey(std::move(mergeKey))
{
}

void Document::LevelCommand::redo()
{
    QList<int> rows;
    for (auto& [row, level] : m_levels) {
        std::swap(m_document.m_pack.levels[row], level);
        rows << row;
    }
    m_document.announceEdit(m_subject, rows);
}

bool Document::LevelCommand::mergeWith(const QUndoCommand* next)
{
    const auto* other = static_cast<const LevelCommand*>(next);
    if (other->m_subject != m_subject || other->m_mergeKey != m_mergeKey) {
        return false;
    }
    m_levels.insert(other->m_levels.begin(), other->m_levels.end()); // Of a level in both, the earlier stays.
    setObsolete(std::ranges::all_of(
        m_levels, [this](const auto& entry) { return entry.second == m_document.m_pack.levels.at(entry.first); }));
    return true;
}

Document::PatchCommand::PatchCommand(Document& document, const QString& text, int row, BoardPatch patch)
    : QUndoCommand(text)
    , m_document(document)
    , m_row(row)
    , m_patch(std::move(patch))
    , m_daily(dailySnapshotOf(level()))
{
    const SokobanPuzzle& puzzle = *level().sokoban();
    m_rest = {{}, puzzle.solutions, puzzle.rules, puzzle.locks};
}

void Document::PatchCommand::redo()
{
    applyTo(*level().sokoban(), m_patch);
    if (m_daily) {
        level().snapshots << *m_daily;
    }
    announce(true);
}

void Document::PatchCommand::undo()
{
    SokobanPuzzle& puzzle = *level().sokoban();
    m_patch.revert(puzzle.board);
    puzzle = {std::move(puzzle.board), m_rest.solutions, m_rest.rules, m_rest.locks};
    if (m_daily) {
        level().snapshots.removeLast();
    }
    announce(false);
}

Level& Document::PatchCommand::level() const
{
    return m_document.m_pack.levels[m_row];
}

void Document::PatchCommand::announce(bool isApplied)
{
    std::vector<Point> cells;
    if (m_document.m_currentRow == m_row) {
        emit m_document.boardShifted(isApplied ? m_patch.shift() : -m_patch.shift());
    } else {
        for (const BoardPatch::Change& change : m_patch.changes()) {
            cells.push_back(isApplied ? change.point + m_patch.shift() : change.point);
        }
    }
    m_document.announceEdit({m_row}, {m_row}, cells);
}

Document::MembershipCommand::MembershipCommand(Document& document, const QString& text, QList<int> ascendingRows,
                                               QList<Level> levels)
    : QUndoCommand(text)
    , m_document(document)
    , m_rows(std::move(ascendingRows))
    , m_levels(std::move(levels))
{
}

void Document::MembershipCommand::redo()
{
    emit m_document.aboutToRearrange();
    QList<Level> present = std::exchange(m_document.m_pack.levels, {});
    QList<Level> incoming = std::exchange(m_levels, {});
    QList<Level>& result = m_document.m_pack.levels;
    const qsizetype total = present.size() + incoming.size();
    result.reserve(total);
    qsizetype listed = 0;
    for (qsizetype row = 0; row < total; ++row) {
        const bool isListed = listed < m_rows.size() && m_rows.at(listed) == row;
        if (incoming.isEmpty()) {
            (isListed ? m_levels : result).append(std::move(present[row]));
        } else {
            result.append(std::move(isListed ? incoming[listed] : present[row - listed]));
        }
        listed += isListed ? 1 : 0;
    }
    // Levels that come, or come back, are shown.
    const int current = incoming.isEmpty() ? m_rowToReturnTo.value_or(m_rows.first()) : m_rows.first();
    m_rowToReturnTo = m_document.m_currentRow;
    m_document.finishRearranging(current);
}

Document::OrderCommand::OrderCommand(Document& document, const QString& text, QList<int> order)
    : QUndoCommand(text)
    , m_document(document)
    , m_order(std::move(order))
{
}

void Document::OrderCommand::redo()
{
    emit m_document.aboutToRearrange();
    QList<Level> present = std::exchange(m_document.m_pack.levels, {});
    QList<int> inverse(m_order.size());
    for (int row = 0; row < m_order.size(); ++row) {
        m_document.m_pack.levels.append(std::move(present[m_order[row]]));
        inverse[m_order[row]] = row;
    }
    m_order = inverse;
    m_document.finishRearranging(inverse[m_document.m_currentRow]);
}

} // namespace puzzlewright
