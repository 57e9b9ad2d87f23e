#include "editor/model/ink.h"

namespace editor {

Ink Ink::of(Layer layer, Tile tile)
{
    return {layer, layer == Layer::Bricks ? Tile{.brick = tile.brick} : Tile{.drop = tile.drop}};
}

std::optional<Ink> Ink::fromSymbol(Layer layer, QChar symbol)
{
    const std::optional<Brick> brick = layer == Layer::Bricks ? brickFromSymbol(symbol) : Brick::None;
    const std::optional<Drop> drop = layer == Layer::Drops ? dropFromSymbol(symbol) : Drop::None;
    if (!brick || !drop)
        return std::nullopt;
    return Ink{layer, {*brick, *drop}};
}

QList<Ink> Ink::all(Layer layer)
{
    QList<Ink> inks;
    if (layer == Layer::Bricks) {
        for (const BrickKind &kind : brickKinds())
            inks << Ink{layer, {.brick = kind.id}};
    } else {
        for (const DropKind &kind : dropKinds())
            inks << Ink{layer, {.drop = kind.id}};
    }
    return inks;
}

QChar Ink::symbol() const
{
    return QLatin1Char(layer == Layer::Bricks ? kindOf(tile.brick).symbol : kindOf(tile.drop).symbol);
}

QString Ink::name() const
{
    return layer == Layer::Bricks ? kindOf(tile.brick).name() : kindOf(tile.drop).name();
}

QString Ink::description() const
{
    return layer == Layer::Bricks ? kindOf(tile.brick).description() : kindOf(tile.drop).description();
}

void Ink::paint(Level &level, Cell cell) const
{
    const Tile old = level.at(cell);
    if (layer == Layer::Bricks)
        level.set(cell, {tile.brick, isBlank() ? Drop::None : old.drop});
    else if (old.brick != Brick::None || isBlank())
        level.set(cell, {old.brick, tile.drop});
}

} // namespace editor
