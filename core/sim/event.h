#pragma once

#include "core/level/drops.h"
#include "core/level/geometry.h"
#include "core/level/tile_marks.h"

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
        Teleported,
        Bumped,
        Switched,
        GemTaken,
        CoreHit,
        PhaseBegan,
        FoeWarned,
        FoeFired,
        FoeHit,
        FoeBeaten,
        BrickLaid,
        Stunned,
        GoalMissed,
        Pulled,
        Feat,
        MultiplierRose,
        MultiplierFell,
        FinaleBegan,
        Charged,
        Arc,
        PerkActed,
        Chosen,
        Rescued, ///< By the floor of practice; it comes with the WallHit.
    };

    Kind kind;
    Vec at;
    Brick brick = Brick::None;
    Drop drop = Drop::None;
    /// A brick's number; or of the paddle, the object, the Enemy, the Feat, the perk, the level cleared or the side
    /// that scored.
    int index = 0;
    int points = 0;
    TileMark mark = TileMark::None;
    Vec from; ///< Of an arc.
};
