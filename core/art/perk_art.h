#pragma once

#include "core/sim/perk.h"

#include <QRectF>

class QPainter;

/// In its family's colour: its effect, with its trigger in the corner.
void paintPerk(QPainter &painter, const QRectF &box, const Perk &perk, bool lit = false);
