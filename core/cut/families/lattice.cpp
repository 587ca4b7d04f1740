#include "core/cut/families/lattice.h"

#include <algorithm>

namespace puzzlewright {

Lattice::Lattice(QSize size, GridSize grid)
    : m_size(size)
    , m_grid(grid)
{
}

QPoint Lattice::pointAt(QPoint corner) const
{
    return {static_cast<int>(qint64{corner.x()} * m_size.width() / m_grid.columns),
            static_cast<int>(qint64{corner.y()} * m_size.height() / m_grid.rows)};
}

Lattice::Span Lattice::spanOf(int edge) const
{
    const auto [columns, rows] = m_grid;
    if (edge < firstDown()) {
        const QPoint from(edge % columns, edge / columns + 1);
        return {from, from + QPoint(1, 0)};
    }
    if (edge < firstOfBorder()) {
        const QPoint from((edge - firstDown()) / rows + 1, (edge - firstDown()) % rows);
        return {from, from + QPoint(0, 1)};
    }
    const auto cornerAfter = [columns, rows](int steps) {
        const auto walked = [steps](int before, int length) { return std::clamp(steps - before, 0, length); };
        return QPoint(walked(0, columns) - walked(columns + rows, columns),
                      walked(columns, rows) - walked(2 * columns + rows, rows));
    };
    return {cornerAfter(edge - firstOfBorder()), cornerAfter(edge - firstOfBorder() + 1), true};
}

std::array<int, 4> Lattice::ringAt(int column, int row) const
{
    const auto [columns, rows] = m_grid;
    const int border = firstOfBorder();
    return {row > 0 ? (row - 1) * columns + column : border + column,
            column + 1 < columns ? firstDown() + column * rows + row : border + columns + row,
            row + 1 < rows ? row * columns + column : border + 2 * columns + rows - 1 - column,
            column > 0 ? firstDown() + (column - 1) * rows + row : border + 2 * (columns + rows) - 1 - row};
}

Mesh Lattice::mesh(const std::function<QPointF(QPoint)>& pointOf) const
{
    const auto [columns, rows] = m_grid;
    const auto outwards = [](int place, int last) { return place == 0 ? -0.01 : place == last ? 0.01 : 0; };
    Mesh mesh{.tabUnit = static_cast<double>(std::min(m_size.width() / columns, m_size.height() / rows))};
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            mesh.add(pointOf({column, row}) + QPointF(outwards(column, columns), outwards(row, rows)));
        }
    }
    for (int edge = 0; edge < firstOfBorder(); ++edge) {
        const Span span = spanOf(edge);
        mesh.join(span.from.y() * (columns + 1) + span.from.x(), span.to.y() * (columns + 1) + span.to.x());
    }
    return mesh;
}

Cut::Graph Lattice::graph() const
{
    const auto [columns, rows] = m_grid;
    Cut::Graph graph{
        .size = m_size,
        .places = m_grid,
        .meanCellSize = {static_cast<double>(m_size.width()) / columns, static_cast<double>(m_size.height()) / rows}};
    std::vector<int> xs;
    std::vector<int> ys;
    for (int column = 0; column <= columns; ++column) {
        xs.push_back(pointAt({column, 0}).x());
    }
    for (int row = 0; row <= rows; ++row) {
        ys.push_back(pointAt({0, row}).y());
    }

    graph.edges.resize(firstOfBorder() + 2 * (columns + rows));
    graph.pieces.reserve(m_grid.count());
    graph.rings.resize(4 * m_grid.count());
    for (int row = 0, piece = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column, ++piece) {
            const std::array ring = ringAt(column, row);
            const auto [top, right, bottom, left] = ring;
            graph.edges[top].right = graph.edges[right].right = piece;
            (row + 1 < rows ? graph.edges[bottom].left : graph.edges[bottom].right) = piece;
            (column > 0 ? graph.edges[left].left : graph.edges[left].right) = piece;
            std::ranges::copy(ring, graph.rings.begin() + 4 * piece);
            graph.pieces.push_back({.cell = {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]},
                                    .place = {column, row},
                                    .ringEnd = 4 * (piece + 1)});
        }
    }

    for (int column = 1; column < columns; ++column) {
        graph.sketch.append(QLineF(xs[column], 0, xs[column], m_size.height()));
    }
    for (int row = 1; row < rows; ++row) {
        graph.sketch.append(QLineF(0, ys[row], m_size.width(), ys[row]));
    }
    return graph;
}

} // namespace puzzlewright
