#include "core/play/pars.h"

#include "core/background_pool.h"
#include "core/bot/playtest.h"
#include "core/sim/tuning.h"

#include <QtConcurrentRun>

int parOf(const Level &level)
{
    if (level.settings.par > 0)
        return level.settings.par;
    constexpr int step = 5;
    const LevelReport report = playtestLevel(level, {.games = 5, .mostSeconds = 300});
    // A level that beats the bots has no telling time.
    return report.cleared() == 0 ? 300 : step * (int(report.medianSeconds()) / step + 1);
}

QFuture<int> Pars::search(const Setup &setup, int level)
{
    if (std::exchange(m_pack, setup.pack) != setup.pack)
        m_seconds.clear();
    if (!m_seconds.contains(level))
        m_seconds[level] = QtConcurrent::run(backgroundPool(), parOf, setup.pack->levels[level]);
    return m_seconds[level];
}

int Pars::await(const Setup &setup, int level)
{
    static const double normalSpeed = campaignRules(Difficulty::Normal).startSpeed;
    const double slowness = std::max(1.0, normalSpeed / setup.rules->startSpeed);
    return ticksIn(std::ceil(search(setup, level).result() * slowness));
}

std::optional<int> Pars::known(const Setup &setup, int level)
{
    return search(setup, level).isResultReadyAt(0) ? std::optional(await(setup, level)) : std::nullopt;
}
