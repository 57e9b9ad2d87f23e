#pragma once

#include "core/art/theme.h"
#include "core/level/drops.h"

#include <QRectF>

class QPainter;

/// As large as fits in `box`: round if good, spiked if bad, square if it can be either.
void paintCapsule(QPainter &painter, const QRectF &box, Drop drop, Theme theme = Theme::Modern);
