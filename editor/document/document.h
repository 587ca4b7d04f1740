#pragma once

#include "core/pack/pack.h"
#include "editor/document/level_edit.h"

#include <QObject>
#include <QUndoStack>

#include <map>

namespace puzzlewright {

class BoardPatch;

/// The open pack, its current level and its selection. Every change to the pack goes through here, as one undo step.
///
/// `text` names the step in the Undo menu. Steps in a row with the same non-empty `mergeKey` become one,
/// as the keys of a typed title or the positions of a dragged slider should. A day's first change to a board takes a
/// snapshot with it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }
    /// Takes another pack and forgets the history.
    void reset(Pack pack);

    /// -1 and null only while the pack is empty.
    [[nodiscard]] int currentRow() const { return m_currentRow; }
    [[nodiscard]] const Level* currentLevel() const;
    /// Going to another level selects that alone.
    void setCurrentRow(int row);
    /// Ascending. The current row is always among them.
    [[nodiscard]] const QList<int>& selectedRows() const { return m_selectedRows; }
    /// If `current` is not among the rows, the current level stays or else gives way to the first of them.
    void select(QList<int> rows, int current = -1);
    /// -1 if the pack has no such level.
    [[nodiscard]] int rowOf(const QUuid& id) const;

    void changeDetails(const QString& text, PackDetails details, const QString& mergeKey = {});
    void changeLevel(const QString& text, int row, Level level, const QString& mergeKey = {});
    /// By row. The levels become the selection.
    void changeLevels(const QString& text, std::map<int, Level> levels);
    /// One step for all the selected levels. If that takes time it shows progress, and cancelling changes none.
    /// With several it sends `severalEdited`; a single level's failure is `refused`.
    void changeSelected(const LevelEdit& edit);
    void changeCurrentPuzzle(const QString& text, Puzzle puzzle, const QString& mergeKey = {});
    void patchCurrentBoard(const QString& text, BoardPatch patch);

    /// Inserts after the current level, giving a fresh id to any level whose own is taken.
    /// Past the limit on levels it inserts nothing and sends `refused`.
    void addLevels(const QString& text, QList<Level> levels);
    void removeLevels(const QString& text, QList<int> rows);
    /// `order` lists the present rows in their new order.
    void reorderLevels(const QString& text, QList<int> order);

signals:
    /// Another pack is about to take this one's place.
    void aboutToReset();
    void detailsChanged();
    /// Among the details, the tile set.
    void tilesChanged();
    void levelChanged(int row);
    /// The current board grew or shrank at its left or top, so that its cells moved by `shift`.
    void boardShifted(puzzlewright::Point shift);
    /// An undo or a redo has gone to another level to show what it changed: these cells, if it was a stroke.
    void wentToChange(const std::vector<puzzlewright::Point>& cells);
    void aboutToRearrange();
    /// Levels came, went or moved.
    void rearranged();
    /// Other rows are selected, or another is the current one.
    void selectionChanged();
    /// Follows every change of the selection, and of the levels in it.
    void currentLevelChanged();
    void severalEdited(const puzzlewright::EditReport& report);
    void refused(const QString& reason);

private:
    class DetailsCommand;
    class LevelCommand;
    class PatchCommand;
    class MembershipCommand;
    class OrderCommand;

    /// `subject` is the rows that the step is meant for, whether or not it changes them. False if it changes none.
    bool pushLevels(const QString& text, QList<int> subject, std::map<int, Level> levels, const QString& mergeKey);
    void announceEdit(const QList<int>& subject, const QList<int>& changed, const std::vector<Point>& cells = {});
    /// False if they were the selection already.
    bool takeSelection(QList<int> rows, int current);
    void finishRearranging(int currentRow);

    Pack m_pack;
    int m_currentRow = -1;
    QList<int> m_selectedRows;
    bool m_isEditing = false;
    QUndoStack m_undoStack;
};

/// The puzzle's marks follow their cells, and its solutions give up names that may no longer be true.
void applyTo(SokobanPuzzle& puzzle, const BoardPatch& patch);

} // namespace puzzlewright
