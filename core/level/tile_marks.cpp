#include "core/level/tile_marks.h"

#include "core/text.h"

#include <vector>

std::span<const TileMark> tileMarks()
{
    static const std::vector<TileMark> marks = [] {
        std::vector all{TileMark::Target};
        for (const BrickKind &kind : brickKinds()) {
            if (kind.trait == BrickTrait::Plain)
                all.push_back(markOfColour(kind.id));
        }
        return all;
    }();
    return marks;
}

char symbolOf(TileMark mark)
{
    return mark == TileMark::Target ? 'X' : kindOf(Brick(mark)).symbol;
}

std::optional<TileMark> markFromSymbol(QChar symbol)
{
    if (symbol.toUpper() == 'X')
        return TileMark::Target;
    const std::optional<Brick> brick = brickFromSymbol(symbol);
    return brick && kindOf(*brick).trait == BrickTrait::Plain ? std::optional(markOfColour(*brick)) : std::nullopt;
}

QString nameOf(TileMark mark)
{
    return mark == TileMark::Target ? Text::tr("Target") : kindOf(Brick(mark)).name();
}

QString descriptionOf(TileMark mark)
{
    return mark == TileMark::Target ? Text::tr("If the goal is targets, only the bricks with this mark must go.")
                                    : Text::tr("A breakable brick of any kind takes this colour.");
}

QRgb colourOf(Brick brick, TileMark mark)
{
    return kindOf(mark == TileMark::None || mark == TileMark::Target ? brick : Brick(mark)).colour;
}
