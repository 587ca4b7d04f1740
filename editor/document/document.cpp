#include "editor/document/document.h"

#include "core/base/limits.h"
#include "core/pack/snapshots.h"
#include "core/report/assist_text.h"
#include "editor/document/document_commands.h"
#include "editor/document/edit_run.h"

#include <QScopedValueRollback>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace puzzlewright {

void applyTo(SokobanPuzzle& puzzle, const BoardPatch& patch)
{
    patch.apply(puzzle.board);
    puzzle.relocateMarks(patch.relocation());
    puzzle.solutions = withoutClaims(puzzle.solutions);
}

Document::Document(QObject* parent)
    : QObject(parent)
{
}

Document::~Document()
{
    m_undoStack.disconnect(); // It clears itself on the way out, and would tell widgets that are half gone.
}

void Document::reset(Pack pack)
{
    emit aboutToReset();
    emit aboutToRearrange();
    m_pack = std::move(pack);
    finishRearranging(0);
    m_undoStack.clear();
    emit detailsChanged();
    emit tilesChanged();
}

const Level* Document::currentLevel() const
{
    return m_currentRow < 0 ? nullptr : &m_pack.levels.at(m_currentRow);
}

void Document::setCurrentRow(int row)
{
    if (row != m_currentRow) {
        select({row});
    }
}

void Document::select(QList<int> rows, int current)
{
    rows.removeIf([this](int row) { return row < 0 || row >= m_pack.levels.size(); });
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    if (!rows.isEmpty() && takeSelection(std::move(rows), current)) {
        emit selectionChanged();
        emit currentLevelChanged();
    }
}

bool Document::takeSelection(QList<int> rows, int current)
{
    if (!std::ranges::binary_search(std::as_const(rows), current)) {
        current = std::ranges::binary_search(std::as_const(rows), m_currentRow) ? m_currentRow : rows.value(0, -1);
    }
    const bool isNew = current != m_currentRow || rows != m_selectedRows;
    m_currentRow = current;
    m_selectedRows = std::move(rows);
    return isNew;
}

int Document::rowOf(const QUuid& id) const
{
    const auto found = std::ranges::find(m_pack.levels, id, &Level::id);
    return found == m_pack.levels.end() ? -1 : static_cast<int>(found - m_pack.levels.begin());
}

void Document::changeDetails(const QString& text, PackDetails details, const QString& mergeKey)
{
    if (details != m_pack.details) {
        m_undoStack.push(new DetailsCommand(*this, text, std::move(details), mergeKey));
    }
}

void Document::changeLevel(const QString& text, int row, Level level, const QString& mergeKey)
{
    pushLevels(text, {row}, {{row, std::move(level)}}, mergeKey);
}

void Document::changeLevels(const QString& text, std::map<int, Level> levels)
{
    QList<int> rows;
    for (const auto& [row, level] : levels) {
        rows << row;
    }
    pushLevels(text, std::move(rows), std::move(levels), {});
}

void Document::changeSelected(const LevelEdit& edit)
{
    // While long work is awaited, the timer of a button that is held down still repeats it.
    if (m_selectedRows.isEmpty() || m_isEditing) {
        return;
    }
    const QScopedValueRollback editing(m_isEditing, true);
    const QList<int> rows = m_selectedRows;
    std::optional<EditRun> run = EditRun::over(m_pack.levels, rows, edit);
    if (!run) {
        emit currentLevelChanged(); // The control goes back to what is true.
        return;
    }
    const auto count = static_cast<int>(rows.size()) - run->report.ofAnotherKind;
    const QString text = count > 1 ? tr("%1 (%Ln level(s))", nullptr, count).arg(edit.text) : edit.text;
    if (!pushLevels(text, rows, std::move(run->changed), edit.mergeKey) && !run->report.failures.isEmpty()) {
        emit currentLevelChanged();
    }
    if (rows.size() > 1) {
        emit severalEdited(run->report);
    } else if (!run->report.failures.isEmpty()) {
        emit refused(run->report.failures.first().message);
    }
}

bool Document::pushLevels(const QString& text, QList<int> subject, std::map<int, Level> levels, const QString& mergeKey)
{
    std::erase_if(levels, [this](const auto& entry) { return entry.second == m_pack.levels.at(entry.first); });
    if (levels.empty()) {
        return false;
    }
    for (auto& [row, level] : levels) {
        const Level& old = m_pack.levels.at(row);
        if (old.sokoban() && level.sokoban() && old.sokoban()->board != level.sokoban()->board &&
            old.snapshots == level.snapshots) {
            if (const std::optional<Snapshot> daily = dailySnapshotOf(old)) {
                level.snapshots << *daily;
            }
        }
    }
    m_undoStack.push(new LevelCommand(*this, text, std::move(subject), std::move(levels), mergeKey));
    return true;
}

void Document::changeCurrentPuzzle(const QString& text, Puzzle puzzle, const QString& mergeKey)
{
    Level level = *currentLevel();
    level.puzzle = std::move(puzzle);
    changeLevel(text, m_currentRow, std::move(level), mergeKey);
}

void Document::patchCurrentBoard(const QString& text, BoardPatch patch)
{
    if (!patch.isEmpty()) {
        m_undoStack.push(new PatchCommand(*this, text, m_currentRow, std::move(patch)));
    }
}

void Document::addLevels(const QString& text, QList<Level> levels)
{
    if (levels.isEmpty()) {
        return;
    }
    if (m_pack.levels.size() + levels.size() > limits::levelsInPack) {
        emit refused(tr("A pack holds at most %L1 levels.").arg(limits::levelsInPack));
        return;
    }
    QSet<QUuid> taken;
    for (const Level& level : std::as_const(m_pack.levels)) {
        taken.insert(level.id);
    }
    for (Level& level : levels) {
        if (taken.contains(level.id)) {
            level.id = QUuid::createUuid();
        }
        taken.insert(level.id);
    }
    QList<int> rows(levels.size());
    std::iota(rows.begin(), rows.end(), m_currentRow + 1);
    m_undoStack.push(new MembershipCommand(*this, text, std::move(rows), std::move(levels)));
}

void Document::removeLevels(const QString& text, QList<int> rows)
{
    if (!rows.isEmpty()) {
        std::ranges::sort(rows);
        m_undoStack.push(new MembershipCommand(*this, text, std::move(rows), {}));
    }
}

void Document::reorderLevels(const QString& text, QList<int> order)
{
    if (!std::ranges::is_sorted(order)) {
        m_undoStack.push(new OrderCommand(*this, text, std::move(order)));
    }
}

void Document::announceEdit(const QList<int>& subject, const QList<int>& changed, const std::vector<Point>& cells)
{
    const int rowBefore = m_currentRow;
    // A stroke on the level on show leaves the others selected.
    const bool isReselected = subject != QList{m_currentRow} && takeSelection(subject, m_currentRow);
    for (const int row : changed) {
        emit levelChanged(row);
    }
    if (isReselected) {
        emit selectionChanged();
    }
    emit currentLevelChanged();
    if (m_currentRow != rowBefore) {
        emit wentToChange(cells);
    }
}

void Document::finishRearranging(int currentRow)
{
    const int row = std::min(std::max(currentRow, 0), static_cast<int>(m_pack.levels.size()) - 1);
    takeSelection(row < 0 ? QList<int>() : QList{row}, row);
    emit rearranged();
    emit selectionChanged();
    emit currentLevelChanged();
}

} // namespace puzzlewright
