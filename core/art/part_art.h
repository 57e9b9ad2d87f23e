#pragma once

#include "core/level/enemies.h"

#include <QRectF>

class QPainter;

QRgb colourOf(Part part);

/// Fills `box`, which is the part's extent before it is turned. `lit`: a switch is pressed, or something was just hit.
/// A group is only its bricks, so this is its icon.
void paintPart(QPainter &painter, const QRectF &box, Part part, bool lit = false);
void paintEnemy(QPainter &painter, const QRectF &box, Enemy enemy, bool lit = false);
