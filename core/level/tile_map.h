#pragma once

#include "core/level/drops.h"
#include "core/level/grid.h"
#include "core/level/tile_marks.h"

#include <QList>

/// What a designer puts in one cell.
struct Tile {
    Brick brick = Brick::None;
    Drop drop = Drop::None;
    TileMark mark = TileMark::None; ///< Only on a breakable brick.

    bool operator==(const Tile &) const = default;
};

/// The cells of a level or of a group. Cheap to copy: the tiles are shared until changed.
class TileMap
{
public:
    TileMap() : TileMap(Grid()) {}
    explicit TileMap(Grid grid) : m_grid(grid), m_tiles(grid.size()) {}

    bool operator==(const TileMap &) const = default;

    const Grid &grid() const { return m_grid; }
    /// Empty outside the grid.
    Tile at(Cell cell) const { return m_grid.contains(cell) ? m_tiles.at(m_grid.index(cell)) : Tile{}; }
    /// Does nothing outside the grid. Placing a drop sets `placesDrops`.
    void set(Cell cell, Tile tile);
    /// Keeps each tile whose cell is in the new grid too.
    void setGrid(Grid grid);
    bool hasMarks() const;

    bool placesDrops = false; ///< False: the game scatters random drops, and no tile has one.

private:
    Grid m_grid;
    QList<Tile> m_tiles;
};

struct TileCounts {
    int bricks = 0;
    int required = 0;
    int drops = 0; ///< Only those that lie on a brick.
    int targets = 0;
};

/// Added to `counts`.
TileCounts countTiles(const TileMap &tiles, TileCounts counts = {});
