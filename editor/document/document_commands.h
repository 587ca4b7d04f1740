#pragma once

#include "core/sokoban/sketch.h"
#include "editor/document/document.h"

#include <QUndoCommand>

namespace puzzlewright {

// Most commands hold the value that the document does not, so undo and redo are the same exchange.

class Document::DetailsCommand : public QUndoCommand {
public:
    DetailsCommand(Document& document, const QString& text, PackDetails details, QString mergeKey);
    void redo() override;
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& m_document;
    PackDetails m_details;
    QString m_mergeKey;
};

/// Holds only the levels that differ.
class Document::LevelCommand : public QUndoCommand {
public:
    LevelCommand(Document& document, const QString& text, QList<int> subject, std::map<int, Level> levels,
                 QString mergeKey);
    void redo() override;
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 2; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& m_document;
    QList<int> m_subject;
    std::map<int, Level> m_levels;
    QString m_mergeKey;
};

/// Holds only the cells that a stroke changed, however large the board.
class Document::PatchCommand : public QUndoCommand {
public:
    PatchCommand(Document& document, const QString& text, int row, BoardPatch patch);
    void redo() override;
    void undo() override;

private:
    [[nodiscard]] Level& level() const;
    void announce(bool isApplied);

    Document& m_document;
    int m_row;
    BoardPatch m_patch;
    SokobanPuzzle m_rest; ///< All but the board, as it was before.
    std::optional<Snapshot> m_daily;
};

/// Puts levels in at the given rows or, if it holds none, takes those rows out.
class Document::MembershipCommand : public QUndoCommand {
public:
    MembershipCommand(Document& document, const QString& text, QList<int> ascendingRows, QList<Level> levels);
    void redo() override;
    void undo() override { redo(); }

private:
    Document& m_document;
    QList<int> m_rows;
    QList<Level> m_levels;
    std::optional<int> m_rowToReturnTo;
};

class Document::OrderCommand : public QUndoCommand {
public:
    OrderCommand(Document& document, const QString& text, QList<int> order);
    void redo() override;
    void undo() override { redo(); }

private:
    Document& m_document;
    QList<int> m_order;
};

} // namespace puzzlewright
