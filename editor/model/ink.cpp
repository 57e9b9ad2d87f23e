#include "editor/model/ink.h"

namespace editor {

Ink Ink::of(Layer layer, Tile tile)
{
    return {layer, Ink{layer, tile}.over({})};
}

std::optional<Ink> Ink::fromSymbol(Layer layer, QChar symbol)
{
    const std::optional<Brick> brick = layer == Layer::Bricks ? brickFromSymbol(symbol) : Brick::None;
    const std::optional<Drop> drop = layer == Layer::Drops ? dropFromSymbol(symbol) : Drop::None;
    const std::optional<TileMark> mark = layer == Layer::Marks ? markFromSymbol(symbol) : TileMark::None;
    if (!brick || !drop || !mark)
        return std::nullopt;
    return Ink{layer, {*brick, *drop, *mark}};
}

QList<Ink> Ink::all(Layer layer)
{
    QList<Ink> inks;
    if (layer == Layer::Bricks) {
        for (const BrickKind &kind : brickKinds())
            inks << Ink{layer, {.brick = kind.id}};
    } else if (layer == Layer::Drops) {
        for (const DropKind &kind : dropKinds())
            inks << Ink{layer, {.drop = kind.id}};
    } else {
        for (const TileMark mark : tileMarks())
            inks << Ink{layer, {.mark = mark}};
    }
    return inks;
}

QChar Ink::symbol() const
{
    if (layer == Layer::Marks)
        return QLatin1Char(symbolOf(tile.mark));
    return QLatin1Char(layer == Layer::Bricks ? kindOf(tile.brick).symbol : kindOf(tile.drop).symbol);
}

QString Ink::name() const
{
    if (layer == Layer::Marks)
        return nameOf(tile.mark);
    return layer == Layer::Bricks ? kindOf(tile.brick).name() : kindOf(tile.drop).name();
}

QString Ink::description() const
{
    if (layer == Layer::Marks)
        return descriptionOf(tile.mark);
    return layer == Layer::Bricks ? kindOf(tile.brick).description() : kindOf(tile.drop).description();
}

Tile Ink::over(Tile other) const
{
    return {(layer == Layer::Bricks ? tile : other).brick, (layer == Layer::Drops ? tile : other).drop,
            (layer == Layer::Marks ? tile : other).mark};
}

void Ink::paint(Level &level, Cell cell) const
{
    Tile painted = over(level.at(cell));
    // A new plain brick shows its own colour.
    if (layer == Layer::Bricks && kindOf(tile.brick).trait == BrickTrait::Plain && painted.mark != TileMark::Target)
        painted.mark = TileMark::None;
    if (painted.brick != Brick::None || isBlank())
        level.set(cell, painted.brick == Brick::None ? Tile() : painted);
}

} // namespace editor
