#pragma once

#include "core/art/theme.h"

class QPainter;
class QRect;

/// Paints a world's scenery over the whole field, in field units. Worlds repeat after eight.
void paintBackdrop(QPainter &painter, int world, Theme theme);

/// The colour of a world's light, for the frame around the field.
QColor worldColour(int world, Theme theme);

/// A world's light, dim and out of focus, for all of `box`: what lies around the field and behind the menus.
void paintAmbience(QPainter &painter, const QRect &box, int world);

/// The court of a duel, with its net.
void paintCourt(QPainter &painter, Theme theme);
constexpr int courtWorld = 5;
