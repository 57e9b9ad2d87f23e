#include "core/bot/run_playtest.h"

#include "core/background_pool.h"
#include "core/bot/run_maker.h"

#include <QtConcurrentMap>

namespace {

std::optional<int> choiceWithin(const Game &game, Family family)
{
    const std::vector<int> &offer = game.build.offer;
    const auto found = std::ranges::find(offer, family, [&](int perk) { return game.setup.rules->perks[perk].family; });
    if (found != offer.end())
        return int(found - offer.begin()) + 1;
    return !offer.empty() && game.build.rerolls > 0 ? std::optional(Input::reroll) : std::nullopt;
}

} // namespace

RunReport playRun(std::uint64_t seed, const PlaytestOptions &options, std::optional<Family> family)
{
    Setup setup = runSetup({}, seed);
    setup.assists = options.assists;
    Game game(setup);
    Autopilot bot(options.skill, seed);
    while (game.phase != Phase::Over && game.board().clock < ticksIn(options.mostSeconds)) {
        Input input = bot.play(game);
        if (family && game.phase == Phase::Choosing)
            input.choice = std::uint8_t(choiceWithin(game, *family).value_or(input.choice));
        game.advance(input);
    }
    RunReport report{game.player().won, game.tick * secondsPerTick};
    for (const Build::Held &held : game.build.held)
        report.perks << held.perk;
    return report;
}

QFuture<RunReport> startRuns(const PlaytestOptions &options, std::optional<Family> family)
{
    QList<std::uint64_t> seeds;
    for (int game = 0; game < options.games; ++game)
        seeds << gameSeed(options, game);
    return QtConcurrent::mapped(backgroundPool(), std::move(seeds),
                                [options, family](std::uint64_t seed) { return playRun(seed, options, family); });
}
