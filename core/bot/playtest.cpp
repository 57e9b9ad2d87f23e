#include "core/bot/playtest.h"

#include "core/background_pool.h"

#include <QtConcurrentMap>

#include <numeric>

namespace {

template <typename Field>
auto total(const QList<GameReport> &games, Field field)
{
    decltype(+(games[0].*field)) sum{};
    for (const GameReport &game : games)
        sum += game.*field;
    return sum;
}

} // namespace

int LevelReport::cleared() const
{
    return total(games, &GameReport::cleared);
}

int LevelReport::timeouts() const
{
    return total(games, &GameReport::timedOut);
}

int LevelReport::assists() const
{
    return total(games, &GameReport::assists);
}

int LevelReport::ballsLost() const
{
    return total(games, &GameReport::ballsLost);
}

double LevelReport::totalSeconds() const
{
    return total(games, &GameReport::seconds);
}

const GameReport &LevelReport::typical() const
{
    const bool anyCleared = cleared() > 0;
    std::vector<const GameReport *> counted;
    for (const GameReport &game : games) {
        if (game.cleared == anyCleared)
            counted.push_back(&game);
    }
    std::ranges::sort(counted, {}, [](const GameReport *game) { return std::pair(game->seconds, game->seed); });
    return *counted[counted.size() / 2];
}

const GameReport &LevelReport::worst() const
{
    return *std::ranges::max_element(games, {},
                                     [](const GameReport &game) { return std::pair(!game.cleared, game.seconds); });
}

double LevelReport::medianSeconds() const
{
    return typical().seconds;
}

qint64 LevelReport::medianScore() const
{
    std::vector<qint64> scores;
    std::ranges::transform(games, std::back_inserter(scores), &GameReport::score);
    std::ranges::sort(scores);
    return scores[scores.size() / 2];
}

PaceFigures LevelReport::pace() const
{
    PaceFigures sum;
    for (const GameReport &game : games) {
        if (game.cleared)
            sum = {sum.play + game.pace.play, sum.tail + game.pace.tail, sum.drought + game.pace.drought};
    }
    return sum;
}

double LevelReport::difficulty() const
{
    const double perGame =
        (1.5 * ballsLost() + 0.25 * assists() + 3.0 * double(games.size() - cleared()) + totalSeconds() / 40) /
        double(games.size());
    return std::clamp(0.5 + perGame, 1.0, 10.0);
}

Setup playtestSetup(const Level &level, std::uint64_t seed, bool assists)
{
    Setup setup = setupFor(level, seed);
    setup.assists = assists;
    return setup;
}

std::uint64_t gameSeed(const PlaytestOptions &options, int game)
{
    return Random::stream(options.seed, game).next();
}

GameReport playGame(const Level &level, std::uint64_t seed, const PlaytestOptions &options,
                    const std::function<void(const Game &, const Input &)> &observe)
{
    Game game(playtestSetup(level, seed, options.assists));
    Autopilot bot(options.skill, seed);
    PaceWatch pace(game);
    std::vector<std::pair<int, float>> brokenAt;
    while (game.phase != Phase::Over && game.tick < ticksIn(options.mostSeconds)) {
        const Input input = bot.play(game);
        if (observe)
            observe(game, input);
        game.advance(input);
        pace.follow(game);
        for (const Event &event : game.events) {
            if (options.heatMap && event.kind == Event::Kind::BrickBroken)
                brokenAt.emplace_back(event.index, float(game.tick));
        }
    }
    std::ranges::sort(brokenAt);
    brokenAt.erase(std::unique(brokenAt.begin(), brokenAt.end(), [](auto a, auto b) { return a.first == b.first; }),
                   brokenAt.end());
    for (auto &[brick, moment] : brokenAt)
        moment /= float(std::max(1, game.tick));
    const Player &player = game.player();
    return {seed,
            player.won && !player.tally.missed,
            game.phase != Phase::Over,
            game.tick * secondsPerTick,
            player.tally.ballsLost,
            player.tally.assists,
            brokenAt,
            player.score,
            pace.figures()};
}

LevelReport playtestLevel(const Level &level, const PlaytestOptions &options)
{
    LevelReport report;
    for (int game = 0; game < options.games; ++game)
        report.games << playGame(level, gameSeed(options, game), options);
    return report;
}

QFuture<GameReport> startPlaytest(const QList<Level> &levels, const PlaytestOptions &options)
{
    QList<qsizetype> jobs(levels.size() * options.games);
    std::iota(jobs.begin(), jobs.end(), 0);
    return QtConcurrent::mapped(backgroundPool(), std::move(jobs), [levels, options](qsizetype job) {
        return playGame(levels[job / options.games], gameSeed(options, int(job % options.games)), options);
    });
}

QList<LevelReport> reportsByLevel(const QList<GameReport> &results, const PlaytestOptions &options)
{
    QList<LevelReport> reports;
    for (qsizetype first = 0; first + options.games <= results.size(); first += options.games)
        reports << LevelReport{results.sliced(first, options.games)};
    return reports;
}
