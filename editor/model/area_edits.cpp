#include "editor/model/area_edits.h"

#include "editor/model/shapes.h"

namespace editor {
namespace {

/// Each cell of the area takes the tile of the cell that `sourceOf` names, if there is such a cell.
template <typename Source>
Level rearranged(const Level &level, const QRect &area, Source sourceOf)
{
    Level result = level;
    for (const Cell cell : rectangleCells(area, true)) {
        if (level.grid().contains(cell) && level.grid().contains(sourceOf(cell)))
            result.set(cell, level.at(sourceOf(cell)));
    }
    return result;
}

int leanAt(const Grid &grid, int firstRow)
{
    return grid.stagger ? (grid.isShifted(firstRow) ? -1 : 1) : 0;
}

struct PlacedTile {
    Cell cell;
    Tile tile;
};

/// `slide` moves the piece's second, fourth... rows by whole cells.
QList<PlacedTile> placedTiles(const Piece &piece, QPoint corner, int slide)
{
    QList<PlacedTile> tiles;
    piece.tiles.grid().forEachCell([&](Cell cell) {
        if (const Tile tile = piece.tiles.at(cell); tile != Tile{})
            tiles << PlacedTile{{corner.x() + cell.column + slide * (cell.row % 2), corner.y() + cell.row}, tile};
    });
    return tiles;
}

/// How many more columns the grid needs.
int overhang(const Grid &grid, const QList<PlacedTile> &tiles)
{
    int most = 0;
    for (const auto &[cell, tile] : tiles)
        most = std::max(most, cell.column + 1 - grid.rowLength(cell.row));
    return most;
}

Fitted stamped(Level level, const QList<PlacedTile> &tiles)
{
    Grid grid = level.grid();
    grid.columns = std::min(maxGridSide, grid.columns + overhang(grid, tiles));
    level.setGrid(grid);
    int cut = 0;
    for (const auto &[cell, tile] : tiles) {
        level.set(cell, {tile.brick == Brick::None ? level.at(cell).brick : tile.brick, tile.drop, tile.mark});
        cut += int(!grid.contains(cell));
    }
    return {level, cut};
}

} // namespace

Level flipped(const Level &level, const QRect &area, Qt::Orientation direction)
{
    return rearranged(level, area, [&](Cell cell) { return mirroredCell(level.grid(), area, cell, direction); });
}

Fitted shifted(const Level &level, QPoint step)
{
    const Grid &grid = level.grid();
    const auto wrapped = [](int value, int count) { return (value + count) % count; };
    if (step.y() == 0) {
        return {rearranged(level, areaOf(grid), [&](Cell cell) {
            return Cell{wrapped(cell.column - step.x(), grid.rowLength(cell.row)), cell.row};
        })};
    }
    Piece rolled{Level({grid.columns, grid.rows}), -leanAt(grid, 0)};
    std::optional<int> topRow;
    rolled.tiles.grid().forEachCell([&](Cell cell) {
        rolled.tiles.set(cell, level.at({cell.column, wrapped(cell.row - step.y(), grid.rows)}));
        if (!topRow && rolled.tiles.at(cell) != Tile{})
            topRow = cell.row;
    });
    // The shape's top row stays in its columns, so that the shape does not wander sideways.
    return laidOn(erased(level, areaOf(grid), Layer::Bricks), rolled, {int(grid.isShifted(topRow.value_or(0))), 0});
}

Level replaced(Level level, const QRect &area, Ink from, Ink to)
{
    for (const Cell cell : rectangleCells(area, true)) {
        if (Ink::of(from.layer, level.at(cell)) == from)
            to.paint(level, cell);
    }
    return level;
}

Level erased(Level level, const QRect &area, Layer layer)
{
    for (const Cell cell : rectangleCells(area, true))
        Ink{layer}.paint(level, cell);
    return level;
}

Fitted withStagger(const Level &level, bool stagger)
{
    Level blank = erased(level, areaOf(level.grid()), Layer::Bricks);
    blank.setGrid({level.grid().columns, level.grid().rows, stagger});
    return stamped(blank, placedTiles({level}, {}, 0));
}

Piece Piece::of(const Level &level, const QRect &area)
{
    Piece piece{Level({area.width(), area.height()}), leanAt(level.grid(), area.top())};
    piece.tiles.grid().forEachCell(
        [&](Cell cell) { piece.tiles.set(cell, level.at({area.left() + cell.column, area.top() + cell.row})); });
    return piece;
}

Piece Piece::of(const Level &level)
{
    return of(level, areaOf(level.grid()));
}

Piece Piece::flipped(Qt::Orientation direction) const
{
    const bool turnsLean = direction == Qt::Horizontal || tiles.grid().rows % 2 == 0;
    return {editor::flipped(tiles, areaOf(tiles.grid()), direction), turnsLean ? -lean : lean};
}

Fitted laidOn(Level level, const Piece &piece, QPoint corner)
{
    const Grid &grid = level.grid();
    const int slide = grid.stagger && piece.lean != 0 ? (piece.lean - leanAt(grid, corner.y())) / 2 : 0;
    const QList<PlacedTile> tiles = placedTiles(piece, corner, slide);
    const auto reaches = [&](int column) {
        return std::ranges::any_of(tiles, [&](const PlacedTile &placed) { return placed.cell.column <= column; });
    };
    const int nudge = reaches(-1) ? 1 : overhang(grid, tiles) > 0 && !reaches(0) ? -1 : 0;
    corner.rx() += nudge;
    Fitted fitted = stamped(std::move(level), placedTiles(piece, corner, slide));
    const QRect area = areaOf(piece.tiles.grid()).translated(corner);
    fitted.area = piece.tiles.grid().rows > 1 ? area | area.translated(slide, 0) : area;
    return fitted;
}

} // namespace editor
