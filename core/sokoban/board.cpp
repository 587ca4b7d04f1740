#include "core/sokoban/board.h"

#include "core/sokoban/mechanics.h"

namespace puzzlewright {

Board::Board(int width, int height)
    : m_cells(Rect{0, 0, width, height})
{
}

CellLayers Board::layersAt(Point point) const
{
    const Extras extras = m_extras.at(point);
    const auto marked = m_markers.find(point);
    return {at(point), extras.feature, extras.boxColour, extras.targetColour,
            marked == m_markers.end() ? Markers() : marked->second};
}

void Board::set(Point point, Cell cell)
{
    // Whole packs of plain boards are read and replayed, so their two usual changes take a short way.
    if (isPlain() && !hasStart(cell) && m_start != point) {
        const Cell old = at(point);
        m_boxCount += int{hasBox(cell)} - int{hasBox(old)};
        m_targetCount += int{hasTarget(cell)} - int{hasTarget(old)};
        m_boxesOnTargets += int{cell == Cell::BoxOnTarget} - int{old == Cell::BoxOnTarget};
        m_cells.set(point, cell);
        return;
    }
    if (m_start && isPlain() && hasStart(cell) && at(point) == vacated(cell)) {
        m_cells.set(*m_start, vacated(at(*m_start)));
        m_cells.set(point, cell);
        m_start = point;
        return;
    }
    Extras extras = m_extras.at(point);
    extras.boxColour = hasBox(cell) ? extras.boxColour : Colour::None;
    extras.targetColour = hasTarget(cell) ? extras.targetColour : Colour::None;
    // In a draft where it had no place before, play must not take it away.
    if (extras.feature && !fitsOn(extras.feature, cell) &&
        (fitsOn(extras.feature, at(point)) || vacated(cell) != vacated(at(point)))) {
        extras.feature = {};
    }
    if (!m_markers.empty() && !isGround(cell)) {
        m_markers.erase(point);
    }
    put(point, cell, extras);
}

void Board::setFeature(Point point, Feature feature)
{
    if (!fitsOn(feature, at(point))) {
        const Cell withoutTarget = hasBox(at(point)) ? Cell::Box : Cell::Start;
        const bool isOccupied = hasBox(at(point)) || hasStart(at(point));
        set(point, isOccupied && fitsOn(feature, withoutTarget) ? withoutTarget : Cell::Floor);
    }
    Extras extras = m_extras.at(point);
    extras.feature = feature;
    put(point, at(point), extras);
}

void Board::setBoxColour(Point point, Colour colour)
{
    if (Extras extras = m_extras.at(point); hasBox(at(point)) && extras.boxColour != colour) {
        extras.boxColour = colour;
        put(point, at(point), extras);
    }
}

void Board::setTargetColour(Point point, Colour colour)
{
    if (Extras extras = m_extras.at(point); hasTarget(at(point)) && extras.targetColour != colour) {
        extras.targetColour = colour;
        put(point, at(point), extras);
    }
}

void Board::setMarkers(Point point, Markers markers)
{
    assert(bounds().contains(point));
    if (markers.empty()) {
        m_markers.erase(point);
    } else {
        m_markers[point] = std::move(markers);
    }
}

void Board::setLayers(Point point, const CellLayers& layers)
{
    put(point, layers.cell, {layers.feature, layers.boxColour, layers.targetColour});
    setMarkers(point, layers.markers);
}

void Board::put(Point point, Cell cell, Extras extras)
{
    if (hasStart(cell)) {
        if (m_start) {
            m_cells.set(*m_start, vacated(at(*m_start)));
        }
        m_start = point;
    } else if (m_start == point) {
        m_start.reset();
    }
    count(point, -1);
    m_cells.set(point, cell);
    if (extras != m_extras.at(point)) {
        putExtras(point, extras);
    }
    count(point, +1);
}

void Board::putExtras(Point point, Extras extras)
{
    const Extras old = m_extras.at(point);
    const auto placeIn = [point](std::vector<Point>& cells) {
        const auto readingOrder = [](Point cell) { return std::pair(cell.y, cell.x); };
        return std::ranges::lower_bound(cells, readingOrder(point), {}, readingOrder);
    };
    if (old.feature && old.feature.kind != extras.feature.kind) {
        std::vector<Point>& cells = m_cellsByFeature[old.feature.kind];
        cells.erase(placeIn(cells));
        if (cells.empty()) {
            m_cellsByFeature.erase(old.feature.kind);
        }
    }
    if (extras.feature && old.feature.kind != extras.feature.kind) {
        std::vector<Point>& cells = m_cellsByFeature[extras.feature.kind];
        cells.insert(placeIn(cells), point);
    }
    if (m_extraCount == 0) {
        m_extras = Grid<Extras>(bounds());
    }
    m_extras.set(point, extras);
    m_extraCount += (extras != Extras() ? 1 : 0) - (old != Extras() ? 1 : 0);
    if (m_extraCount == 0) { // So that equal boards compare equal.
        m_extras = {};
    }
}

void Board::count(Point point, int change)
{
    const Cell cell = at(point);
    m_boxCount += hasBox(cell) ? change : 0;
    m_targetCount += hasTarget(cell) ? change : 0;
    m_boxesOnTargets += cell == Cell::BoxOnTarget && isCovered(point) ? change : 0;
}

bool Board::isCovered(Point point) const
{
    return at(point) == Cell::BoxOnTarget && takesBox(targetColourAt(point), boxColourAt(point));
}

bool Board::isSolvedBy(int coveredTargets, std::optional<Point> player) const
{
    if (isClassic()) {
        return m_boxCount > 0 && coveredTargets == m_boxCount;
    }
    if (coveredTargets < m_targetCount) {
        return false;
    }
    return has(Feature::Kind::Exit) ? player && featureAt(*player).kind == Feature::Kind::Exit : m_targetCount > 0;
}

std::span<const Point> Board::cellsWith(Feature::Kind kind) const
{
    const auto found = m_cellsByFeature.find(kind);
    return found == m_cellsByFeature.end() ? std::span<const Point>() : std::span<const Point>(found->second);
}

std::vector<Point> Board::cellsWhere(bool (*matches)(Cell)) const
{
    std::vector<Point> found;
    for (const Point point : bounds()) {
        if (matches(at(point))) {
            found.push_back(point);
        }
    }
    return found;
}

CellSet Board::playArea() const
{
    if (!m_start) {
        return {};
    }
    CellSet area = flood(bounds(), *m_start, [this](Point point) { return isGround(at(point)); });
    for (bool hasGrown = has(Feature::Kind::Teleport); hasGrown;) {
        hasGrown = false;
        for (const Point teleport : cellsWith(Feature::Kind::Teleport)) {
            const std::optional<Point> twin = area.at(teleport) ? twinOf(*this, teleport) : std::nullopt;
            if (!twin || area.at(*twin)) {
                continue;
            }
            for (const Point cell :
                 pointsOf(flood(bounds(), *twin, [this](Point point) { return isGround(at(point)); }))) {
                area.set(cell, true);
                hasGrown = true;
            }
        }
    }
    return area;
}

} // namespace puzzlewright
