#include "core/art/level_picture.h"

#include "core/art/viewport.h"
#include "core/file/safe_file.h"

#include <QBuffer>
#include <QPainter>

int levelPictureHeight(int width)
{
    return qRound(width * field::brickAreaHeight / field::width);
}

QImage levelPicture(const Level &level, int width, Sprites &sprites)
{
    constexpr int smallestSprite = 4; // Below this many pixels a bevel only muddies the colour.
    QImage image(width, levelPictureHeight(width), QImage::Format_RGB32);
    image.fill(ink::panel);
    QPainter painter(&image);
    const Layout layout = Layout::onField(level.grid());
    const Viewport viewport{{}, width / field::width};
    const bool tiny = std::min(layout.cellSize.x, layout.cellSize.y) * viewport.scale < smallestSprite;
    level.grid().forEachCell([&](Cell cell) {
        const Brick brick = level.at(cell).brick;
        if (brick == Brick::None)
            return;
        const QRect box = viewport.toPixels(layout.box(cell));
        if (tiny)
            painter.fillRect(box, QColor(kindOf(brick).colour));
        else
            painter.drawImage(box.topLeft(), sprites.brick(brick, box.size()));
    });
    return image;
}

Status exportLevelPicture(const QString &path, const Level &level)
{
    Sprites sprites;
    QBuffer png;
    levelPicture(level, int(2 * field::width), sprites).save(&png, "PNG");
    return writeFile(path, png.data());
}
