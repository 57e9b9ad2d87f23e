#pragma once

#include <QRgb>
#include <QString>

#include <cstdint>
#include <optional>
#include <span>

/// In the order of the table in bricks.cpp. Files store the symbol, never the number.
enum class Brick : std::uint8_t {
    None,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    White,
    Cyan,
    Purple,
    Magenta,
    Brown,
    Silver,
    Hard1,
    Hard2,
    Hard3,
    Invisible,
    Healing1,
    Healing2,
    Healing3,
    Explosive,
    Growing,
    Steel,
    Chaotic,
    Wall,
};
constexpr std::size_t brickCount = std::size_t(Brick::Wall) + 1;

enum class BrickTrait : std::uint8_t { Plain, Hard, Invisible, Heals, Explodes, Grows, Steel, Chaotic, Wall };

/// The numbers are those of new games. The simulation reads them from its Rules, never from here.
struct BrickKind {
    Brick id;
    char symbol;
    BrickTrait trait;
    int hits; ///< To break it from new; 0 if an ordinary ball never does.
    int points;
    int classicPoints;
    QRgb colour;
    const char *glyph; ///< Tells it from the others without colour; see core/art/glyph.h.
    const char *sourceName;
    const char *sourceDescription;

    QString name() const;
    QString description() const;
    /// Whether it must go for the level to be cleared.
    bool required() const { return hits > 0; }
    bool isSteel() const { return trait == BrickTrait::Steel || trait == BrickTrait::Chaotic; }
};

/// A healing brick regains hits up to this many, in new games.
constexpr int healedHits = 3;

/// Every kind, without Brick::None.
std::span<const BrickKind> brickKinds();
const BrickKind &kindOf(Brick brick);
/// Either letter case. A dot or a space is Brick::None.
std::optional<Brick> brickFromSymbol(QChar symbol);
