#pragma once

#include "editor/model/ink.h"

#include <QRect>

namespace editor {

/// Areas are rectangles of cells: x is the column and y the row.
QRect areaBetween(Cell corner, Cell opposite);
QRect areaOf(const Grid &grid);
Cell nearestCell(const Grid &grid, Cell cell);

/// An unbroken line through the points.
QList<Cell> lineCells(const QList<Cell> &points);
QList<Cell> rectangleCells(const QRect &area, bool filled);
QList<Cell> ellipseCells(const QRect &area, bool filled);
/// The cells joined to `start` by their edges that hold what it holds. On the drops layer the brick must match too.
QList<Cell> floodCells(const Level &level, Layer layer, Cell start);

/// The cell across the middle of `area`.
Cell mirroredCell(const Grid &grid, const QRect &area, Cell cell, Qt::Orientation direction);

} // namespace editor
