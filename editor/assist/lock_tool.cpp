#include "editor/assist/lock_tool.h"

#include "editor/document.h"

namespace puzzlewright {

LockTool::LockTool(Workbench& bench, const Document& document)
    : Tool(bench)
    , m_document(document)
{
    connect(&document, &Document::aboutToReset, this, [this] { m_locks.clear(); });
    connect(&document, &Document::boardShifted, this, &LockTool::follow);
}

assist::Locks LockTool::locks() const
{
    const Level* level = m_document.currentLevel();
    const LevelLocks locks = level ? m_locks.value(level->id) : LevelLocks{};
    return locks.bounds == boardBounds() ? locks.cells : assist::Locks{};
}

void LockTool::press(Point cell, bool isErasing)
{
    m_isLocking = !isErasing && !locks().contains(cell);
    m_last = cell;
    drag(cell);
}

void LockTool::drag(Point cell)
{
    assist::Locks cells = locks();
    for (const Point point : linePoints(std::exchange(m_last, cell), cell)) {
        if (!m_isLocking) {
            cells.erase(point);
        } else if (bench().board().at(point) != Cell::Void) {
            cells.insert(point);
        }
    }
    store(std::move(cells));
}

Rect LockTool::boardBounds() const
{
    const Level* level = m_document.currentLevel();
    return level && level->sokoban() ? level->sokoban()->board.bounds() : Rect{};
}

void LockTool::follow(Point shift)
{
    assist::Locks moved;
    for (const Point cell : m_locks.value(m_document.currentLevel()->id).cells) {
        moved.insert(cell + shift);
    }
    store(std::move(moved));
}

void LockTool::store(assist::Locks cells)
{
    m_locks.insert(m_document.currentLevel()->id, {boardBounds(), std::move(cells)});
    emit locksChanged();
}

} // namespace puzzlewright
