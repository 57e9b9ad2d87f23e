#include "core/art/level_picture.h"

#include "core/art/viewport.h"
#include "core/file/safe_file.h"
#include "core/level/choreography.h"

#include <QBuffer>
#include <QPainter>

int levelPictureHeight(int width)
{
    return qRound(width * field::brickAreaHeight / field::width);
}

void paintTiles(QPainter &painter, const TileMap &tiles, const Layout &layout, const Viewport &viewport,
                Sprites &sprites, const BrickOverlay &over)
{
    constexpr int smallestSprite = 4; // Below this many pixels a bevel only muddies the colour.
    const bool tiny = std::min(layout.cellSize.x, layout.cellSize.y) * viewport.scale < smallestSprite;
    const QRect seen = painter.worldTransform().inverted().mapRect(painter.window()).adjusted(-2, -2, 2, 2);
    tiles.grid().forEachCell([&](Cell cell) {
        const Tile tile = tiles.at(cell);
        if (tile.brick == Brick::None)
            return;
        const QRect box = viewport.toPixels(layout.box(cell));
        if (!box.intersects(seen))
            return;
        if (tiny)
            painter.fillRect(box, QColor(colourOf(tile.brick, tile.mark)));
        else
            painter.drawImage(box.topLeft(), sprites.brick(tile, box.size()));
        if (over)
            over(tiles.grid().index(cell), box);
    });
}

void paintObject(QPainter &painter, const Object &object, const Pose &pose, const Viewport &viewport, Sprites &sprites,
                 const BrickOverlay &over)
{
    const Viewport own{{}, viewport.scale};
    const auto paintAt = [&](const Pose &place) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(viewport.toPixels(place.at).toPoint());
        painter.rotate(place.degrees);
        if (object.part == Part::Group) {
            paintTiles(painter, object.tiles, object.layout(), own, sprites, over);
        } else {
            const QRect box = own.toPixels(object.extent());
            painter.drawImage(box.topLeft(), sprites.part(object, false, box.size()));
            if (object.part == Part::Spawner)
                painter.drawImage(box.topLeft() * 0.7, sprites.enemy(object.enemy, false, box.size() * 0.7));
        }
        painter.restore();
    };
    paintAt(pose);
    if (object.part == Part::Portal)
        paintAt(object.to);
}

QImage levelPicture(const Level &level, int width, Sprites &sprites)
{
    sprites.setBackdrop(level.settings.backdrop);
    QImage image(width, levelPictureHeight(width), QImage::Format_RGB32);
    image.fill(ink::panel);
    QPainter painter(&image);
    const Viewport viewport{{}, width / field::width};
    paintTiles(painter, level, Layout::onField(level.grid()), viewport, sprites);
    std::vector<Pose> poses;
    Choreography(level.objects).place({}, poses);
    for (int i = 0; i < level.objects.size(); ++i) {
        if (level.objects[i].isIn(0))
            paintObject(painter, level.objects[i], poses[i], viewport, sprites);
    }
    return image;
}

Status exportLevelPicture(const QString &path, const Level &level)
{
    Sprites sprites;
    QBuffer png;
    levelPicture(level, int(2 * field::width), sprites).save(&png, "PNG");
    return writeFile(path, png.data());
}
