#include "core/bot/level_generator.h"

#include "core/bot/level_animation.h"
#include "core/bot/level_sketch.h"
#include "core/bot/playtest.h"
#include "core/level/problems.h"

namespace {

constexpr int glanceGames = 6;
constexpr int verdictGames = 24;
constexpr int triesPerPicture = 4;
/// In seconds of play, not of the clock, so that a slow machine finds the same level.
constexpr double budget = 16'000;

/// The harshness at which the usual sketch has this difficulty. The bots make up for what the curve misses.
double usualHarshness(double difficulty)
{
    return std::sqrt((difficulty - 1) / 9);
}

/// Most sketches are ruled out by a glance; one that looks near gets enough games to be sure.
LevelReport trial(const Level &level, std::uint64_t seed, double target, double tolerance)
{
    LevelReport report = playtestLevel(level, {.games = glanceGames, .seed = seed});
    if (std::abs(report.difficulty() - target) <= 2.5 * tolerance)
        report.games += playtestLevel(level, {.games = verdictGames - glanceGames, .seed = ~seed}).games;
    return report;
}

} // namespace

Level generateLevel(std::uint64_t seed, double difficulty)
{
    const double target = difficulty > 1 ? std::min(difficulty, 10.0) : 1;
    const double tolerance = 0.1 + 0.06 * target;
    Random random = Random::stream(seed, 0x1e7e1);
    std::optional<Level> best;
    double bestMiss = 0;
    double played = 0;
    for (;;) {
        const std::uint64_t picture = random.next();
        double harshness = usualHarshness(target);
        for (int attempt = 0; attempt < triesPerPicture; ++attempt) {
            const Level level = animated(sketchLevel(picture, harshness), picture, harshness);
            if (!findProblems(level).isEmpty())
                break;
            const LevelReport report = trial(level, random.next(), target, tolerance);
            played += report.totalSeconds();
            // The scale ends at 10, and a sketch rated so may be far beyond it.
            const double rating = report.difficulty() == 10 && target + tolerance < 10 ? 12 : report.difficulty();
            const double miss = std::abs(rating - target);
            if (2 * report.cleared() >= report.games.size() && (!best || miss < bestMiss)) {
                best = level;
                bestMiss = miss;
            }
            if (best && (bestMiss <= tolerance || played > budget))
                return *best;
            const double step = usualHarshness(target) - usualHarshness(rating);
            const double next = std::clamp(harshness + 0.8 * step, 0.0, 1.0);
            if (next == harshness)
                break; // This picture goes no further that way.
            harshness = next;
        }
    }
}
