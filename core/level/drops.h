#pragma once

#include <QRgb>
#include <QString>

#include <cstdint>
#include <optional>
#include <span>

/// What a broken brick lets fall. In the order of the table in drops.cpp; files store the symbol.
enum class Drop : std::uint8_t {
    None,
    Points200,
    Points500,
    Points1000,
    Points2000,
    Points5000,
    Points10000,
    GoldRain,
    Wide,
    Narrow,
    Life,
    Ball,
    Split,
    Sticky,
    Energy,
    Bomb,
    Weak,
    Floor,
    Gun,
    Slow,
    Fast,
    Magnet,
    BadMagnet,
    Freeze,
    Darkness,
    Chaos,
    Ghost,
    Joker,
    MoreTime,
    Dispel,
    Random,
    Reveal,
    Soften,
    Spread,
    NextLevel,
    Aim,
    Lightning,
};
constexpr std::size_t dropCount = std::size_t(Drop::Lightning) + 1;

/// Sets the capsule's shape: round for good, spiked for bad, square for either.
enum class Worth : std::uint8_t { Good, Bad, Neutral };

/// Effects of one group cancel one another.
enum class Rivals : std::uint8_t { None, Ball, Speed, Magnet };

/// The numbers are those of new games. The simulation reads them from its Rules, never from here.
struct DropKind {
    Drop id;
    char symbol;
    Worth worth;
    int seconds; ///< 0 if it acts at once.
    int points;
    int frequency; ///< Its weight among random drops.
    Rivals rivals;
    QRgb colour;
    const char *glyph; ///< See core/art/glyph.h.
    const char *sourceName;
    const char *sourceDescription;

    QString name() const;
    QString description() const;
};

/// Every kind, without Drop::None.
std::span<const DropKind> dropKinds();
const DropKind &kindOf(Drop drop);
/// Either letter case. A dot or a space is Drop::None.
std::optional<Drop> dropFromSymbol(QChar symbol);
