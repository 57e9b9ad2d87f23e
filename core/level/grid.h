#pragma once

#include "core/level/geometry.h"

constexpr int maxGridSide = 64;

struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell &) const = default;
};

/// The cells of a level. With `stagger`, the second, fourth... rows lie half a cell to the right and are one shorter.
struct Grid {
    int columns = 0;
    int rows = 0;
    bool stagger = false;

    bool operator==(const Grid &) const = default;

    bool isShifted(int row) const { return stagger && (row & 1) != 0; }
    int rowLength(int row) const { return isShifted(row) ? columns - 1 : columns; }
    bool contains(Cell c) const { return c.row >= 0 && c.row < rows && c.column >= 0 && c.column < rowLength(c.row); }

    /// Cells are stored row by row; the last slot of a shifted row stays empty.
    int size() const { return columns * rows; }
    int index(Cell cell) const { return cell.row * columns + cell.column; }
    Cell cell(int index) const { return {index % columns, index / columns}; }

    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < rowLength(row); ++column)
                visit(Cell{column, row});
    }

    enum class Touching { ByEdge, ByEdgeOrCorner };

    template <typename Visit>
    void forEachNeighbour(Cell cell, Touching touching, Visit visit) const
    {
        const auto offer = [&](int column, int row) {
            if (contains({column, row}))
                visit(Cell{column, row});
        };
        const bool corners = touching == Touching::ByEdgeOrCorner;
        const int first = cell.column - int(stagger ? !isShifted(cell.row) : corners);
        const int last = cell.column + int(stagger ? isShifted(cell.row) : corners);
        offer(cell.column - 1, cell.row);
        offer(cell.column + 1, cell.row);
        for (int column = first; column <= last; ++column) {
            offer(column, cell.row - 1);
            offer(column, cell.row + 1);
        }
    }
};

/// Where a grid's cells lie on the field.
struct Layout {
    Grid grid;
    Vec origin;
    Vec cellSize;

    bool operator==(const Layout &) const = default;

    /// As in the brick modes: the columns span the field, and rows shrink only if they must.
    static Layout onField(Grid grid)
    {
        return {
            grid, {}, {field::width / grid.columns, std::min(field::rowHeight, field::brickAreaHeight / grid.rows)}};
    }

    double rowLeft(int row) const { return grid.isShifted(row) ? origin.x + cellSize.x / 2 : origin.x; }

    Box box(Cell cell) const
    {
        const double left = rowLeft(cell.row);
        return {left + cell.column * cellSize.x, origin.y + cell.row * cellSize.y,
                left + (cell.column + 1) * cellSize.x, origin.y + (cell.row + 1) * cellSize.y};
    }

    /// The cell under a point. It may lie outside the grid.
    Cell cellAt(Vec point) const
    {
        const int row = int(std::floor((point.y - origin.y) / cellSize.y));
        return {int(std::floor((point.x - rowLeft(row)) / cellSize.x)), row};
    }

    /// Small enough for the narrowest opening that an empty cell makes.
    double ballRadius() const
    {
        const double opening = std::min(grid.stagger ? cellSize.x / 2 : cellSize.x, cellSize.y);
        return std::min(field::ballRadius, opening * 0.375);
    }
};
