#include "core/level/level.h"

#include "core/text.h"

Failure tooManyLevels()
{
    return {Text::tr("the pack is past the limit of %L1 levels").arg(maxLevels)};
}

void Level::set(Cell cell, Tile tile)
{
    if (!m_grid.contains(cell))
        return;
    m_tiles[m_grid.index(cell)] = tile;
    placesDrops = placesDrops || tile.drop != Drop::None;
}

void Level::setGrid(Grid grid)
{
    QList<Tile> tiles(grid.size());
    grid.forEachCell([&](Cell cell) { tiles[grid.index(cell)] = at(cell); });
    m_grid = grid;
    m_tiles = tiles;
}

QString Pack::titleOf(int index) const
{
    return levels[index].name.isEmpty() ? Text::tr("Level %1").arg(index + 1) : levels[index].name;
}

QString Pack::authorOf(int index) const
{
    return levels[index].author.isEmpty() ? author : levels[index].author;
}

int Pack::worldOf(int index) const
{
    constexpr int levelsInUnnamedWorld = 6;
    if (levels[index].world.isEmpty())
        return index / levelsInUnnamedWorld;
    int world = 0;
    for (int i = 1; i <= index; ++i)
        world += int(levels[i].world != levels[i - 1].world);
    return world;
}

TileCounts countTiles(const Level &level)
{
    TileCounts counts;
    level.grid().forEachCell([&](Cell cell) {
        const Tile tile = level.at(cell);
        if (tile.brick == Brick::None)
            return;
        ++counts.bricks;
        counts.required += int(kindOf(tile.brick).required());
        counts.drops += int(tile.drop != Drop::None);
    });
    return counts;
}
