#include "editor/assist/lock_tool.h"

#include "core/sokoban/reshape.h"
#include "editor/document/document.h"

namespace puzzlewright {

LockTool::LockTool(Workbench& bench, const Document& document)
    : Tool(bench)
    , m_document(document)
{
    connect(&document, &Document::aboutToReset, this, [this] { m_locks.clear(); });
    connect(&document, &Document::boardShifted, this, &LockTool::followShift);
    connect(&document, &Document::levelChanged, this, &LockTool::followTurn);
}

assist::Locks LockTool::locks() const
{
    const Level* level = m_document.currentLevel();
    if (!level || !level->sokoban()) {
        return {};
    }
    const LevelLocks locks = m_locks.value(level->id);
    return locks.board.bounds() == level->sokoban()->board.bounds() ? locks.cells : assist::Locks{};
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

void LockTool::followShift(Point shift)
{
    assist::Locks moved;
    for (const Point cell : m_locks.value(m_document.currentLevel()->id).cells) {
        moved.insert(cell + shift);
    }
    store(std::move(moved));
}

/// A turn is told from the boards themselves, so that its undo and redo are followed too.
void LockTool::followTurn(int row)
{
    const Level& level = m_document.pack().levels[row];
    const auto locks = m_locks.find(level.id);
    if (locks == m_locks.end() || !level.sokoban() || locks->board == level.sokoban()->board) {
        return;
    }
    const Board& board = level.sokoban()->board;
    for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::FlipLeftRight, Turn::FlipTopBottom}) {
        if (turned(locks->board, turn) == board) {
            assist::Locks moved;
            for (const Point cell : locks->cells) {
                moved.insert(turnedPoint(cell, locks->board.bounds(), turn));
            }
            *locks = {board, std::move(moved)};
            emit locksChanged();
            return;
        }
    }
    if (locks->board.bounds() == board.bounds()) {
        locks->board = board;
    }
}

void LockTool::store(assist::Locks cells)
{
    const Level& level = *m_document.currentLevel();
    if (cells.empty()) {
        m_locks.remove(level.id);
    } else {
        m_locks.insert(level.id, {level.sokoban()->board, std::move(cells)});
    }
    emit locksChanged();
}

} // namespace puzzlewright
