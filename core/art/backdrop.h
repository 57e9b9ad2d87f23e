#pragma once

#include "core/art/theme.h"

class QPainter;

/// Paints a world's scenery over the whole field, in field units. Worlds repeat after eight.
void paintBackdrop(QPainter &painter, int world, Theme theme);

/// The colour of a world's light, for the frame around the field.
QColor worldColour(int world, Theme theme);

/// The black court of a duel, with its net.
void paintCourt(QPainter &painter);
