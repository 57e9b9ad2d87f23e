#pragma once

#include "core/level/choreography.h"
#include "core/sim/board.h"

#include <memory>

/// What follows from the rest of the state, and so is neither stored nor compared.
template <typename Value>
struct Derived : Value {
    using Value::operator=;
    bool operator==(const Derived &) const { return true; }
};

/// All about a level in play that never changes.
struct Script {
    Rules rules; ///< The game's, with the level's own settings.
    Choreography dance;
    LevelSettings settings;
    Goal goal = Goal::Clear;
    QList<double> phaseShares;
    int bossHealth = 0;
    bool hasWall = false; ///< One that descends, and can be broken.

    const Object &object(std::size_t index) const { return dance.objects()[qsizetype(index)]; }
};

/// One object in play. Its times are on the board's clock.
struct Actor {
    static constexpr int forGood = 1 << 30;

    bool operator==(const Actor &) const = default;

    bool present = true; ///< False while it is open, out of its phases, or gone.
    int openUntil = 0;   ///< For a switch, until when it stays pressed.
    int health = 0;
    int lastHit = 0;
    int nextSpawn = 0;
    int spawned = 0;
};

/// The objects of a level in play. Each list has an item for each object.
///
/// A brick's *number* is its square, plus `squaresPerBoard` times one more than its group's index; so on the level's
/// own board, the number is the square.
struct Stage {
    static constexpr int squaresPerBoard = 1 << 13;

    bool operator==(const Stage &) const = default;

    static constexpr int numberOf(int object, int square) { return (object + 1) * squaresPerBoard + square; }
    /// -1 for the level's own board.
    static constexpr int objectOf(int number) { return number / squaresPerBoard - 1; }
    static constexpr int squareOf(int number) { return number % squaresPerBoard; }

    Moment momentAt(int clock) const;
    /// Puts the objects where they are at this time, with no regard for balls.
    void place(int clock);
    /// Whether it is there now, or may be again.
    bool remains(std::size_t object) const;
    int bossHealth() const;

    Derived<std::shared_ptr<const Script>> script; ///< Null for a level that is only bricks.
    std::vector<Actor> actors;
    std::vector<Board> boards; ///< In each group's own frame; empty for other objects.
    std::vector<Pose> poses;
    Derived<std::vector<Pose>> posesBefore; ///< A tick earlier.
    std::vector<int> phaseStarts;           ///< Of each phase after the first that has begun.
    int descentHeld = 0;                    ///< The ticks of descent that lost balls have taken back.
    int shots = 0;
    int gems = 0;
    int enemiesBeaten = 0;
    int bricksRebuilt = 0;
    bool reachedTop = false;

    int phase() const { return int(phaseStarts.size()); }
};

/// As the level starts. Empty if the rules leave out all that is not the level's own bricks.
Stage stageOf(const Rules &rules, const Level &level);
Board boardOf(const Rules &rules, const TileMap &tiles, const Layout &layout);

/// An enemy in play.
struct Foe {
    enum class Step : std::uint8_t { Resting, Approaching, Warning, Diving };

    bool operator==(const Foe &) const = default;

    Enemy kind = Enemy::Drifter;
    int spawner = 0;
    Vec position;
    Vec aim;       ///< Where it flies to, or where its attack will land.
    int brick = 0; ///< The number of the one that a builder lays.
    int hitsLeft = 1;
    int lastHit = 0;
    Step step = Step::Resting;
    int stepEnds = 0;
};

struct Bolt {
    static constexpr double radius = 4;

    bool operator==(const Bolt &) const = default;

    Vec position;
    Vec direction{0, 1};
};
