// bench_soak HOURS [FILE...]: bots play the files' levels and random ones (most with objects) by turns, with the
// physics checked each tick.

#include "core/bot/autopilot.h"
#include "core/bot/duel_opponent.h"
#include "core/level/pack_file.h"
#include "tests/support/physics_watch.h"
#include "tests/support/resident_memory.h"
#include "tests/support/sample_games.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

/// Gives the ticks played.
int soak(const Level &level, std::uint64_t seed, Random &random)
{
    Setup setup =
        setupFor(level, seed, random.chance(0.9) ? Mode::Campaign : everyMode[random.below(everyMode.size())]);
    setup.difficulty = Difficulty(random.below(4));
    Game game(setup);
    Autopilot bot(Skill(random.below(3)), seed);
    const auto opponent = Opponent(random.below(3));
    PhysicsWatch watch;
    while (game.phase != Phase::Over && game.tick < ticksIn(15 * 60)) {
        if (setup.mode == Mode::Duel)
            game.advance({{duelMove(game, 0, opponent), {duelMove(game, 1, opponent).steps, true}}});
        else
            game.advance(bot.play(game));
        if (const char *fault = watch.fault(game))
            qFatal("game %llu, tick %d: %s", quint64(seed), game.tick, fault);
    }
    return game.tick;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const double hours = QCoreApplication::arguments().value(1, "10").toDouble();
    QList<Level> levels;
    for (const QString &path : QCoreApplication::arguments().mid(2)) {
        const Result<PackFile> file = loadPack(path);
        if (!file)
            qFatal("%s", qPrintable(file.error()));
        levels += file->pack.levels;
    }

    double played = 0;
    std::uint64_t games = 0;
    for (int tenth = 1; tenth <= 10; ++tenth) {
        for (; played < hours * tenth / 10; ++games) {
            Random random{games};
            const bool given = games % 2 == 0 && !levels.isEmpty();
            const Level level = given            ? levels[qsizetype(games / 2) % levels.size()]
                                : games % 4 == 3 ? scrambledLevel(random)
                                                 : busyLevel(random);
            played += soak(level, games, random) * secondsPerTick / 3600;
        }
        std::printf("%7.1f hours, %llu games, no fault  %s\n", played, quint64(games), residentMemory().constData());
        std::fflush(stdout);
    }
}
