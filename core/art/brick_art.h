#pragma once

#include "core/art/theme.h"
#include "core/level/tile_marks.h"

#include <QRectF>

class QPainter;

/// Paints within `box`. An invisible brick with all its hits is the outline that designers see; the game skips it.
void paintBrick(QPainter &painter, const QRectF &box, Brick brick, int hitsLeft, Look look = {},
                TileMark tileMark = TileMark::None);
