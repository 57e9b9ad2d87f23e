#pragma once

#include "core/level/bricks.h"
#include "core/level/drops.h"
#include "core/level/geometry.h"

/// Something that happened in the last tick, for sound, particles and labels.
struct Event {
    enum class Kind : std::uint8_t {
        Served,
        WallHit,
        PaddleHit,
        BrickHit,
        BrickBroken,
        Blast,
        Lightning,
        Shot,
        Caught,
        Assist,
        BallLost,
        LevelCleared,
        Point,
        Won,
        Lost,
        Rescued, ///< By the floor of practice; it comes with the WallHit.
    };

    Kind kind;
    Vec at;
    Brick brick = Brick::None;
    Drop drop = Drop::None;
    int index = 0; ///< Of the square, the paddle, the level cleared or the side that scored.
    int points = 0;
};
