#include "editor/model/shapes.h"

#include <vector>

namespace editor {
namespace {

/// An outline is the cells of the shape that have a neighbour outside it.
template <typename Inside>
QList<Cell> shapeCells(const QRect &area, bool filled, Inside inside)
{
    QList<Cell> cells;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const bool enclosed = inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
            if (inside(x, y) && (filled || !enclosed))
                cells << Cell{x, y};
        }
    }
    return cells;
}

} // namespace

QRect areaBetween(Cell corner, Cell opposite)
{
    return QRect::span({corner.column, corner.row}, {opposite.column, opposite.row});
}

QRect areaOf(const Grid &grid)
{
    return {0, 0, grid.columns, grid.rows};
}

Cell nearestCell(const Grid &grid, Cell cell)
{
    const int row = std::clamp(cell.row, 0, grid.rows - 1);
    return {std::clamp(cell.column, 0, std::max(0, grid.rowLength(row) - 1)), row};
}

QList<Cell> lineCells(const QList<Cell> &points)
{
    QList<Cell> cells = points.mid(0, 1);
    for (qsizetype i = 1; i < points.size(); ++i) {
        const Cell from = points[i - 1];
        const int across = points[i].column - from.column;
        const int down = points[i].row - from.row;
        const int steps = std::max(std::abs(across), std::abs(down));
        for (int step = 1; step <= steps; ++step)
            cells << Cell{from.column + qRound(double(across * step) / steps),
                          from.row + qRound(double(down * step) / steps)};
    }
    return cells;
}

QList<Cell> rectangleCells(const QRect &area, bool filled)
{
    return shapeCells(area, filled, [&](int x, int y) { return area.contains(x, y); });
}

QList<Cell> ellipseCells(const QRect &area, bool filled)
{
    return shapeCells(area, filled, [&](int x, int y) {
        // In half cells from the centre. The middle rows and columns always count, so a thin ellipse spans its area.
        const int across = std::abs(2 * x - area.left() - area.right());
        const int down = std::abs(2 * y - area.top() - area.bottom());
        const Vec onUnitCircle{across / (area.width() - 0.25), down / (area.height() - 0.25)};
        return area.contains(x, y) && (across <= 1 || down <= 1 || length(onUnitCircle) <= 1);
    });
}

QList<Cell> floodCells(const Level &level, Layer layer, Cell start)
{
    const Grid &grid = level.grid();
    if (!grid.contains(start))
        return {};
    const Tile first = level.at(start);
    QList<Cell> cells{start};
    std::vector<bool> taken(grid.size());
    taken[grid.index(start)] = true;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        grid.forEachNeighbour(cells.at(i), Grid::Touching::ByEdge, [&](Cell cell) {
            const Tile tile = level.at(cell);
            if (!taken[grid.index(cell)] && (layer == Layer::Bricks ? tile.brick == first.brick : tile == first)) {
                taken[grid.index(cell)] = true;
                cells << cell;
            }
        });
    }
    return cells;
}

Cell mirroredCell(const Grid &grid, const QRect &area, Cell cell, Qt::Orientation direction)
{
    if (direction == Qt::Vertical)
        return {cell.column, area.top() + area.bottom() - cell.row};
    return {area.left() + std::min(area.right(), grid.rowLength(cell.row) - 1) - cell.column, cell.row};
}

} // namespace editor
