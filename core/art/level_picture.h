#pragma once

#include "core/art/sprites.h"

/// The level as it lies on the field, `width` pixels wide, with invisible bricks outlined. Needs no display.
/// Pass the same `sprites` when drawing many.
QImage levelPicture(const Level &level, int width, Sprites &sprites);

/// The height that levelPicture gives for a width.
int levelPictureHeight(int width);

/// Writes the picture as a PNG file, at twice the field's size.
Status exportLevelPicture(const QString &path, const Level &level);
