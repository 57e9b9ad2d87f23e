#include "core/level/bricks.h"

#include "core/level/symbols.h"
#include "core/text.h"

namespace {

constexpr const char *plain = QT_TRANSLATE_NOOP("Text", "Breaks at the first hit.");
constexpr const char *heals = QT_TRANSLATE_NOOP("Text", "Regains a hit every 4 seconds, up to three.");

// clang-format off
constexpr BrickKind table[] = {
    // id, symbol, trait, hits, points, points in Classic, colour, glyph, name, description
    {Brick::None, '.', BrickTrait::Plain, 0, 0, 0, 0xff000000, "",
     QT_TRANSLATE_NOOP("Text", "Empty"), QT_TRANSLATE_NOOP("Text", "No brick.")},
    {Brick::Red, 'R', BrickTrait::Plain, 1, 100, 7, 0xfff0454f, "f42644624",
     QT_TRANSLATE_NOOP("Text", "Red"), plain},
    {Brick::Orange, 'O', BrickTrait::Plain, 1, 100, 5, 0xffff8f2e, "254365",
     QT_TRANSLATE_NOOP("Text", "Orange"), plain},
    {Brick::Yellow, 'Y', BrickTrait::Plain, 1, 100, 1, 0xffffd83d, "44",
     QT_TRANSLATE_NOOP("Text", "Yellow"), plain},
    {Brick::Green, 'G', BrickTrait::Plain, 1, 100, 3, 0xff3fce6b, "2464",
     QT_TRANSLATE_NOOP("Text", "Green"), plain},
    {Brick::Blue, 'B', BrickTrait::Plain, 1, 100, 1, 0xff3d87f5, "0523456385",
     QT_TRANSLATE_NOOP("Text", "Blue"), plain},
    {Brick::White, 'W', BrickTrait::Plain, 1, 100, 1, 0xffedf1f7, "",
     QT_TRANSLATE_NOOP("Text", "White"), plain},
    {Brick::Cyan, 'C', BrickTrait::Plain, 1, 100, 1, 0xff35d4e0, "o442",
     QT_TRANSLATE_NOOP("Text", "Cyan"), plain},
    {Brick::Purple, 'P', BrickTrait::Plain, 1, 100, 1, 0xff8f5cf0, "24 64",
     QT_TRANSLATE_NOOP("Text", "Purple"), plain},
    {Brick::Magenta, 'M', BrickTrait::Plain, 1, 100, 1, 0xfff25cc1, "234563",
     QT_TRANSLATE_NOOP("Text", "Magenta"), plain},
    {Brick::Brown, 'N', BrickTrait::Plain, 1, 100, 1, 0xff9a6240, "2643 4663",
     QT_TRANSLATE_NOOP("Text", "Brown"), plain},
    {Brick::Silver, 'S', BrickTrait::Plain, 1, 100, 1, 0xff9aa5b5, "2363 2565",
     QT_TRANSLATE_NOOP("Text", "Silver"), plain},
    {Brick::Hard1, '1', BrickTrait::Hard, 1, 100, 1, 0xff8aa0c8, "4246",
     QT_TRANSLATE_NOOP("Text", "Hard, one hit"), QT_TRANSLATE_NOOP("Text", "A hard brick that is down to its last hit.")},
    {Brick::Hard2, '2', BrickTrait::Hard, 2, 200, 2, 0xff7189bd, "3236 5256",
     QT_TRANSLATE_NOOP("Text", "Hard, two hits"), QT_TRANSLATE_NOOP("Text", "Cracks, and turns white with one hit left.")},
    {Brick::Hard3, '3', BrickTrait::Hard, 3, 300, 3, 0xff4a5c96, "2226 4246 6266",
     QT_TRANSLATE_NOOP("Text", "Hard, three hits"), QT_TRANSLATE_NOOP("Text", "Cracks, and turns white with one hit left.")},
    {Brick::Invisible, 'I', BrickTrait::Invisible, 4, 400, 4, 0xff4a5c96, "04226284662604 44",
     QT_TRANSLATE_NOOP("Text", "Invisible"), QT_TRANSLATE_NOOP("Text", "Solid but unseen until hit; then it takes three more.")},
    {Brick::Healing1, 'J', BrickTrait::Heals, 1, 200, 2, 0xff1fa58a, "f48040211314351718284",
     QT_TRANSLATE_NOOP("Text", "Healing, one hit"), heals},
    {Brick::Healing2, 'K', BrickTrait::Heals, 2, 400, 4, 0xff1fa58a, "f48040211314351718284",
     QT_TRANSLATE_NOOP("Text", "Healing, two hits"), heals},
    {Brick::Healing3, 'H', BrickTrait::Heals, 3, 600, 6, 0xff1fa58a, "f48040211314351718284",
     QT_TRANSLATE_NOOP("Text", "Healing, three hits"), heals},
    {Brick::Explosive, '*', BrickTrait::Explodes, 1, 200, 2, 0xffd92b1f, "4147 1474 2266 2662",
     QT_TRANSLATE_NOOP("Text", "Explosive"), QT_TRANSLATE_NOOP("Text", "Destroys its neighbours, and sets off other explosives.")},
    {Brick::Growing, '+', BrickTrait::Grows, 1, 200, 2, 0xff8fd8ff, "4147 1474",
     QT_TRANSLATE_NOOP("Text", "Growing"), QT_TRANSLATE_NOOP("Text", "When it breaks, new bricks fill the empty cells around it.")},
    {Brick::Steel, '#', BrickTrait::Steel, 0, 1000, 0, 0xff6b7380, "",
     QT_TRANSLATE_NOOP("Text", "Steel"), QT_TRANSLATE_NOOP("Text", "Only an energy ball breaks it.")},
    {Brick::Chaotic, '@', BrickTrait::Chaotic, 0, 1000, 0, 0xff7d6a4d, "171171772737335355",
     QT_TRANSLATE_NOOP("Text", "Chaotic"), QT_TRANSLATE_NOOP("Text", "Steel that sends the ball off in a random direction.")},
    {Brick::Wall, '=', BrickTrait::Wall, 0, 0, 0, 0xff39425a, "",
     QT_TRANSLATE_NOOP("Text", "Wall"), QT_TRANSLATE_NOOP("Text", "Nothing breaks it.")},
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
