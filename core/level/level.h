#pragma once

#include "core/level/objects.h"
#include "core/result.h"

constexpr int maxLevels = 5000;
Failure tooManyLevels();

/// Usual is Boss in a level with a core, and else Clear.
enum class Goal : std::uint8_t { Usual, Clear, Targets, Boss, Top, Survive };
/// From Dusk on, in the order of the worlds.
enum class Backdrop : std::uint8_t { OfWorld, Dusk, Peaks, Volcano, City, Dunes, Space, Forest, Neon };

/// How one level is played. properties.cpp gives the ranges and meanings.
struct LevelSettings {
    bool operator==(const LevelSettings &) const = default;

    Goal goal = Goal::Usual;
    int seconds = 0;
    int shots = 0;
    int par = 0; ///< Seconds, on normal difficulty. 0: the bots set it.
    bool bonus = false;
    QString hint;
    Backdrop backdrop = Backdrop::OfWorld;
    int ballSpeed = 100;
    int paddle = 100;
    bool assists = true;
    int dropRate = -1; ///< Negative: the usual rate, and only if the level places no drops.
    QList<Drop> dropPool;
    QList<Drop> startWith;
};

/// Its own tiles stand still on the field. Groups, which are among its objects, have theirs.
class Level : public TileMap
{
public:
    explicit Level(Grid grid = {14, 18}) : TileMap(grid) {}
    explicit Level(const TileMap &tiles) : TileMap(tiles) {}

    bool operator==(const Level &) const = default;

    const TileMap &tiles() const { return *this; }
    void setTiles(const TileMap &tiles) { TileMap::operator=(tiles); }
    /// Never Usual.
    Goal goal() const;
    bool has(Part part) const;
    /// Of the first core that has any, from the first phase's end on.
    QList<double> phaseShares() const;
    /// Without all that makes no difference to play: its names, its hint, its par and its backdrop.
    Level bare() const;

    QString name;
    QString author; ///< Empty: the pack's.
    QString world;  ///< Levels in a row that share this title form a world, with its own backdrop.
    QList<Object> objects;
    LevelSettings settings;
    QVariantMap unknownKeys;
};

struct Pack {
    QString name;
    QString author;
    QList<Level> levels;
    QVariantMap unknownKeys;
    QString description;
    QString ending; ///< Shown to whoever finishes it.

    bool operator==(const Pack &) const = default;

    static Pack of(const Level &level) { return {.name = level.name, .levels = {level}}; }

    /// The level's name, or "Level 3".
    QString titleOf(int index) const;
    QString authorOf(int index) const;
    /// Counts from 0. A pack that names no worlds has one for every six levels.
    int worldOf(int index) const;
    /// The level's own, or its world's.
    int backdropOf(int index) const;
};

/// Whether this goal needs the tile's brick to be broken.
inline bool mustGo(Goal goal, Tile tile)
{
    return goal == Goal::Clear ? kindOf(tile.brick).required() : goal == Goal::Targets && tile.mark == TileMark::Target;
}

/// Its groups' tiles too.
TileCounts countAllTiles(const Level &level);
