#pragma once

#include "core/level/enemies.h"
#include "core/sim/perk.h"

#include <array>
#include <vector>

struct BrickRule {
    int hits = 0; ///< 0 if an ordinary ball never breaks it.
    int points = 0;

    bool operator==(const BrickRule &) const = default;
};

struct DropRule {
    bool exists = false;
    int ticks = 0; ///< 0 if it acts at once.
    int points = 0;
    int frequency = 0; ///< Its weight among random drops.
    Worth worth = Worth::Good;
    Rivals rivals = Rivals::None;

    bool operator==(const DropRule &) const = default;
};

struct EnemyRule {
    int hits = 0; ///< 0: it never comes.
    int points = 0;
    double speed = 0;
    int rest = 0;
    int warning = 0;

    bool operator==(const EnemyRule &) const = default;
};

/// A shot or a save with a name, which pays.
enum class Feat : std::uint8_t { Bank, Curve, BehindTheWall, NarrowSave, CleanFinish };
constexpr int featCount = int(Feat::CleanFinish) + 1;

/// Every number that play depends on, resolved before the game starts. A recording stores its own, so it plays the same
/// whatever tuning.cpp comes to say. Each new mechanic is a value here that is off at zero, which is what a recording
/// from before it gets. Lengths are field units, speeds units/s, and times ticks.
struct Rules {
    bool operator==(const Rules &) const = default;

    const BrickRule &of(Brick brick) const { return bricks[std::size_t(brick)]; }
    const DropRule &of(Drop drop) const { return drops[std::size_t(drop)]; }

    std::array<BrickRule, brickCount> bricks;
    std::array<DropRule, dropCount> drops;
    std::vector<Drop> dropPool;     ///< Those that exist, in the order in which random draws count them.
    std::vector<Brick> grownBricks; ///< What a growing brick leaves around it.

    // Scores
    int era = 0; ///< Scores are compared only within one era. Raise it with any change to what play earns.
    bool bricksScore = false;
    int scorePercent = 0;
    int comboWindow = 0; ///< Hits of any cause this close together raise the multiplier. 0: they do not.
    int hitsPerMultiplier = 0;
    int topMultiplier = 0;         ///< 1: there is no multiplier.
    bool earnedMultiplier = false; ///< The player's own shots raise it, and misses lower it.
    int missCost = 0;              ///< In steps of the multiplier.
    int multiplierHold = 0;        ///< Divided by the multiplier, this is how long it lasts unless a shot renews it.
    std::array<int, featCount> featPoints{};
    int hitsBehindTheWall = 0;
    double narrowSave = 0;   ///< How far out on the paddle one begins: 1 is the tip.
    int timeBonus = 0;       ///< In percent of the level's points, for no time at all.
    int timeBonusHalves = 0; ///< The time that gets half of that.
    int flawlessBonus = 0;   ///< In percent of the level's points, for no ball lost.

    // Balls
    int spareBalls = 0;
    int mostSpareBalls = 0;
    int ballsRegained = 0; ///< With each level cleared, up to `spareBalls`.
    double startSpeed = 0;
    double topSpeed = 0;
    double slowestShare = 0;         ///< Of the starting speed.
    double collisionsToTopSpeed = 0; ///< 0: neither collisions nor the paddle change the speed.
    double leastSteepness = 0;       ///< The share of a ball's speed that always runs toward or away from the paddles.
    double floorY = 0;
    int orbitNudge = 0;
    int orbitRecall = 0;

    // The paddle
    double paddle = 0;     ///< Its length.
    double tipSlant = 0;   ///< The share of the speed that is horizontal after a return from the very tip.
    double paddlePush = 0; ///< The most that a moving paddle changes the ball's speed.
    double fullPushVelocity = 0;

    // The pull
    int pullMeter = 0; ///< For how long a full one lasts.
    int pullPerHit = 0;
    double pullBend = 0; ///< Radians for each unit flown.

    // Bricks
    int fuse = 0;
    int heal = 0;
    int healedHits = 0;

    // Between rallies
    int clearedPause = 0;
    int clearedSkippable = 0;
    int servePause = 0;      ///< After it, every serve but the first comes by itself. 0: each waits for a key.
    double randomServeY = 0; ///< Serves come from a random place at this height. 0: from the paddle.

    // Milestones, as in Classic
    bool milestones = false; ///< The ball speeds up at two counts of bricks, and at the first orange and red.
    int firstMilestone = 0;
    int secondMilestone = 0;
    double shrunkPaddle = 0; ///< Once a brick of the top row has broken.

    // Capsules
    bool capsules = false; ///< Whether any fall, assists included.
    bool badDrops = false;
    double randomDropShare = 0;
    double capsuleSpeed = 0;
    double magnetSpeed = 0;
    double paddleStep = 0;
    double narrowestPaddle = 0;
    double widestPaddle = 0;
    int mostBalls = 0;
    int mostCapsules = 0;
    int longestEffect = 0;
    int extraTime = 0;
    int ghostAfter = 0;
    int reload = 0;
    double shotSpeed = 0;
    double weakMissShare = 0;

    // The finale, and help for a level that crawls
    double finaleShare = 0; ///< Of the bricks, that are left when it begins.
    int finaleMost = 0;     ///< Bricks.
    int finaleStrikes = 0;  ///< So many that land, each stronger, break them all.
    double drawBend = 0;    ///< Radians for each unit flown.
    int drawAfter = 0;      ///< This and the next two are times without a hit.
    int sparkAfter = 0;
    int finaleSparkAfter = 0;

    // Assists
    int assistAfter = 0;
    int assistAgainAfter = 0;
    int assistsBeforeLightning = 0;
    int lightningStrikes = 0;

    // A run, which is a game with perks
    QList<Perk> perks;
    int firstPerk = 0; ///< Held from the start, counted from 1.
    int perkRest = 0;  ///< Between two acts of one perk. It bounds those that feed each other.
    int kin = 0;       ///< With so many different perks of a family, each of them counts double.
    int rerollsPerMedal = 0;

    // A match between two sides, whose speeds are those at which the ball crosses the court
    double paceGain = 0;     ///< With each return after the first.
    double slopePerUnit = 0; ///< Of a return, by its distance from the paddle's middle.
    int pointsToWin = 0;
    int winningLead = 0;

    // A level's objects, goal and settings
    bool parts = false; ///< Whether they count at all.
    std::array<EnemyRule, enemyCount> enemies;
    double faceGrip = 0;   ///< The share of a face's motion along itself that a ball takes.
    double bumperKick = 0; ///< The share of speed that a ball gains.
    int gemPoints = 0;
    int corePoints = 0;     ///< For each hit.
    int recovery = 0;       ///< For which a core or an enemy that was hit takes no harm.
    int paidEnemies = 0;    ///< In one level: spawners may never run dry.
    int rebuiltBricks = 0;  ///< In one level, for the same reason.
    double attackSpeed = 0; ///< Of a bolt and of a dive.
    int stun = 0;
};
