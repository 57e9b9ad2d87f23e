#include "editor/canvas/object_picture.h"

#include "core/art/level_picture.h"
#include "core/art/part_art.h"
#include "core/level/track.h"
#include "core/sim/stage.h"

#include <QPainter>

namespace editor {
namespace {

/// These draw in field units.
void useLine(QPainter &painter, const QColor &colour, Qt::PenStyle style = Qt::SolidLine)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 1.2, style));
}

QPointF pointOf(Vec place)
{
    return {place.x, place.y};
}

void paintWays(QPainter &painter, const ObjectPicture &picture, int index)
{
    const Object &object = picture.objects[index];
    const int alpha = index == picture.chosen ? 255 : 110;
    useLine(painter, withAlpha(ink::cool, alpha));
    QPolygonF path;
    const Track track(object);
    for (const Vec point : track.points())
        path << pointOf(point);
    painter.drawPolyline(path);
    if (const double radius = length(object.at - object.orbit.value_or(object.at)); object.orbit)
        painter.drawEllipse(pointOf(*object.orbit), radius, radius);

    const QPointF now = pointOf(picture.poses[index].at);
    useLine(painter, withAlpha(ink::cool, alpha), Qt::DotLine);
    if (index == picture.chosen)
        painter.drawLine(now, pointOf(object.at));
    if (object.part == Part::Portal)
        painter.drawLine(now, pointOf(object.to));
    for (int other = 0; other < picture.objects.size(); ++other) {
        const QString &name = picture.objects[other].name;
        if (name.isEmpty() || (name != object.opens && name != object.rides))
            continue;
        useLine(painter, withAlpha(name == object.opens ? colourOf(Part::Switch) : ink::dimText, std::max(alpha, 190)),
                Qt::DashLine);
        painter.drawLine(now, pointOf(picture.poses[other].at));
    }
}

void paintHandles(QPainter &painter, const ObjectPicture &picture)
{
    constexpr double radius = 4;
    const Object &object = picture.objects[picture.chosen];
    const Box box = Box::around(object.extent().centre(), object.extent().size() * 0.5 + Vec{3, 3});
    QPolygonF outline;
    for (const Vec corner :
         {Vec{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}})
        outline << pointOf(picture.poses[picture.chosen].toField(corner));
    useLine(painter, ink::accent);
    painter.drawPolygon(outline);
    if (picture.plug) {
        painter.drawLine(pointOf(object.at), pointOf(*picture.plug));
        painter.setBrush(QColor(ink::accent));
        painter.drawEllipse(pointOf(*picture.plug), radius, radius);
    }
    const QList<Vec> places = handlePlaces(object);
    painter.setPen(QPen(QColor(ink::night), 1.2));
    for (int i = 0; i < places.size(); ++i) {
        painter.setBrush(QColor(i == picture.handle ? ink::accent : ink::text));
        painter.drawRect(QRectF(pointOf(places[i] - Vec{radius, radius}), QSizeF(2 * radius, 2 * radius)));
    }
}

} // namespace

ObjectPicture ObjectPicture::of(const Easel &easel, const HeatMap &heat)
{
    const Arranger &arranger = easel.arranger();
    const Level level = arranger.level();
    if (level.objects.isEmpty())
        return {};
    const int group = easel.document().paintedGroup();
    ObjectPicture picture{level.objects, {}, group < 0 ? TileMap() : level.tiles(), heat, group, easel.isArranging()};
    if (picture.arranging) {
        picture.phase = arranger.phase();
        picture.chosen = arranger.chosen();
        picture.handle = arranger.handle();
        picture.plug = arranger.plug();
    }
    picture.poses = posesAt(level, picture.arranging ? arranger.seconds() : 0, picture.phase);
    return picture;
}

void ObjectPicture::paint(QPainter &painter, const Viewport &viewport, Sprites &sprites) const
{
    painter.save();
    if (painted >= 0) {
        painter.setOpacity(0.2);
        paintTiles(painter, ground, Layout::onField(ground.grid()), viewport, sprites);
    }
    for (int i = 0; i < objects.size(); ++i) {
        painter.setOpacity(painted >= 0 || !objects[i].isIn(phase) ? 0.3 : arranging ? 1 : 0.8);
        if (i != painted)
            paintObject(painter, objects[i], poses[i], viewport, sprites, [&](int square, const QRect &box) {
                if (const Heat own = heat.value(Stage::numberOf(i, square)); own != Heat::None)
                    paintHeat(painter, box, own);
            });
    }
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(viewport.origin);
    painter.scale(viewport.scale, viewport.scale);
    for (int i = 0; i < objects.size() && arranging; ++i)
        paintWays(painter, *this, i);
    if (chosen >= 0)
        paintHandles(painter, *this);
    painter.restore();
}

} // namespace editor
