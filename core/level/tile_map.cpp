#include "core/level/tile_map.h"

void TileMap::set(Cell cell, Tile tile)
{
    if (!m_grid.contains(cell))
        return;
    if (tile.mark != TileMark::None && !kindOf(tile.brick).required())
        tile.mark = TileMark::None;
    m_tiles[m_grid.index(cell)] = tile;
    placesDrops = placesDrops || tile.drop != Drop::None;
}

void TileMap::setGrid(Grid grid)
{
    QList<Tile> tiles(grid.size());
    grid.forEachCell([&](Cell cell) { tiles[grid.index(cell)] = at(cell); });
    m_grid = grid;
    m_tiles = tiles;
}

bool TileMap::hasMarks() const
{
    return std::ranges::any_of(m_tiles, [](Tile tile) { return tile.mark != TileMark::None; });
}

TileCounts countTiles(const TileMap &tiles, TileCounts counts)
{
    tiles.grid().forEachCell([&](Cell cell) {
        const Tile tile = tiles.at(cell);
        if (tile.brick == Brick::None)
            return;
        ++counts.bricks;
        counts.required += int(kindOf(tile.brick).required());
        counts.drops += int(tile.drop != Drop::None);
        counts.targets += int(tile.mark == TileMark::Target);
    });
    return counts;
}
