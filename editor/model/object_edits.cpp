#include "editor/model/object_edits.h"

#include "core/level/brick_map.h"
#include "core/level/choreography.h"
#include "editor/model/area_edits.h"
#include "editor/model/shapes.h"

namespace editor {
namespace {

bool hasName(const QList<Object> &objects, const QString &name)
{
    return std::ranges::count(objects, name, &Object::name) > 0;
}

QString freeName(const QList<Object> &objects, const QString &stem)
{
    QString name = stem;
    for (int number = 2; hasName(objects, name); ++number)
        name = stem + QString::number(number);
    return name;
}

/// Every object of this name, and every link to it.
void renameAll(QList<Object> &objects, const QString &old, const QString &name)
{
    for (Object &object : objects) {
        for (QString *text : {&object.name, &object.opens, &object.rides})
            *text = *text == old && !old.isEmpty() ? name : *text;
    }
}

/// The first stands in the middle; later ones wait below, out of its way.
Vec freePlace(const Level &level)
{
    Vec place{field::width / 2, 120};
    const auto isNear = [&](const Object &other) { return length(other.at - place) < 50; };
    for (int step = 0;
         step < 15 && !level.objects.isEmpty() && (step == 0 || std::ranges::any_of(level.objects, isNear)); ++step) {
        const int row = step / 5;
        place = {80.0 + 100 * (step % 5), 230.0 + 50 * row};
    }
    return place;
}

} // namespace

QList<Vec *> handlesOf(Object &object)
{
    QList<Vec *> handles{&object.at};
    for (Vec &point : object.path)
        handles << &point;
    if (object.part == Part::Portal)
        handles << &object.to;
    if (object.orbit)
        handles << &*object.orbit;
    return handles;
}

QList<Vec> handlePlaces(Object object)
{
    QList<Vec> places;
    for (const Vec *handle : handlesOf(object))
        places << *handle;
    return places;
}

void moveHandle(Level &level, int object, int handle, Vec by)
{
    const auto move = [by](Vec &place) { place = farthestPlaces.nearestTo(place + by); };
    if (handle > 0) {
        move(*handlesOf(level.objects[object])[handle]);
        return;
    }
    for (const int carried : withRiders(level, object)) {
        for (Vec *place : handlesOf(level.objects[carried])) {
            if (place != &level.objects[carried].to)
                move(*place);
        }
    }
}

QList<int> withRiders(const Level &level, int object)
{
    const Choreography dance(level.objects);
    QList<int> found{object};
    for (int next = 0; next < found.size(); ++next) {
        for (int i = 0; i < level.objects.size(); ++i) {
            if (dance[i].carrier == found[next])
                found << i;
        }
    }
    return found;
}

void addObjects(Level &level, const QList<Object> &objects)
{
    QList<Object> added = objects;
    const bool hidden = std::ranges::count(level.objects, objects.first().at, &Object::at) > 0;
    for (int i = 0; i < objects.size(); ++i) {
        const QString &name = objects[i].name;
        const bool linked = std::ranges::any_of(
            objects, [&](const Object &other) { return other.rides == name || other.opens == name; });
        if (!name.isEmpty() && hasName(level.objects, name) && (linked || objects[i].part == Part::Core))
            renameAll(added, name, freeName(level.objects + added, name));
        for (Vec *place : hidden ? handlesOf(added[i]) : QList<Vec *>())
            *place = farthestPlaces.nearestTo(*place + Vec{20, 20});
    }
    level.objects << added;
}

void resizeAboutMiddle(TileMap &tiles, Grid grid)
{
    const TileMap old = tiles;
    const int across = (grid.columns - old.grid().columns) / 2;
    const int down = (grid.rows - old.grid().rows) / 2;
    tiles.setGrid(grid);
    grid.forEachCell([&](Cell cell) {
        tiles.set(cell, old.at({cell.column - across, cell.row - down + (grid.stagger ? down % 2 : 0)}));
    });
}

void flipObjects(Level &level, Qt::Orientation direction)
{
    const bool sideways = direction == Qt::Horizontal;
    const double height = Layout::onField(level.grid()).cellSize.y * level.grid().rows;
    for (Object &object : level.objects) {
        for (Vec *place : handlesOf(object))
            *place = farthestPlaces.nearestTo(sideways ? Vec{field::width - place->x, place->y}
                                                       : Vec{place->x, height - place->y});
        const bool turnsRound = object.part == (sideways ? Part::Wind : Part::Plate);
        object.angle = std::remainder((turnsRound ? 180 : 0) - object.angle, 360);
        object.spin = 0 - object.spin;
        object.swing = 0 - object.swing;
        object.tiles = flipped(Level(object.tiles), areaOf(object.tiles.grid()), direction).tiles();
    }
}

Level fromPhase(Level level, int phase)
{
    if (phase == 0)
        return level;
    const QList<double> shares = level.phaseShares();
    const double left = shares[phase - 1];
    for (Object &object : level.objects) {
        object.health = int(std::ceil(object.health * left));
        object.phases = object.part == Part::Core ? shares.sliced(phase) : QList<double>();
        for (double &share : object.phases)
            share = std::min(0.99, share / left);
        object.pace = object.pace.isEmpty() ? object.pace
                                            : object.pace.sliced(std::min<qsizetype>(phase, object.pace.size() - 1));
        for (double &present : object.during) // One that is past becomes the last, which cannot come now.
            present = present > phase ? present - phase : maxPhases;
    }
    return level;
}

Object newObject(const Level &level, Part part)
{
    Object object = Object::of(part, freePlace(level));
    if (part == Part::Group)
        object.tiles = parseBrickMap(u".....|.....|.OOO.|.....|.....")->tiles();
    if (part == Part::Portal)
        object.to = {object.at.x + 50, 350};
    if (part == Part::Core)
        object.phases = {0.5};
    return object;
}

Object newGate(const Level &level)
{
    Object gate = Object::of(Part::Group, freePlace(level));
    gate.name = freeName(level.objects, "gate");
    gate.tiles = TileMap({3, 1});
    gate.tiles.grid().forEachCell([&](Cell cell) { gate.tiles.set(cell, {Brick::Wall}); });
    return gate;
}

void makeGroup(Level &level, QRect area)
{
    const Layout layout = Layout::onField(level.grid());
    // A staggered grid starts with a row that is not shifted, and has one column more than its shifted rows.
    const int top = area.top() - int(layout.grid.isShifted(area.top()));
    const Grid grid{std::min(layout.grid.columns, area.width() + int(layout.grid.stagger)), area.bottom() + 1 - top,
                    layout.grid.stagger};
    const Box corner = layout.box({area.left(), top});
    Object group =
        Object::of(Part::Group, Vec{corner.left, corner.top} +
                                    Vec{layout.cellSize.x * grid.columns, layout.cellSize.y * grid.rows} * 0.5);
    group.cell = layout.cellSize;
    group.tiles = TileMap(grid);
    grid.forEachCell([&](Cell cell) {
        if (const Cell from{area.left() + cell.column, top + cell.row}; area.contains(from.column, from.row))
            group.tiles.set(cell, level.at(from));
    });
    group.tiles.placesDrops = level.placesDrops;
    level = erased(level, area, Layer::Bricks);
    level.objects << group;
}

void linkObjects(Level &level, int from, QString Object::*link, int to)
{
    if (to == from)
        return;
    if (to >= 0 && level.objects[to].name.isEmpty())
        level.objects[to].name =
            freeName(level.objects, link == &Object::opens ? "gate" : kindOf(level.objects[to].part).key);
    level.objects[from].*link = level.objects.value(to).name;
}

void renameObject(Level &level, int object, const QString &name)
{
    const QString old = std::exchange(level.objects[object].name, name);
    if (!hasName(level.objects, old))
        renameAll(level.objects, old, name);
}

QStringList objectTitles(const Level &level)
{
    QStringList titles;
    for (const Object &object : level.objects)
        titles << QString::number(titles.size() + 1) + "  " + object.title();
    return titles;
}

int objectAt(const Level &level, const std::vector<Pose> &poses, Vec point)
{
    constexpr double slack = 4;
    int found = -1;
    double least = std::numeric_limits<double>::max();
    for (int i = 0; i < level.objects.size(); ++i) {
        const Object &object = level.objects[i];
        const Box extent = object.extent();
        const bool isAt = extent.overlaps(poses[i].toOwn(point), slack) ||
                          (object.part == Part::Portal && extent.overlaps(point - object.to, slack));
        if (const double area = extent.size().x * extent.size().y; isAt && area <= least) {
            least = area;
            found = i;
        }
    }
    return found;
}

} // namespace editor
