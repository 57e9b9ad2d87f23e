#pragma once

#include "core/level/bricks.h"

/// What a breakable brick wears: the colour of a plain brick, whose number it then has, or the sign of a target.
enum class TileMark : std::uint8_t { None = 0, Target = 255 };

constexpr TileMark markOfColour(Brick plain)
{
    return TileMark(plain);
}

/// Every one but None.
std::span<const TileMark> tileMarks();
char symbolOf(TileMark mark);
std::optional<TileMark> markFromSymbol(QChar symbol);
QString nameOf(TileMark mark);
QString descriptionOf(TileMark mark);
/// Of a brick that wears it.
QRgb colourOf(Brick brick, TileMark mark);
