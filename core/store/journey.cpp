#include "core/store/journey.h"

#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "core/record/format_one.h"
#include "core/text.h"

namespace {

const QStringList triedPacks{"campaign", "bonus"};

/// That campaign had worlds of six levels.
int worldsReachedInFirstRelease(const Records &records)
{
    static const QStringList ids = formatOneCampaign();
    const auto last = std::ranges::find_if(
        ids.rbegin(), ids.rend(), [&](const QString &id) { return records.levels.value(id).clearedInFirstEra(); });
    return 1 + int(ids.rend() - last) / 6;
}

} // namespace

std::optional<LevelTry> LevelTry::ofKey(const QString &packKey)
{
    if (!packKey.startsWith(tryPrefix))
        return std::nullopt;
    const LevelTry found{packKey.section('/', 1, 1), packKey.section('/', 2).toInt()};
    const bool exists =
        triedPacks.contains(found.pack) && found.level >= 0 && found.level < builtInPack(found.pack).levels.size();
    return exists ? std::optional(found) : std::nullopt;
}

QString LevelTry::key() const
{
    return tryPrefix + pack + '/' + QString::number(level);
}

Pack LevelTry::asPack() const
{
    Pack alone = Pack::of(builtInPack(pack).levels[level]);
    if (isOfCampaign())
        alone.name = Journey::placeOf(level) + ' ' + alone.name;
    return alone;
}

Journey::Journey(const Records &records)
{
    static const QStringList ids = levelIds(builtInPack("campaign"));
    m_progress = records.progress("campaign", ids);
    m_openWorlds = worldsReachedInFirstRelease(records);
    for (int world = 0; world < worlds; ++world) {
        if (m_progress.levels[(world + 1) * worldSize - 1].cleared())
            m_openWorlds = std::max(m_openWorlds, world + 2);
    }
    m_openWorlds = std::min(m_openWorlds, worlds);
}

bool Journey::governs(const QString &packKey)
{
    return triedPacks.contains(packKey) || packKey == u"boss-rush";
}

QString Journey::placeOf(int level)
{
    return QString("%1-%2").arg(level / worldSize + 1).arg(level % worldSize + 1);
}

int Journey::gemsIn(const Level &level)
{
    return int(std::ranges::count(level.objects, Part::Gem, &Object::part));
}

QString Journey::campaignLock(int level) const
{
    constexpr int mostSkipped = 2;
    if (m_progress.levels[level].cleared())
        return {};
    if (!isWorldOpen(level / worldSize))
        return Text::tr("Beat the boss of world %1 to come here.").arg(level / worldSize);
    const auto first = m_progress.levels.begin() + level / worldSize * worldSize;
    const auto skipped =
        std::count_if(first, first + level % worldSize, [](const LevelRecord &record) { return !record.cleared(); });
    return skipped > mostSkipped
               ? Text::tr("Clear %n more level(s) before this one.", nullptr, int(skipped) - mostSkipped)
               : QString();
}

QString Journey::lockOf(const QString &packKey, int level) const
{
    if (packKey == u"campaign")
        return campaignLock(level);
    if (packKey == u"bonus" && m_progress.gems() < gemsNeeded.at(level))
        return Text::tr("It opens with %1 gems, and you have %2.").arg(gemsNeeded.at(level)).arg(m_progress.gems());
    return packKey == u"boss-rush" && !isComplete() ? Text::tr("It opens when the last boss has fallen.") : QString();
}

int Journey::nextAfter(int level) const
{
    for (int step = 1; step <= length; ++step) {
        if (const int next = (level + step) % length;
            !m_progress.levels[next].cleared() && campaignLock(next).isEmpty())
            return next;
    }
    return (level + 1) % length;
}

int Journey::current() const
{
    // After the furthest level cleared in the furthest world, or at its start.
    int level = m_openWorlds * worldSize - 1;
    while (level >= (m_openWorlds - 1) * worldSize && !m_progress.levels[level].cleared())
        --level;
    const bool boxedIn = level + 1 < length && !campaignLock(level + 1).isEmpty();
    return nextAfter(boxedIn ? (m_openWorlds - 1) * worldSize - 1 : level);
}
