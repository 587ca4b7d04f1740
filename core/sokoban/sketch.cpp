#include "core/sokoban/sketch.h"

#include "core/base/limits.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright {

BoardPatch::BoardPatch(Rect oldBounds, Rect newBounds, std::vector<Change> changes,
                       std::vector<LayersChange> layersChanges, Relocation relocation)
    : m_oldBounds(oldBounds)
    , m_newBounds(newBounds)
    , m_changes(std::move(changes))
    , m_layersChanges(std::move(layersChanges))
    , m_relocation(std::move(relocation))
{
}

void BoardPatch::apply(Board& board) const
{
    if (m_newBounds != m_oldBounds) {
        board = reframed(board, m_newBounds);
    }
    for (const Change& change : m_changes) {
        board.set(change.point + shift(), change.after);
    }
    for (const LayersChange& change : m_layersChanges) {
        board.setLayers(change.point + shift(), change.after);
    }
}

void BoardPatch::revert(Board& board) const
{
    for (const Change& change : m_changes) {
        board.set(change.point + shift(), change.before);
    }
    for (const LayersChange& change : m_layersChanges) {
        board.setLayers(change.point + shift(), change.before);
    }
    if (m_newBounds != m_oldBounds) {
        board = reframed(board, m_oldBounds.movedBy(shift()));
    }
}

Sketch::Sketch(const Board& original)
    : m_original(original)
    , m_board(original)
    , m_bounds(original.bounds())
{
}

bool Sketch::touch(Point point, Cell cell)
{
    makeRoomFor(Rect::spanning(point, point));
    if (!m_bounds.contains(point)) {
        m_hitLimit = true;
        return false;
    }
    if (hasStart(cell) && m_board.start()) {
        m_touched = m_touched.including(*m_board.start() + m_bounds.topLeft());
    }
    m_touched = m_touched.including(point);
    return true;
}

void Sketch::set(Point point, Cell cell)
{
    if (cell != at(point) && touch(point, cell)) {
        m_board.set(point - m_bounds.topLeft(), cell);
    }
}

void Sketch::setFeature(Point point, Feature feature)
{
    if (const CellLayers old = layersAt(point);
        (feature != old.feature || !fitsOn(feature, old.cell)) && touch(point, Cell::Floor)) {
        m_board.setFeature(point - m_bounds.topLeft(), feature);
    }
}

void Sketch::setLayers(Point point, const CellLayers& layers)
{
    if (layers != layersAt(point) && touch(point, layers.cell)) {
        m_board.setLayers(point - m_bounds.topLeft(), layers);
    }
}

void Sketch::makeRoomFor(Rect area)
{
    const int spareColumns = limits::boardSide - m_bounds.width;
    const int spareRows = limits::boardSide - m_bounds.height;
    const Rect reach{m_bounds.left - spareColumns, m_bounds.top - spareRows, m_bounds.width + 2 * spareColumns,
                     m_bounds.height + 2 * spareRows};
    Rect grown = m_bounds.united(m_bounds.isEmpty() ? area : area.intersected(reach));
    grown.width = std::min(grown.width, limits::boardSide);
    grown.height = std::min(grown.height, limits::boardSide);
    if (grown != m_bounds) {
        m_board = reframed(m_board, grown.movedBy(-m_bounds.topLeft()));
        m_bounds = grown;
    }
}

BoardPatch Sketch::patch() const
{
    std::vector<BoardPatch::Change> changes;
    std::vector<BoardPatch::LayersChange> layersChanges;
    Rect needed = m_original.bounds();
    for (const Point point : m_touched) {
        CellLayers before = m_original.layersAt(point);
        CellLayers after = layersAt(point);
        if (before == after) {
            continue;
        }
        changes.push_back({point, before.cell, after.cell});
        needed = needed.including(point);
        if (!before.isPlain() || !after.isPlain()) {
            layersChanges.push_back({point, std::move(before), std::move(after)});
        }
    }
    return {m_original.bounds(), needed, std::move(changes), std::move(layersChanges), relocationInto(needed)};
}

Relocation Sketch::relocationInto(Rect bounds) const
{
    return [carries = m_carries, origin = bounds.topLeft()](Point cell, Layer layer) {
        for (const Relocation& carry : carries) {
            cell = carry(cell, layer);
        }
        return cell - origin;
    };
}

} // namespace puzzlewright
