#include "core/bot/level_animation.h"

#include "core/sim/random.h"

namespace {

/// The picture's columns from `first` on, as a group that is `scale` times as large and hangs in the same place.
Object groupOf(const Level &picture, int first, int columns, double scale)
{
    const Grid &grid = picture.grid();
    const Vec cell = Layout::onField(grid).cellSize;
    Object group = Object::of(Part::Group);
    group.tiles = TileMap({columns, grid.rows, grid.stagger});
    group.tiles.placesDrops = true;
    group.tiles.grid().forEachCell([&](Cell at) { group.tiles.set(at, picture.at({first + at.column, at.row})); });
    group.cell = {std::floor(cell.x * scale), std::floor(cell.y * scale)};
    group.at = {field::width / 2 + (first + (columns - grid.columns) / 2.0) * group.cell.x,
                16 + grid.rows * group.cell.y / 2};
    group.repeat = Repeat::Back;
    group.eased = true;
    return group;
}

void sway(Level &level, const Level &picture, double seconds)
{
    Object group = groupOf(picture, 0, picture.grid().columns, 0.75);
    group.path = {group.at + Vec{60, 0}};
    group.at.x -= 60;
    group.seconds = seconds;
    level.objects << group;
}

void rock(Level &level, const Level &picture, double seconds)
{
    Object group = groupOf(picture, 0, picture.grid().columns, 0.8);
    group.at.y += 20;
    group.swing = 9;
    group.seconds = seconds;
    level.objects << group;
}

/// Its sides part from its middle, and close again.
void breathe(Level &level, const Level &picture, double seconds)
{
    const int columns = picture.grid().columns;
    const int side = picture.grid().stagger ? 0 : columns / 3;
    for (const auto &[first, count, way] :
         {std::tuple(0, side, -50.0), {side, columns - 2 * side, 0}, {columns - side, side, 50}}) {
        if (count == 0)
            continue;
        Object group = groupOf(picture, first, count, 0.8);
        group.path = {group.at + Vec{way, way == 0 ? 30.0 : 0.0}};
        group.seconds = seconds;
        if (countTiles(group.tiles).required > 0)
            level.objects << group;
    }
}

void addPair(Level &level, Object object, double fromWall)
{
    for (const double x : {fromWall, field::width - fromWall}) {
        object.at.x = x;
        object.to.x = object.part == Part::Portal ? field::width - x : 0;
        level.objects << object;
    }
}

void addParts(Level &level, int kind)
{
    constexpr std::array parts{Part::Portal, Part::Bumper, Part::Wind, Part::Well};
    Object part = Object::of(parts[kind], {0, 310});
    if (part.part == Part::Portal) {
        part.size = 36;
        part.to.y = 20;
    } else if (part.part == Part::Wind) {
        part.at.y = 200;
        part.area = {280, 60};
        part.angle = -90;
    } else if (part.part == Part::Well) {
        part.at.y = 250;
        part.size = 140;
    }
    addPair(level, part, part.part == Part::Wind ? 30 : 70);
}

} // namespace

Level animated(Level level, std::uint64_t seed, double harshness)
{
    Random random = Random::stream(seed, 4);
    constexpr std::array motions{sway, rock, breathe};
    const Level picture = level;
    if (const int motion = random.below(int(motions.size()) + 1); motion < int(motions.size())) {
        level.setTiles(TileMap({14, 18}));
        level.placesDrops = true;
        motions[motion](level, picture, std::floor(10 - 5 * harshness));
    }
    // A portal could end in a still picture's steel.
    addParts(level, level.objects.isEmpty() ? 1 + random.below(3) : random.below(4));
    level.settings.backdrop = Backdrop(1 + random.below(int(Backdrop::Neon)));
    return level;
}
