#pragma once

#include "core/level/drops.h"

#include <array>

// Recordings store these by number: add at the end only.
enum class Family : std::uint8_t { Blasts, Swarm, Piercing, Guns, Pull, Capsules, Paddle, Gambles };
enum class Trigger : std::uint8_t {
    Never,
    Serve,
    Return,
    Brick,
    Dent,
    Wall,
    Blast,
    Catch,
    BallLost,
    Feat,
    Rise,
    Fall,
    Shot,
    Second,
    Pulling
};
enum class Effect : std::uint8_t {
    Nothing,
    Grant,
    Capsule,
    Blast,
    Mine,
    Twin,
    Arc,
    Row,
    Column,
    Volley,
    Home,
    Refill,
    Points
};
enum class Tweak : std::uint8_t { None, Paddle, Speed, PullMeter, PullBend, Drops, CapsuleSpeed, Reload };

constexpr int familyCount = int(Family::Gambles) + 1;
constexpr int triggerCount = int(Trigger::Pulling) + 1;
constexpr int mostPerks = 256;

/// Each time that `on` has happened `every` times, it `does` something; and all the while it changes one rule.
struct Perk {
    bool operator==(const Perk &) const = default;

    bool isFusion() const { return !parents[0].isEmpty(); }

    QString key;
    Family family = Family::Blasts;
    Trigger on = Trigger::Never;
    int every = 1; ///< Pulling counts tenths of a second.
    Effect does = Effect::Nothing;
    int amount = 1; ///< Bricks, balls, shots or points; or the seconds of a power-up that lasts.
    Drop drop = Drop::None;
    Tweak tweak = Tweak::None;
    int percent = 0;
    std::array<QString, 2> parents; ///< It is never offered, but comes to whoever holds both.
};
