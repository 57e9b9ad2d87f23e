#pragma once

#include "core/level/enemies.h"
#include "core/level/level.h"

#include <QRectF>

class QPainter;

QRgb colourOf(Part part);

/// Fills `box`, which is the part's extent before it is turned. `lit`: a switch is pressed, or something was just hit.
/// A group is only its bricks, so this is its icon.
/// A core takes after the level's own backdrop. A lit well is one that repels.
void paintPart(QPainter &painter, const QRectF &box, Part part, bool lit = false, Backdrop home = Backdrop::OfWorld);
void paintEnemy(QPainter &painter, const QRectF &box, Enemy enemy, bool lit = false);
