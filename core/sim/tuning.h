#pragma once

#include "core/sim/input.h"
#include "core/sim/setup.h"

/// Raise this with any change that makes the same inputs play differently, and pin the new hashes in the tests.
constexpr int rulesVersion = 1;

/// The numbers of the rules. Lengths are field units, speeds units/s, and times ticks.
namespace tuning {

// Every brick mode
constexpr double leastSteepness = 0.28; ///< The share of a ball's speed that is always vertical.
constexpr double tipSlant = 0.88;       ///< The share that is horizontal after a return from the very tip.
constexpr double floorY = 456;
constexpr int orbitNudge = ticksIn(3);
constexpr int orbitRecall = ticksIn(9.9);
constexpr int clearedPause = ticksIn(3.5);
constexpr int clearedSkippable = ticksIn(0.5);
constexpr int fuse = ticksIn(0.15);
constexpr int heal = ticksIn(4);

// Classic
constexpr double classicSpeed = 260;
constexpr double classicPaddle = 70;
constexpr double classicShrunkPaddle = 50;
constexpr int classicSpareBalls = 2;
constexpr double classicServeY = 400;

// Campaign
struct DifficultyRules {
    double startSpeed;
    double topSpeed;
    double paddle;
    int spareBalls;
    int scorePercent;
    bool badDrops;
};
constexpr std::array<DifficultyRules, 4> difficulties{{
    {160, 210, 124, 8, 50, false},
    {225, 340, 88, 4, 80, true},
    {270, 430, 72, 3, 100, true},
    {320, 520, 56, 2, 130, true},
}};
constexpr const DifficultyRules &of(Difficulty difficulty)
{
    return difficulties[std::size_t(difficulty)];
}
constexpr double collisionsToTopSpeed = 140;
constexpr double paddlePush = 0.08; ///< The most that a moving paddle changes the ball's speed.
constexpr double fullPushVelocity = 500;
constexpr double slowestShare = 0.85; ///< Of the starting speed.
constexpr int comboWindow = ticksIn(1.5);
constexpr int hitsPerMultiplier = 4;
constexpr int topMultiplier = 8;
constexpr int mostSpareBalls = 9;
constexpr int assistAfter = ticksIn(20);
constexpr int assistAgainAfter = ticksIn(8);

// Power-ups
constexpr double randomDropShare = 0.14;
constexpr Vec capsuleHalfSize{15, 8};
constexpr double capsuleSpeed = 120;
constexpr double magnetSpeed = 130;
constexpr double paddleStep = 18;
constexpr double narrowestPaddle = 36;
constexpr double widestPaddle = 160;
constexpr int mostBalls = 128;
constexpr int mostCapsules = 1024;
constexpr int longestEffect = ticksIn(600);
constexpr int extraTime = ticksIn(7);
constexpr int ghostAfter = ticksIn(0.2);
constexpr int reload = ticksIn(0.15);
constexpr double shotSpeed = 620;
constexpr double weakMissShare = 0.4;
constexpr int lightningStrikes = 6;

// Duel
constexpr double duelPace = 300;    ///< The speed at which a serve crosses the court.
constexpr double duelPaceGain = 18; ///< With each return after the first.
constexpr double duelTopPace = 2400;
constexpr double duelSlopePerUnit = 10.5 / 300;
constexpr double duelLeastSteepness = 0.5;
constexpr int duelServePause = ticksIn(1);
constexpr int duelPoints = 11;
constexpr int duelLead = 2;

} // namespace tuning
