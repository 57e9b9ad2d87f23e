#include "editor/model/object_edits.h"

#include "core/level/brick_map.h"
#include "core/level/choreography.h"
#include "editor/model/area_edits.h"

namespace editor {
namespace {

bool hasName(const Level &level, const QString &name)
{
    return std::ranges::count(level.objects, name, &Object::name) > 0;
}

QString freeName(const Level &level, const QString &stem)
{
    QString name = stem;
    for (int number = 2; hasName(level, name); ++number)
        name = stem + QString::number(number);
    return name;
}

Vec freePlace(const Level &level)
{
    Vec place{field::width / 2, 120};
    for (int step = 1; step < 30 && std::ranges::count(level.objects, place, &Object::at) > 0; ++step) {
        const int row = step / 5;
        const int across = (step % 5 + 1) / 2 * (step % 5 % 2 == 0 ? 100 : -100);
        place = {field::width / 2 + across, 120.0 + 40 * row};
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
    const Choreography dance(level.objects);
    for (int i = 0; i < level.objects.size(); ++i) {
        int carrier = i;
        while (carrier >= 0 && carrier != object)
            carrier = dance[carrier].carrier;
        for (Vec *place : carrier < 0 ? QList<Vec *>() : handlesOf(level.objects[i])) {
            if (place != &level.objects[i].to)
                move(*place);
        }
    }
}

Object newObject(const Level &level, Part part)
{
    Object object = Object::of(part, freePlace(level));
    if (part == Part::Group)
        object.tiles = parseBrickMap(u".....|.....|.OOO.|.....|.....")->tiles();
    if (part == Part::Portal)
        object.to = {object.at.x, 340};
    if (part == Part::Core)
        object.phases = {0.5};
    return object;
}

Object newGate(const Level &level)
{
    Object gate = Object::of(Part::Group, freePlace(level));
    gate.name = freeName(level, "gate");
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
    if (to >= 0 && level.objects[to].name.isEmpty())
        level.objects[to].name = freeName(level, link == &Object::opens ? "gate" : kindOf(level.objects[to].part).key);
    level.objects[from].*link = level.objects.value(to).name;
}

void renameObject(Level &level, int object, const QString &name)
{
    const QString old = std::exchange(level.objects[object].name, name);
    if (old.isEmpty() || hasName(level, old))
        return;
    for (Object &other : level.objects) {
        for (QString *link : {&other.opens, &other.rides})
            *link = *link == old ? name : *link;
    }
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
