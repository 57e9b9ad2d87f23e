#include "core/record/stored_rules.h"

#include "core/record/tags.h"
#include "core/sim/run_rules.h"

// The names below are the stored format. The ranges are all that the simulation can run with, not what is fun.
namespace {

constexpr int longestRule = 1 << 24;
constexpr int mostPoints = 100'000;

template <typename Tags>
void storeTables(Tags &tags, Rules &rules)
{
    std::vector<Brick> bricks;
    for (const BrickKind &kind : Tags::reads ? std::span<const BrickKind>() : brickKinds())
        bricks.push_back(kind.id);
    tags.symbols("bricks", bricks);
    const auto brickRule = [&](Brick brick) -> BrickRule & { return rules.bricks[std::size_t(brick)]; };
    tags.column("brickHits", bricks, 0, 99, [&](Brick brick) -> int & { return brickRule(brick).hits; });
    tags.column("brickPoints", bricks, 0, mostPoints, [&](Brick brick) -> int & { return brickRule(brick).points; });
    tags.symbols("grownBricks", rules.grownBricks);
    require(!rules.grownBricks.empty());

    tags.symbols("dropPool", rules.dropPool);
    const auto column = [&]<typename Value>(const char *name, Value DropRule::*member, Value high) {
        tags.column(name, rules.dropPool, Value{}, high,
                    [&](Drop drop) -> Value & { return rules.drops[std::size_t(drop)].*member; });
    };
    column("dropTicks", &DropRule::ticks, longestRule);
    column("dropPoints", &DropRule::points, mostPoints);
    column("dropFrequency", &DropRule::frequency, 10'000);
    column("dropWorth", &DropRule::worth, Worth::Neutral);
    column("dropRivals", &DropRule::rivals, Rivals::Magnet);
    for (const Drop drop : rules.dropPool)
        rules.drops[std::size_t(drop)].exists = true;
}

template <typename Tags>
void storeParts(Tags &tags, Rules &rules)
{
    tags.field("parts", rules.parts);
    std::vector<EnemyRule> enemies(rules.enemies.begin(), rules.enemies.end());
    tags.list("enemies", enemies, 0, enemyCount, [](Tags &inner, EnemyRule &enemy) {
        inner.field("hits", enemy.hits, 0, 99);
        inner.field("points", enemy.points, 0, mostPoints);
        inner.field("speed", enemy.speed, 0, 4000);
        inner.field("rest", enemy.rest, 0, longestRule);
        inner.field("warning", enemy.warning, 0, longestRule);
    });
    std::ranges::copy(enemies, rules.enemies.begin());
    tags.field("faceGrip", rules.faceGrip, 0, 1);
    tags.field("bumperKick", rules.bumperKick, 0, 1);
    tags.field("gemPoints", rules.gemPoints, 0, mostPoints);
    tags.field("corePoints", rules.corePoints, 0, mostPoints);
    tags.field("recovery", rules.recovery, 0, longestRule);
    tags.field("paidEnemies", rules.paidEnemies, 0, longestRule);
    tags.field("rebuiltBricks", rules.rebuiltBricks, 0, longestRule);
    tags.field("attackSpeed", rules.attackSpeed, 0, 4000);
    tags.field("stun", rules.stun, 0, longestRule);
}

template <typename Tags>
void storeSkill(Tags &tags, Rules &rules)
{
    tags.field("pullMeter", rules.pullMeter, 0, longestRule);
    tags.field("pullPerHit", rules.pullPerHit, 0, longestRule);
    tags.field("pullBend", rules.pullBend, 0, 0.05);
    tags.field("earnedMultiplier", rules.earnedMultiplier);
    tags.field("missCost", rules.missCost, 0, 100);
    tags.field("multiplierHold", rules.multiplierHold, 0, longestRule);
    tags.field("bankPoints", rules.featPoints[int(Feat::Bank)], 0, mostPoints);
    tags.field("curvePoints", rules.featPoints[int(Feat::Curve)], 0, mostPoints);
    tags.field("behindTheWallPoints", rules.featPoints[int(Feat::BehindTheWall)], 0, mostPoints);
    tags.field("narrowSavePoints", rules.featPoints[int(Feat::NarrowSave)], 0, mostPoints);
    tags.field("cleanFinishPoints", rules.featPoints[int(Feat::CleanFinish)], 0, mostPoints);
    tags.field("hitsBehindTheWall", rules.hitsBehindTheWall, 0, 1000);
    tags.field("narrowSave", rules.narrowSave, 0, 2);
    tags.field("timeBonus", rules.timeBonus, 0, 1000);
    tags.field("timeBonusHalves", rules.timeBonusHalves, 0, longestRule);
    tags.field("flawlessBonus", rules.flawlessBonus, 0, 1000);
    tags.field("finaleShare", rules.finaleShare, 0, 1);
    tags.field("finaleMost", rules.finaleMost, 0, 1000);
    tags.field("finaleStrikes", rules.finaleStrikes, 0, 1000);
    tags.field("drawBend", rules.drawBend, 0, 0.05);
    tags.field("drawAfter", rules.drawAfter, 0, longestRule);
    tags.field("sparkAfter", rules.sparkAfter, 0, longestRule);
    tags.field("finaleSparkAfter", rules.finaleSparkAfter, 0, longestRule);
}

template <typename Tags>
void storePerk(Tags &tags, Perk &perk)
{
    tags.text("key", perk.key);
    tags.field("family", perk.family, Family::Blasts, Family(familyCount - 1));
    tags.field("on", perk.on, Trigger::Never, Trigger(triggerCount - 1));
    tags.field("every", perk.every, 1, 10'000);
    tags.field("does", perk.does, Effect::Nothing, Effect::Points);
    tags.field("amount", perk.amount, 1, perk.does == Effect::Points ? 1000 : 30);
    if (perk.does == Effect::Grant || perk.does == Effect::Capsule) {
        tags.symbol("drop", perk.drop);
        require(perk.drop != Drop::NextLevel);
    }
    tags.field("tweak", perk.tweak, Tweak::None, Tweak::Reload);
    tags.field("percent", perk.percent, -100, 500);
    tags.text("firstParent", perk.parents[0]);
    tags.text("secondParent", perk.parents[1]);
}

template <typename Tags>
void storePerks(Tags &tags, Rules &rules)
{
    if (!Tags::reads && rules.perks.isEmpty())
        return;
    tags.list("perks", rules.perks, 0, mostPerks, [](Tags &inner, Perk &perk) { storePerk(inner, perk); });
    tags.field("firstPerk", rules.firstPerk, 0, int(rules.perks.size()));
    tags.field("perkRest", rules.perkRest, rules.perks.isEmpty() ? 0 : ticksIn(0.1), longestRule);
    tags.field("kin", rules.kin, 0, mostPerks);
    tags.field("rerollsPerMedal", rules.rerollsPerMedal, 0, 9);
}

template <typename Tags>
void storeRules(Tags &tags, Rules &rules)
{
    storeTables(tags, rules);
    storeParts(tags, rules);
    storeSkill(tags, rules);
    storePerks(tags, rules);
    tags.field("era", rules.era, 1, 1000);
    tags.field("bricksScore", rules.bricksScore);
    tags.field("scorePercent", rules.scorePercent, 0, 10000);
    tags.field("comboWindow", rules.comboWindow, 0, longestRule);
    tags.field("hitsPerMultiplier", rules.hitsPerMultiplier, 1, 1000);
    tags.field("topMultiplier", rules.topMultiplier, 1, 100);
    tags.field("spareBalls", rules.spareBalls, 0, 99);
    tags.field("mostSpareBalls", rules.mostSpareBalls, 0, 99);
    tags.field("ballsRegained", rules.ballsRegained, 0, 99);
    tags.field("startSpeed", rules.startSpeed, 10, 4000);
    tags.field("topSpeed", rules.topSpeed, 10, 4000);
    tags.field("slowestShare", rules.slowestShare, 0.1, 1);
    tags.field("collisionsToTopSpeed", rules.collisionsToTopSpeed, 0, 1000000.0);
    tags.field("leastSteepness", rules.leastSteepness, 0.01, 0.9);
    tags.field("floorY", rules.floorY, 440, 460);
    tags.field("orbitNudge", rules.orbitNudge, 0, longestRule);
    tags.field("orbitRecall", rules.orbitRecall, 1, longestRule);
    tags.field("paddle", rules.paddle, 24, 400);
    tags.field("tipSlant", rules.tipSlant, 0.01, 0.99);
    tags.field("paddlePush", rules.paddlePush, 0, 0.5);
    tags.field("fullPushVelocity", rules.fullPushVelocity, 1, 1000000.0);
    tags.field("fuse", rules.fuse, 1, longestRule);
    tags.field("heal", rules.heal, 1, longestRule);
    tags.field("healedHits", rules.healedHits, 1, 99);
    tags.field("clearedPause", rules.clearedPause, 0, longestRule);
    tags.field("clearedSkippable", rules.clearedSkippable, 0, longestRule);
    tags.field("servePause", rules.servePause, 0, longestRule);
    tags.field("randomServeY", rules.randomServeY, 0, 410);
    tags.field("milestones", rules.milestones);
    tags.field("firstMilestone", rules.firstMilestone, 0, longestRule);
    tags.field("secondMilestone", rules.secondMilestone, 0, longestRule);
    tags.field("shrunkPaddle", rules.shrunkPaddle, 24, 400);
    tags.field("capsules", rules.capsules);
    tags.field("badDrops", rules.badDrops);
    tags.field("randomDropShare", rules.randomDropShare, 0, 1);
    tags.field("capsuleSpeed", rules.capsuleSpeed, 1, 4000);
    tags.field("magnetSpeed", rules.magnetSpeed, 0, 4000);
    tags.field("paddleStep", rules.paddleStep, 0, 400);
    tags.field("narrowestPaddle", rules.narrowestPaddle, 24, 400);
    tags.field("widestPaddle", rules.widestPaddle, 24, 400);
    tags.field("mostBalls", rules.mostBalls, 1, 512);
    tags.field("mostCapsules", rules.mostCapsules, 0, 4096);
    tags.field("longestEffect", rules.longestEffect, 0, longestRule);
    tags.field("extraTime", rules.extraTime, 0, longestRule);
    tags.field("ghostAfter", rules.ghostAfter, 0, longestRule);
    tags.field("reload", rules.reload, 1, longestRule);
    tags.field("shotSpeed", rules.shotSpeed, 100, 4000);
    tags.field("weakMissShare", rules.weakMissShare, 0, 1);
    tags.field("assistAfter", rules.assistAfter, 0, longestRule);
    tags.field("assistAgainAfter", rules.assistAgainAfter, 0, longestRule);
    tags.field("assistsBeforeLightning", rules.assistsBeforeLightning, 0, 1000);
    tags.field("lightningStrikes", rules.lightningStrikes, 0, 4096);
    tags.field("paceGain", rules.paceGain, 0, 1000);
    tags.field("slopePerUnit", rules.slopePerUnit, 0, 0.1);
    tags.field("pointsToWin", rules.pointsToWin, 0, 1000);
    tags.field("winningLead", rules.winningLead, 0, 1000);
    require(rules.startSpeed <= rules.topSpeed && rules.narrowestPaddle <= rules.widestPaddle);
}

template <typename Tags>
void storeSetup(Tags &tags, Setup &setup)
{
    storeMode(tags, setup.mode);
    tags.field("firstLevel", setup.firstLevel, 0, int(setup.pack->levels.size()) - 1);
    tags.field("seed", setup.seed);
    tags.field("difficulty", setup.difficulty, Difficulty::Child, Difficulty::Hard);
    tags.field("players", setup.players, 1, maxPlayers);
    tags.field("assists", setup.assists);
    tags.field("opponent", setup.opponent, Opponent::Easy, Opponent::Person);
    if (Tags::reads || setup.partner != Partner::None)
        tags.field("partner", setup.partner, Partner::None,
                   kindOf(setup.mode).allowsPartner() ? Partner::Bot : Partner::None);
    Rules rules = setup.rules ? *setup.rules : Rules();
    tags.group("rules", [&](Tags &inner) { storeRules(inner, rules); });
    require(kindOf(setup.mode).isRun
                ? setup.pack->levels.size() == runPackSize && setup.firstLevel == 0 && setup.players == 1
                : rules.perks.isEmpty());
    setup.rules = std::make_shared<const Rules>(rules);
}

} // namespace

QCborMap tagsOf(const Setup &setup)
{
    Setup copy = setup;
    return TagWriter::write([&](TagWriter &tags) { storeSetup(tags, copy); });
}

Setup setupFromTags(const QCborValue &tags, const std::shared_ptr<const Pack> &pack)
{
    Setup setup{.pack = pack};
    TagReader::read(tags, [&](TagReader &reader) { storeSetup(reader, setup); });
    return setup;
}
