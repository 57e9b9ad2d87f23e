#pragma once

#include "core/level/medals.h"

#include <QRectF>

class QPainter;

constexpr const char *lockGlyph = "f14747818 242130506164";

/// One that is not won shows as an empty socket.
void paintMedal(QPainter &painter, const QRectF &box, Medal medal, bool won);
/// All of them in a row, as high as `box` and from its left.
void paintMedals(QPainter &painter, const QRectF &box, Medals won);
