#pragma once

#include "core/assist/edits.h"
#include "editor/board/tools/tool.h"

#include <QHash>
#include <QObject>
#include <QUuid>

namespace puzzlewright {

class Document;

/// Marks the cells of each level that suggestions must leave alone. Locks are no part of the pack.
class LockTool : public QObject, public Tool {
    Q_OBJECT

public:
    LockTool(Workbench& bench, const Document& document);

    /// Of the current level.
    [[nodiscard]] assist::Locks locks() const;

    void press(Point cell, bool isErasing) override;
    void drag(Point cell) override;

signals:
    void locksChanged();

private:
    struct LevelLocks {
        Board board; ///< As it last was. On one of another size they would mark other cells.
        assist::Locks cells;
    };

    void followShift(Point shift);
    void followTurn(int row);
    void store(assist::Locks cells);

    const Document& m_document;
    QHash<QUuid, LevelLocks> m_locks;
    Point m_last;
    bool m_isLocking = false;
};

} // namespace puzzlewright
