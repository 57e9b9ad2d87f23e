#pragma once

#include "core/art/sprites.h"
#include "core/art/viewport.h"
#include "core/level/pose.h"

/// The level as it lies on the field, `width` pixels wide, with invisible bricks outlined. Needs no display.
/// Pass the same `sprites` when drawing many.
QImage levelPicture(const Level &level, int width, Sprites &sprites);

/// The height that levelPicture gives for a width.
int levelPictureHeight(int width);

/// Writes the picture as a PNG file, at twice the field's size.
Status exportLevelPicture(const QString &path, const Level &level);

/// `over` may add to each brick of a group, whose square and box it gets.
using BrickOverlay = std::function<void(int square, const QRect &box)>;
void paintTiles(QPainter &painter, const TileMap &tiles, const Layout &layout, const Viewport &viewport,
                Sprites &sprites, const BrickOverlay &over = {});
/// As it is before play, but in this pose.
void paintObject(QPainter &painter, const Object &object, const Pose &pose, const Viewport &viewport, Sprites &sprites,
                 const BrickOverlay &over = {});
