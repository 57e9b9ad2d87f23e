#include "core/level/bricks.h"

#include "core/level/symbols.h"
#include "core/text.h"

namespace {

constexpr const char *plain = QT_TRANSLATE_NOOP("Text", "Breaks at the first hit.");
constexpr const char *heals = QT_TRANSLATE_NOOP("Text", "Regains a hit every 4 seconds, up to three.");

// clang-format off
constexpr BrickKind table[] = {
    {.id = Brick::None, .symbol = '.', .trait = BrickTrait::Plain,
     .colour = 0xff000000, .glyph = "", .sourceName = QT_TRANSLATE_NOOP("Text", "Empty"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "No brick.")},
    {.id = Brick::Red, .symbol = 'R', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 7,
     .colour = 0xfff0454f, .glyph = "f42644624", .sourceName = QT_TRANSLATE_NOOP("Text", "Red"),
     .sourceDescription = plain},
    {.id = Brick::Orange, .symbol = 'O', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 5,
     .colour = 0xffff8f2e, .glyph = "254365", .sourceName = QT_TRANSLATE_NOOP("Text", "Orange"),
     .sourceDescription = plain},
    {.id = Brick::Yellow, .symbol = 'Y', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xffffd83d, .glyph = "44", .sourceName = QT_TRANSLATE_NOOP("Text", "Yellow"),
     .sourceDescription = plain},
    {.id = Brick::Green, .symbol = 'G', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 3,
     .colour = 0xff3fce6b, .glyph = "2464", .sourceName = QT_TRANSLATE_NOOP("Text", "Green"),
     .sourceDescription = plain},
    {.id = Brick::Blue, .symbol = 'B', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff3d87f5, .glyph = "0523456385", .sourceName = QT_TRANSLATE_NOOP("Text", "Blue"),
     .sourceDescription = plain},
    {.id = Brick::White, .symbol = 'W', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xffedf1f7, .glyph = "", .sourceName = QT_TRANSLATE_NOOP("Text", "White"),
     .sourceDescription = plain},
    {.id = Brick::Cyan, .symbol = 'C', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff35d4e0, .glyph = "o442", .sourceName = QT_TRANSLATE_NOOP("Text", "Cyan"),
     .sourceDescription = plain},
    {.id = Brick::Purple, .symbol = 'P', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff8f5cf0, .glyph = "24 64", .sourceName = QT_TRANSLATE_NOOP("Text", "Purple"),
     .sourceDescription = plain},
    {.id = Brick::Magenta, .symbol = 'M', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xfff25cc1, .glyph = "234563", .sourceName = QT_TRANSLATE_NOOP("Text", "Magenta"),
     .sourceDescription = plain},
    {.id = Brick::Brown, .symbol = 'N', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff9a6240, .glyph = "2643 4663", .sourceName = QT_TRANSLATE_NOOP("Text", "Brown"),
     .sourceDescription = plain},
    {.id = Brick::Silver, .symbol = 'S', .trait = BrickTrait::Plain, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff9aa5b5, .glyph = "2363 2565", .sourceName = QT_TRANSLATE_NOOP("Text", "Silver"),
     .sourceDescription = plain},
    {.id = Brick::Hard1, .symbol = '1', .trait = BrickTrait::Hard, .hits = 1, .points = 100, .classicPoints = 1,
     .colour = 0xff8aa0c8, .glyph = "4246", .sourceName = QT_TRANSLATE_NOOP("Text", "Hard, one hit"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "A hard brick that is down to its last hit.")},
    {.id = Brick::Hard2, .symbol = '2', .trait = BrickTrait::Hard, .hits = 2, .points = 200, .classicPoints = 2,
     .colour = 0xff7189bd, .glyph = "3236 5256", .sourceName = QT_TRANSLATE_NOOP("Text", "Hard, two hits"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Cracks, and turns white with one hit left.")},
    {.id = Brick::Hard3, .symbol = '3', .trait = BrickTrait::Hard, .hits = 3, .points = 300, .classicPoints = 3,
     .colour = 0xff4a5c96, .glyph = "2226 4246 6266", .sourceName = QT_TRANSLATE_NOOP("Text", "Hard, three hits"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Cracks, and turns white with one hit left.")},
    {.id = Brick::Invisible, .symbol = 'I', .trait = BrickTrait::Invisible, .hits = 4, .points = 400, .classicPoints = 4,
     .colour = 0xff4a5c96, .glyph = "04226284662604 44", .sourceName = QT_TRANSLATE_NOOP("Text", "Invisible"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Solid but unseen until hit; then it takes three more.")},
    {.id = Brick::Healing1, .symbol = 'J', .trait = BrickTrait::Heals, .hits = 1, .points = 200, .classicPoints = 2,
     .colour = 0xff1fa58a, .glyph = "7566472615132241 f408242", .sourceName = QT_TRANSLATE_NOOP("Text", "Healing, one hit"),
     .sourceDescription = heals},
    {.id = Brick::Healing2, .symbol = 'K', .trait = BrickTrait::Heals, .hits = 2, .points = 400, .classicPoints = 4,
     .colour = 0xff1fa58a, .glyph = "7566472615132241 f408242", .sourceName = QT_TRANSLATE_NOOP("Text", "Healing, two hits"),
     .sourceDescription = heals},
    {.id = Brick::Healing3, .symbol = 'H', .trait = BrickTrait::Heals, .hits = 3, .points = 600, .classicPoints = 6,
     .colour = 0xff1fa58a, .glyph = "7566472615132241 f408242", .sourceName = QT_TRANSLATE_NOOP("Text", "Healing, three hits"),
     .sourceDescription = heals},
    {.id = Brick::Explosive, .symbol = '*', .trait = BrickTrait::Explodes, .hits = 1, .points = 200, .classicPoints = 2,
     .colour = 0xffd92b1f, .glyph = "4147 1474 2266 2662", .sourceName = QT_TRANSLATE_NOOP("Text", "Explosive"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Destroys its neighbours, and sets off other explosives.")},
    {.id = Brick::Growing, .symbol = '+', .trait = BrickTrait::Grows, .hits = 1, .points = 200, .classicPoints = 2,
     .colour = 0xff8fd8ff, .glyph = "4147 1474", .sourceName = QT_TRANSLATE_NOOP("Text", "Growing"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "When it breaks, new bricks fill the empty cells around it.")},
    {.id = Brick::Steel, .symbol = '#', .trait = BrickTrait::Steel, .points = 1000,
     .colour = 0xff6b7380, .glyph = "", .sourceName = QT_TRANSLATE_NOOP("Text", "Steel"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Only an energy ball breaks it.")},
    {.id = Brick::Chaotic, .symbol = '@', .trait = BrickTrait::Chaotic, .points = 1000,
     .colour = 0xff7d6a4d, .glyph = "171171772737335355", .sourceName = QT_TRANSLATE_NOOP("Text", "Chaotic"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Steel that sends the ball off in a random direction.")},
    {.id = Brick::Wall, .symbol = '=', .trait = BrickTrait::Wall,
     .colour = 0xff39425a, .glyph = "", .sourceName = QT_TRANSLATE_NOOP("Text", "Wall"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Nothing breaks it.")},
};
// clang-format on

constexpr SymbolIndex<Brick> symbols(table);

} // namespace

QString BrickKind::name() const
{
    return Text::tr(sourceName);
}

QString BrickKind::description() const
{
    return Text::tr(sourceDescription);
}

std::span<const BrickKind> brickKinds()
{
    return std::span(table).subspan(1);
}

const BrickKind &kindOf(Brick brick)
{
    return table[std::size_t(brick)];
}

std::optional<Brick> brickFromSymbol(QChar symbol)
{
    return symbols.find(symbol);
}
