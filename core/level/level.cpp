#include "core/level/level.h"

#include "core/text.h"

Failure tooManyLevels()
{
    return {Text::tr("the pack is past the limit of %L1 levels").arg(maxLevels)};
}

Goal Level::goal() const
{
    if (settings.goal != Goal::Usual)
        return settings.goal;
    return has(Part::Core) ? Goal::Boss : Goal::Clear;
}

bool Level::has(Part part) const
{
    return std::ranges::find(objects, part, &Object::part) != objects.end();
}

QList<double> Level::phaseShares() const
{
    const auto core = std::ranges::find_if(
        objects, [](const Object &object) { return object.part == Part::Core && !object.phases.isEmpty(); });
    QList<double> shares = core == objects.end() ? QList<double>() : core->phases;
    std::ranges::sort(shares, std::greater());
    return shares;
}

Level Level::bare() const
{
    Level level(tiles());
    level.objects = objects;
    level.settings = settings;
    level.settings.hint.clear();
    level.settings.par = 0;
    level.settings.backdrop = Backdrop::OfWorld;
    return level;
}

QString Pack::titleOf(int index) const
{
    return levels[index].name.isEmpty() ? Text::tr("Level %1").arg(index + 1) : levels[index].name;
}

QString Pack::authorOf(int index) const
{
    return levels[index].author.isEmpty() ? author : levels[index].author;
}

int Pack::worldOf(int index) const
{
    constexpr int levelsInUnnamedWorld = 6;
    if (levels[index].world.isEmpty())
        return index / levelsInUnnamedWorld;
    int world = 0;
    for (int i = 1; i <= index; ++i)
        world += int(levels[i].world != levels[i - 1].world);
    return world;
}

int Pack::backdropOf(int index) const
{
    const Backdrop own = levels[index].settings.backdrop;
    return own == Backdrop::OfWorld ? worldOf(index) : int(own) - int(Backdrop::Dusk);
}

TileCounts countAllTiles(const Level &level)
{
    TileCounts counts = countTiles(level);
    for (const Object &object : level.objects)
        counts = countTiles(object.tiles, counts);
    return counts;
}
