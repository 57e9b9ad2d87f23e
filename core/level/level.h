#pragma once

#include "core/level/bricks.h"
#include "core/level/drops.h"
#include "core/level/grid.h"
#include "core/result.h"

#include <QList>
#include <QVariantMap>

constexpr int maxLevels = 5000;
Failure tooManyLevels();

/// What a designer puts in one cell.
struct Tile {
    Brick brick = Brick::None;
    Drop drop = Drop::None;

    bool operator==(const Tile &) const = default;
};

/// Cheap to copy: the tiles are shared until changed.
class Level
{
public:
    explicit Level(Grid grid = {14, 18}) : m_grid(grid), m_tiles(grid.size()) {}

    bool operator==(const Level &) const = default;

    const Grid &grid() const { return m_grid; }
    /// Empty outside the grid.
    Tile at(Cell cell) const { return m_grid.contains(cell) ? m_tiles.at(m_grid.index(cell)) : Tile{}; }
    /// Does nothing outside the grid. Placing a drop sets `placesDrops`.
    void set(Cell cell, Tile tile);
    /// Keeps each tile whose cell is in the new grid too.
    void setGrid(Grid grid);
    /// Whether it plays the same, whatever it is called.
    bool hasSameMaps(const Level &other) const
    {
        return m_grid == other.m_grid && placesDrops == other.placesDrops && m_tiles == other.m_tiles;
    }

    QString name;
    QString author;           ///< Empty: the pack's.
    QString world;            ///< Levels in a row that share this title form a world, with its own backdrop.
    bool placesDrops = false; ///< False: the game scatters random drops, and no tile has one.
    QVariantMap unknownKeys;

private:
    Grid m_grid;
    QList<Tile> m_tiles;
};

struct Pack {
    QString name;
    QString author;
    QList<Level> levels;
    QVariantMap unknownKeys;

    bool operator==(const Pack &) const = default;

    static Pack of(const Level &level) { return {.name = level.name, .levels = {level}}; }

    /// The level's name, or "Level 3".
    QString titleOf(int index) const;
    QString authorOf(int index) const;
    /// Counts from 0. A pack that names no worlds has one for every six levels.
    int worldOf(int index) const;
};

struct TileCounts {
    int bricks = 0;
    int required = 0;
    int drops = 0; ///< Only those that lie on a brick.
};

TileCounts countTiles(const Level &level);
