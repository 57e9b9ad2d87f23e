#include "core/level/object_problems.h"
#include "tests/support/sample_games.h"

namespace {

Vec anyPlace(Random &random)
{
    return {random.between(-20, field::width + 20), random.between(-20, field::laneTop)};
}

void fill(Object &group, Random &random)
{
    group.tiles = TileMap({2 + random.below(7), 1 + random.below(4), random.chance(0.2)});
    group.cell = {random.between(6, 50), random.between(6, 30)};
    const bool walls = random.chance(0.5);
    group.tiles.grid().forEachCell([&](Cell cell) {
        const Brick brick = walls ? Brick::Wall : brickKinds()[random.below(int(brickKinds().size()))].id;
        const TileMark mark = random.chance(0.2) ? tileMarks()[random.below(int(tileMarks().size()))] : TileMark::None;
        if (random.chance(0.7))
            group.tiles.set(cell, {brick, Drop::None, mark});
    });
    group.descends = random.chance(0.1) ? random.between(1, 40) : 0;
}

Object anyObject(Random &random, int index)
{
    const Part part = random.chance(0.5) ? Part::Group : Part(random.below(int(partKinds().size())));
    Object object = Object::of(part, anyPlace(random));
    object.name = QString::number(index);
    for (int points = random.below(4); points > 0; --points)
        object.path << anyPlace(random);
    object.repeat = Repeat(random.below(3));
    object.smooth = random.chance(0.5);
    object.eased = random.chance(0.5);
    object.seconds = random.chance(0.3) ? 0.1 : random.between(1, 20);
    if (random.chance(0.2))
        object.orbit = object.at + Vec{random.between(-90, 90), 30};
    if (index > 0 && random.chance(0.2))
        object.rides = QString::number(random.below(index));
    if (random.chance(0.2))
        object.during = {1.0 + random.below(2)};
    if (random.chance(0.2))
        object.pace = {1, -1};
    if (part == Part::Group || part == Part::Plate || part == Part::Wind) {
        object.angle = random.chance(0.5) ? random.between(-180, 180) : 0;
        object.spin = random.chance(0.5) ? random.between(-1, 1) * (random.chance(0.3) ? 3600 : 90) : 0;
        object.swing = random.chance(0.2) ? 40 : 0;
    }
    if (part == Part::Group) {
        fill(object, random);
    } else if (part == Part::Portal) {
        object.to = anyPlace(random);
    } else if (part == Part::Switch) {
        object.opens = QString::number(random.below(index + 1));
        object.openSeconds = random.below(3);
    } else if (part == Part::Spawner) {
        object.enemy = Enemy(random.below(4));
        object.every = 1;
    } else if (part == Part::Core) {
        object.phases = {0.9};
    } else if (part == Part::Wind || part == Part::Well) {
        object.strength = random.between(-5000, 5000);
    }
    return object;
}

} // namespace

Level busyLevel(Random &random)
{
    Level level = random.chance(0.5) ? scrambledLevel(random) : Level();
    for (int count = 1 + random.below(14); count > 0; --count) {
        level.objects << anyObject(random, int(level.objects.size()));
        for (int tries = 0; tries < 80 && !checkObjects(level); ++tries) {
            level.objects.last().seconds *= 1.1;
            level.objects.last().spin /= 1.1;
        }
        if (!checkObjects(level))
            level.objects.removeLast();
    }
    if (random.chance(0.3))
        level.settings = {.goal = Goal(random.below(6)),
                          .seconds = 30 * random.below(3),
                          .bonus = random.chance(0.2),
                          .ballSpeed = 50 + random.below(151),
                          .paddle = 50 + random.below(151),
                          .startWith = {Drop::Split}};
    return level;
}
