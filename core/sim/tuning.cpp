#include "core/sim/tuning.h"

#include "core/sim/input.h"
#include "core/sim/perk_kinds.h"

namespace {

Rules commonRules()
{
    Rules rules{
        .grownBricks = {Brick::Green, Brick::Blue, Brick::Yellow, Brick::Magenta, Brick::White, Brick::Silver},
        .era = 1,
        .bricksScore = true,
        .scorePercent = 100,
        .comboWindow = ticksIn(1.5),
        .hitsPerMultiplier = 4,
        .topMultiplier = 8,
        .spareBalls = 3,
        .mostSpareBalls = 9,
        .ballsRegained = 1,
        .startSpeed = 270,
        .topSpeed = 430,
        .slowestShare = 0.85,
        .collisionsToTopSpeed = 140,
        .leastSteepness = 0.28,
        .floorY = 456,
        .orbitNudge = ticksIn(3),
        .orbitRecall = ticksIn(9.9),
        .paddle = 72,
        .tipSlant = 0.88,
        .paddlePush = 0.08,
        .fullPushVelocity = 500,
        .fuse = ticksIn(0.15),
        .heal = ticksIn(4),
        .healedHits = healedHits,
        .clearedPause = ticksIn(3.5),
        .clearedSkippable = ticksIn(0.5),
        .shrunkPaddle = 50,
        .capsules = true,
        .badDrops = true,
        .randomDropShare = 0.14,
        .capsuleSpeed = 120,
        .magnetSpeed = 130,
        .paddleStep = 18,
        .narrowestPaddle = 36,
        .widestPaddle = 160,
        .mostBalls = 128,
        .mostCapsules = 1024,
        .longestEffect = ticksIn(600),
        .extraTime = ticksIn(7),
        .ghostAfter = ticksIn(0.2),
        .reload = ticksIn(0.15),
        .shotSpeed = 620,
        .weakMissShare = 0.4,
        .assistAfter = ticksIn(20),
        .assistAgainAfter = ticksIn(8),
        .assistsBeforeLightning = 2,
        .lightningStrikes = 6,
    };
    for (const BrickKind &kind : brickKinds())
        rules.bricks[std::size_t(kind.id)] = {kind.hits, kind.points};
    for (const DropKind &kind : dropKinds()) {
        rules.drops[std::size_t(kind.id)] = {true,       ticksIn(kind.seconds), kind.points, kind.frequency, kind.worth,
                                             kind.rivals};
        rules.dropPool.push_back(kind.id);
    }
    return rules;
}

/// With no power-ups, no multiplier and no gain in speed.
Rules plainRules()
{
    Rules rules = commonRules();
    rules.capsules = false;
    rules.topMultiplier = 1;
    rules.ballsRegained = 0;
    rules.collisionsToTopSpeed = 0;
    rules.paddle = 70;
    return rules;
}

void addParts(Rules &rules)
{
    rules.parts = true;
    for (const EnemyKind &kind : enemyKinds())
        rules.enemies[std::size_t(kind.id)] = {kind.hits, kind.points, kind.speed, ticksIn(kind.restSeconds),
                                               ticksIn(kind.warningSeconds)};
    rules.faceGrip = 0.4;
    rules.bumperKick = 0.12;
    rules.gemPoints = 2500;
    rules.corePoints = 500;
    rules.recovery = ticksIn(0.15);
    rules.paidEnemies = 30;
    rules.rebuiltBricks = 40;
    rules.attackSpeed = rules.startSpeed * 0.9;
    rules.stun = rules.badDrops ? ticksIn(0.6) : ticksIn(0.2);
}

void addPull(Rules &rules)
{
    rules.pullMeter = ticksIn(1.8);
    rules.pullPerHit = ticksIn(0.1);
    rules.pullBend = 1.0 / 120;
}

void addSkillScore(Rules &rules)
{
    rules.era = 2;
    rules.comboWindow = 0;
    rules.earnedMultiplier = true;
    rules.topMultiplier = 10;
    rules.missCost = 4;
    rules.multiplierHold = ticksIn(20);
    rules.featPoints = {200, 400, 600, 300, 1000};
    rules.hitsBehindTheWall = 5;
    rules.narrowSave = 0.85;
    rules.timeBonus = 300;
    rules.timeBonusHalves = ticksIn(10);
    rules.flawlessBonus = 30;
    rules.clearedPause = ticksIn(6);
}

void addFinale(Rules &rules)
{
    rules.finaleShare = 0.11;
    rules.finaleMost = 48;
    rules.finaleStrikes = 3;
    rules.drawBend = 1.0 / 520;
    rules.drawAfter = ticksIn(3);
    rules.sparkAfter = ticksIn(4.8);
    rules.finaleSparkAfter = ticksIn(4);
}

} // namespace

Rules campaignRules(Difficulty difficulty)
{
    struct Grade {
        double startSpeed;
        double topSpeed;
        double paddle;
        int spareBalls;
        int scorePercent;
    };
    constexpr std::array<Grade, difficultyCount> grades{{
        {.startSpeed = 160, .topSpeed = 210, .paddle = 124, .spareBalls = 8, .scorePercent = 50},
        {.startSpeed = 225, .topSpeed = 340, .paddle = 88, .spareBalls = 4, .scorePercent = 80},
        {.startSpeed = 270, .topSpeed = 430, .paddle = 72, .spareBalls = 3, .scorePercent = 100},
        {.startSpeed = 320, .topSpeed = 520, .paddle = 56, .spareBalls = 2, .scorePercent = 130},
    }};
    const Grade &grade = grades[std::size_t(difficulty)];
    Rules rules = commonRules();
    rules.startSpeed = grade.startSpeed;
    rules.topSpeed = grade.topSpeed;
    rules.paddle = grade.paddle;
    rules.spareBalls = grade.spareBalls;
    rules.scorePercent = grade.scorePercent;
    rules.badDrops = difficulty != Difficulty::Child;
    addParts(rules);
    addPull(rules);
    addSkillScore(rules);
    addFinale(rules);
    return rules;
}

Rules runRules(Difficulty difficulty)
{
    Rules rules = campaignRules(difficulty);
    rules.spareBalls -= 1;
    rules.ballsRegained = 0;
    rules.mostBalls = 32;
    for (const PerkKind &kind : perkKinds())
        rules.perks << kind.perk;
    rules.perkRest = ticksIn(0.25);
    rules.kin = 3;
    rules.rerollsPerMedal = 1;
    return rules;
}

Rules classicRules(Difficulty /*difficulty*/)
{
    Rules rules = plainRules();
    for (const BrickKind &kind : brickKinds())
        rules.bricks[std::size_t(kind.id)].points = kind.classicPoints;
    rules.spareBalls = 2;
    rules.startSpeed = 260;
    rules.randomServeY = 400;
    rules.milestones = true;
    rules.firstMilestone = 4;
    rules.secondMilestone = 12;
    return rules;
}

Rules duelRules(Difficulty /*difficulty*/)
{
    Rules rules = plainRules();
    rules.bricksScore = false;
    rules.startSpeed = 300;
    rules.topSpeed = 2400;
    rules.leastSteepness = 0.5;
    rules.servePause = ticksIn(1);
    rules.paceGain = 18;
    rules.slopePerUnit = 10.5 / 300;
    rules.pointsToWin = 11;
    rules.winningLead = 2;
    return rules;
}
