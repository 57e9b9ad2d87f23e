#include "core/sim/run_rules.h"

#include "core/sim/perk_rules.h"

#include <utility>

namespace {

constexpr int offered = 3;
constexpr int mostRerolls = 9;

bool holds(const Game &game, const QString &key)
{
    return std::ranges::any_of(game.build.held,
                               [&](const Build::Held &held) { return game.setup.rules->perks[held.perk].key == key; });
}

/// The first of them is a new one of a family that the player has begun, so that a build can be aimed for.
void drawOffer(Game &game)
{
    const QList<Perk> &perks = game.setup.rules->perks;
    Build &build = game.build;
    const std::vector<int> before = std::exchange(build.offer, {});
    for (int i = 0; i < offered; ++i) {
        std::vector<int> fresh;
        for (int perk = 0; perk < perks.size(); ++perk) {
            if (!perks[perk].isFusion() &&
                std::ranges::count(build.offer, perk) + std::ranges::count(before, perk) == 0)
                fresh.push_back(perk);
        }
        if (i == 0 && !build.held.empty()) {
            const Family family = perks[build.held[game.random.below(int(build.held.size()))].perk].family;
            const auto isStranger = [&](int perk) {
                return perks[perk].family != family || holds(game, perks[perk].key);
            };
            if (!std::ranges::all_of(fresh, isStranger))
                std::erase_if(fresh, isStranger);
        }
        if (!fresh.empty())
            build.offer.push_back(fresh[game.random.below(int(fresh.size()))]);
    }
}

} // namespace

void beginRun(Game &game)
{
    if (game.rules().firstPerk > 0)
        grantPerk(game, game.rules().firstPerk - 1, 1);
    game.enter(Phase::Choosing);
}

void offerPerks(Game &game)
{
    const Player &player = game.player();
    const int medals = int(player.tally.ballsLost == 0) + int(player.board.clock < ticksIn(game.level().settings.par));
    game.build.rerolls = std::min(mostRerolls, game.build.rerolls + medals * game.rules().rerollsPerMedal);
    game.build.cleared = game.placeOf(player) + 1;
    drawOffer(game);
    game.enter(Phase::Choosing);
}

std::optional<int> takeChoice(Game &game, int choice)
{
    Build &build = game.build;
    const int options = build.offer.empty() ? 2 : int(build.offer.size());
    const bool rerolls = choice == Input::reroll && !build.offer.empty() && build.rerolls > 0;
    if (!rerolls && (choice < 1 || choice > options))
        return std::nullopt;
    game.events.push_back({Event::Kind::Chosen, {field::width / 2, field::height / 2}});
    if (rerolls) {
        --build.rerolls;
        drawOffer(game);
        return std::nullopt;
    }
    if (build.offer.empty())
        return std::min(2 * build.cleared + choice - 1, runPackSize - 1);
    grantPerk(game, std::exchange(build.offer, {})[choice - 1], stacksOnOffer(game));
    return build.cleared == runLevels ? std::optional(runPackSize - 1) : std::nullopt;
}

int stacksOnOffer(const Game &game)
{
    return 1 + game.player().level % 2;
}

std::optional<int> fusionWith(const Game &game, int perk)
{
    const QList<Perk> &perks = game.setup.rules->perks;
    for (int fusion = 0; fusion < perks.size(); ++fusion) {
        const auto &[first, second] = perks[fusion].parents;
        const QString &key = perks[perk].key;
        if (perks[fusion].isFusion() && !holds(game, perks[fusion].key) &&
            ((first == key && holds(game, second)) || (second == key && holds(game, first))))
            return fusion;
    }
    return std::nullopt;
}

void grantPerk(Game &game, int perk, int stacks)
{
    std::vector<Build::Held> &held = game.build.held;
    const auto known = std::ranges::find(held, perk, &Build::Held::perk);
    Build::Held &mine = known == held.end() ? held.emplace_back(Build::Held{.perk = perk}) : *known;
    mine.stacks = std::min(mine.stacks + stacks, mostStacks);
    while (const std::optional<int> fusion = fusionWith(game, perk))
        held.push_back({.perk = *fusion, .stacks = 1});
}
