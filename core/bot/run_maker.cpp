#include "core/bot/run_maker.h"

#include "core/bot/level_animation.h"
#include "core/bot/level_sketch.h"
#include "core/level/pack_file.h"
#include "core/sim/run_rules.h"
#include "core/sim/tuning.h"
#include "core/text.h"

namespace {

constexpr QLatin1String dailyPrefix("daily-");
constexpr int campaignWorldSize = 10;

struct Hardship {
    const char *sourceText;
    int speed = 0; ///< This and the next two are in percent.
    int paddle = 0;
    int bossHealth = 0;
    std::optional<Enemy> enemy;
    int balls = 0;
    int rerolls = 0;
};

constexpr Hardship faster{.sourceText = QT_TRANSLATE_NOOP("Text", "The ball is faster"), .speed = 5};
constexpr Hardship narrower{.sourceText = QT_TRANSLATE_NOOP("Text", "The paddle is narrower"), .paddle = -7};
constexpr Hardship tougher{.sourceText = QT_TRANSLATE_NOOP("Text", "The boss is tougher"), .bossHealth = 40};
constexpr std::array<Hardship, hardestTier> hardships{{
    faster,
    tougher,
    {.sourceText = QT_TRANSLATE_NOOP("Text", "A diver haunts every level"), .enemy = Enemy::Diver},
    narrower,
    {.sourceText = QT_TRANSLATE_NOOP("Text", "Medals earn no rerolls"), .rerolls = -1},
    faster,
    {.sourceText = QT_TRANSLATE_NOOP("Text", "A turret guards every level"), .enemy = Enemy::Turret},
    tougher,
    narrower,
    {.sourceText = QT_TRANSLATE_NOOP("Text", "One ball fewer"), .balls = -1},
}};

/// A level of that world or the next, which no lucky perk ends at once and no limit starts afresh.
Level campaignLevel(Random &random, int world, const Pack &run)
{
    const QList<Level> levels = builtInPack("campaign").levels;
    for (;;) {
        const Level &level =
            levels[(world + random.below(2)) * campaignWorldSize + random.below(campaignWorldSize - 1)];
        const bool suits = level.goal() == Goal::Survive ||
                           (level.goal() == Goal::Clear && level.settings.shots + level.settings.seconds == 0);
        if (suits && std::ranges::count(run.levels, level.name, &Level::name) == 0)
            return level;
    }
}

Level sketchedLevel(Random &random, int place)
{
    const std::uint64_t seed = random.next();
    const double harshness = 0.4 + 0.04 * place;
    return animated(sketchLevel(seed, harshness), seed, harshness);
}

/// So that the bricks keep up with the perks, rows from the top take more hits. They keep their colours.
void toughen(TileMap &tiles, double extraHits)
{
    tiles.grid().forEachCell([&](Cell cell) {
        Tile tile = tiles.at(cell);
        const int extra = std::min(2, int(extraHits + 1 - (cell.row + 0.5) / tiles.grid().rows));
        if (tile.brick == Brick::None || kindOf(tile.brick).trait != BrickTrait::Plain || extra == 0)
            return;
        tile.mark = tile.mark == TileMark::None ? TileMark(tile.brick) : tile.mark;
        tile.brick = extra == 1 ? Brick::Hard2 : Brick::Hard3;
        tiles.set(cell, tile);
    });
}

/// Capsules then fall at the game's own rate, which perks can change.
void removeDrops(TileMap &tiles)
{
    tiles.grid().forEachCell(
        [&](Cell cell) { tiles.set(cell, {tiles.at(cell).brick, Drop::None, tiles.at(cell).mark}); });
    tiles.placesDrops = false;
}

void harden(Level &level, const Hardship &hardship)
{
    level.settings.ballSpeed += hardship.speed;
    level.settings.paddle += hardship.paddle;
    for (Object &object : level.objects)
        object.health += object.part == Part::Core ? object.health * hardship.bossHealth / 100 : 0;
    if (hardship.enemy) {
        Object spawner = Object::of(Part::Spawner, {*hardship.enemy == Enemy::Diver ? 20 : field::width - 20, 20});
        spawner.enemy = *hardship.enemy;
        spawner.every = 12;
        spawner.most = 1;
        level.objects << spawner;
    }
}

Pack runPack(Random &random, int tier)
{
    Pack pack{.author = QStringLiteral("Brickbat")};
    for (int place = 0; place < runLevels; ++place) {
        pack.levels << sketchedLevel(random, place);
        pack.levels << campaignLevel(random, place, pack);
    }
    const QList<Level> bosses = builtInPack("boss-rush").levels;
    pack.levels << bosses[random.below(int(bosses.size()))];
    for (int i = 0; i < runPackSize; ++i) {
        Level &level = pack.levels[i];
        const bool risky = i % 2 == 1;
        level.world.clear();
        level.settings.ballSpeed = 98 + 2 * (i / 2) + (risky ? 12 : 0);
        level.settings.paddle = risky ? 88 : 96;
        level.settings.dropRate = -1;
        removeDrops(level);
        for (Object &object : level.objects)
            removeDrops(object.tiles);
        level.settings.dropPool = {Drop::Wide,       Drop::Ball,       Drop::Gun,    Drop::Bomb, Drop::Points500,
                                   Drop::Points1000, Drop::Points1000, Drop::Narrow, Drop::Fast};
        if (level.goal() != Goal::Survive) {
            const double extraHits = 0.3 + 0.2 * i;
            toughen(level, extraHits);
            for (Object &object : level.objects)
                toughen(object.tiles, extraHits);
            level.settings.par = level.goal() == Goal::Boss ? 120 : 30 + 5 * (countAllTiles(level).required / 20);
        }
        harden(level, {.bossHealth = 300});
        for (const Hardship &hardship : std::span(hardships).first(tier))
            harden(level, hardship);
    }
    return pack;
}

} // namespace

QString RunChoice::key() const
{
    return day.isValid() ? dailyPrefix + day.toString(Qt::ISODate) : "tier-" + QString::number(tier);
}

RunChoice RunChoice::ofKey(const QString &packKey)
{
    if (packKey.startsWith(dailyPrefix))
        return {.day = QDate::fromString(packKey.mid(dailyPrefix.size()), Qt::ISODate)};
    return {.tier = std::clamp(packKey.section('-', 1).toInt(), 0, hardestTier)};
}

Setup runSetup(const RunChoice &choice, std::uint64_t seed, Difficulty difficulty,
               const std::function<bool(const PerkKind &)> &isOpen)
{
    const bool daily = choice.day.isValid();
    seed = daily ? std::uint64_t(choice.day.toJulianDay()) : seed;
    Random random = Random::stream(seed, 0xda17);
    Pack pack = runPack(random, choice.tier);
    pack.name = daily             ? Text::tr("Daily %1").arg(choice.day.toString(Qt::ISODate))
                : choice.tier > 0 ? Text::tr("Tier %1").arg(choice.tier)
                                  : QString();

    Rules rules = runRules(difficulty);
    for (const PerkKind &kind : perkKinds()) {
        if (!daily && isOpen && !isOpen(kind))
            rules.perks.removeOne(kind.perk);
    }
    for (const Hardship &hardship : std::span(hardships).first(choice.tier)) {
        rules.spareBalls += hardship.balls;
        rules.rerollsPerMedal += hardship.rerolls;
    }
    // The twist is a gamble or a fusion, held from the start.
    while (daily && rules.firstPerk == 0) {
        const int perk = random.below(int(rules.perks.size()));
        rules.firstPerk = rules.perks[perk].isFusion() || rules.perks[perk].family == Family::Gambles ? perk + 1 : 0;
    }
    return {.mode = Mode::Run,
            .pack = std::make_shared<const Pack>(pack),
            .seed = seed,
            .difficulty = difficulty,
            .rules = std::make_shared<const Rules>(rules)};
}

QString tierText(int tier)
{
    return tier == 0 ? QString() : Text::tr(hardships[tier - 1].sourceText);
}
