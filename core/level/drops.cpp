#include "core/level/drops.h"

#include "core/level/symbols.h"
#include "core/text.h"

namespace {

constexpr const char *points = QT_TRANSLATE_NOOP("Text", "Adds to the score.");

// clang-format off
constexpr DropKind table[] = {
    {.id = Drop::None, .symbol = '.', .worth = Worth::Neutral,
     .colour = 0xff000000, .glyph = "", .sourceName = QT_TRANSLATE_NOOP("Text", "No drop"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Nothing falls.")},
    {.id = Drop::Points200, .symbol = '0', .worth = Worth::Good, .points = 200, .frequency = 6,
     .colour = 0xffe0a915, .glyph = "44", .sourceName = QT_TRANSLATE_NOOP("Text", "200 points"),
     .sourceDescription = points},
    {.id = Drop::Points500, .symbol = '1', .worth = Worth::Good, .points = 500, .frequency = 5,
     .colour = 0xffe0a915, .glyph = "24 64", .sourceName = QT_TRANSLATE_NOOP("Text", "500 points"),
     .sourceDescription = points},
    {.id = Drop::Points1000, .symbol = '2', .worth = Worth::Good, .points = 1000, .frequency = 3,
     .colour = 0xffe0a915, .glyph = "26 42 66", .sourceName = QT_TRANSLATE_NOOP("Text", "1,000 points"),
     .sourceDescription = points},
    {.id = Drop::Points2000, .symbol = '3', .worth = Worth::Good, .points = 2000, .frequency = 2,
     .colour = 0xffe0a915, .glyph = "22 62 26 66", .sourceName = QT_TRANSLATE_NOOP("Text", "2,000 points"),
     .sourceDescription = points},
    {.id = Drop::Points5000, .symbol = '4', .worth = Worth::Good, .points = 5000, .frequency = 1,
     .colour = 0xffe0a915, .glyph = "11 71 44 17 77", .sourceName = QT_TRANSLATE_NOOP("Text", "5,000 points"),
     .sourceDescription = points},
    {.id = Drop::Points10000, .symbol = '5', .worth = Worth::Good, .points = 10000,
     .colour = 0xffe0a915, .glyph = "f17113440547177", .sourceName = QT_TRANSLATE_NOOP("Text", "10,000 points"),
     .sourceDescription = points},
    {.id = Drop::GoldRain, .symbol = 'G', .worth = Worth::Good, .seconds = 20, .frequency = 2,
     .colour = 0xffe0a915, .glyph = "o443 4345", .sourceName = QT_TRANSLATE_NOOP("Text", "Gold rain"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Every brick without a drop lets 1,000 points fall.")},
    {.id = Drop::Wide, .symbol = 'W', .worth = Worth::Good, .frequency = 10,
     .colour = 0xff22a95a, .glyph = "0484 220426 628466", .sourceName = QT_TRANSLATE_NOOP("Text", "Wide paddle"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "The paddle grows.")},
    {.id = Drop::Narrow, .symbol = 'N', .worth = Worth::Bad, .frequency = 4,
     .colour = 0xffd6303f, .glyph = "123416 725476", .sourceName = QT_TRANSLATE_NOOP("Text", "Narrow paddle"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "The paddle shrinks.")},
    {.id = Drop::Life, .symbol = 'L', .worth = Worth::Good, .frequency = 1,
     .colour = 0xffe0489b, .glyph = "f48040211314351718284", .sourceName = QT_TRANSLATE_NOOP("Text", "Extra life"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "One more spare ball.")},
    {.id = Drop::Ball, .symbol = 'B', .worth = Worth::Good, .frequency = 9,
     .colour = 0xff2f7df0, .glyph = "o252 6165 4383", .sourceName = QT_TRANSLATE_NOOP("Text", "Extra ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Another ball leaves the paddle.")},
    {.id = Drop::Split, .symbol = 'Y', .worth = Worth::Good, .frequency = 7,
     .colour = 0xff2f7df0, .glyph = "4844 124472 4440", .sourceName = QT_TRANSLATE_NOOP("Text", "Split"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Every ball splits in two.")},
    {.id = Drop::Sticky, .symbol = 'S', .worth = Worth::Good, .seconds = 20, .frequency = 5,
     .colour = 0xff22a95a, .glyph = "o432 0787", .sourceName = QT_TRANSLATE_NOOP("Text", "Sticky paddle"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Balls stick to the paddle until you serve.")},
    {.id = Drop::Energy, .symbol = 'E', .worth = Worth::Good, .seconds = 5, .frequency = 4, .rivals = Rivals::Ball,
     .colour = 0xff13a8c2, .glyph = "o642 0222 0424 0626", .sourceName = QT_TRANSLATE_NOOP("Text", "Energy ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Flies through every brick but walls.")},
    {.id = Drop::Bomb, .symbol = '*', .worth = Worth::Good, .seconds = 10, .frequency = 4, .rivals = Rivals::Ball,
     .colour = 0xffee7a1c, .glyph = "o353 5371 80", .sourceName = QT_TRANSLATE_NOOP("Text", "Explosive ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Each brick that it hits explodes.")},
    {.id = Drop::Weak, .symbol = 'K', .worth = Worth::Bad, .seconds = 10, .frequency = 2, .rivals = Rivals::Ball,
     .colour = 0xffd6303f, .glyph = "o444 51335537", .sourceName = QT_TRANSLATE_NOOP("Text", "Weak ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Four hits in ten do no damage.")},
    {.id = Drop::Floor, .symbol = 'F', .worth = Worth::Good, .seconds = 10, .frequency = 5,
     .colour = 0xff22a95a, .glyph = "0787 114571", .sourceName = QT_TRANSLATE_NOOP("Text", "Floor"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "A floor keeps the balls in.")},
    {.id = Drop::Gun, .symbol = 'P', .worth = Worth::Good, .seconds = 5, .frequency = 7,
     .colour = 0xffee7a1c, .glyph = "f1815354454557578 4042", .sourceName = QT_TRANSLATE_NOOP("Text", "Gun"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Hold the serve key or button to shoot.")},
    {.id = Drop::Slow, .symbol = '<', .worth = Worth::Good, .seconds = 20, .frequency = 4, .rivals = Rivals::Speed,
     .colour = 0xff22a95a, .glyph = "411447 714477", .sourceName = QT_TRANSLATE_NOOP("Text", "Slow ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Balls fly at their starting speed.")},
    {.id = Drop::Fast, .symbol = '>', .worth = Worth::Bad, .seconds = 20, .frequency = 3, .rivals = Rivals::Speed,
     .colour = 0xffd6303f, .glyph = "114417 417447", .sourceName = QT_TRANSLATE_NOOP("Text", "Fast ball"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Balls fly at top speed.")},
    {.id = Drop::Magnet, .symbol = 'M', .worth = Worth::Good, .seconds = 20, .frequency = 3, .rivals = Rivals::Magnet,
     .colour = 0xff22a95a, .glyph = "111537577571", .sourceName = QT_TRANSLATE_NOOP("Text", "Magnet"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Good capsules drift toward the paddle.")},
    {.id = Drop::BadMagnet, .symbol = 'U', .worth = Worth::Bad, .seconds = 20, .frequency = 1, .rivals = Rivals::Magnet,
     .colour = 0xffd6303f, .glyph = "171331517377", .sourceName = QT_TRANSLATE_NOOP("Text", "Bad magnet"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bad capsules drift toward the paddle.")},
    {.id = Drop::Freeze, .symbol = 'Z', .worth = Worth::Bad, .seconds = 1, .frequency = 1,
     .colour = 0xffd6303f, .glyph = "4048 1276 1672", .sourceName = QT_TRANSLATE_NOOP("Text", "Freeze"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "The paddle cannot move.")},
    {.id = Drop::Darkness, .symbol = 'D', .worth = Worth::Bad, .seconds = 20, .frequency = 1,
     .colour = 0xffd6303f, .glyph = "f50200305275876463432", .sourceName = QT_TRANSLATE_NOOP("Text", "Darkness"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "The bricks cannot be seen.")},
    {.id = Drop::Chaos, .symbol = 'C', .worth = Worth::Bad, .seconds = 10, .frequency = 1,
     .colour = 0xffd6303f, .glyph = "0622466286", .sourceName = QT_TRANSLATE_NOOP("Text", "Chaos"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Balls rebound in random directions.")},
    {.id = Drop::Ghost, .symbol = '~', .worth = Worth::Bad, .seconds = 20, .frequency = 1,
     .colour = 0xffd6303f, .glyph = "18133050737856483618 33 53", .sourceName = QT_TRANSLATE_NOOP("Text", "Ghost paddle"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "The paddle vanishes while it stands still.")},
    {.id = Drop::Joker, .symbol = 'J', .worth = Worth::Good, .frequency = 1,
     .colour = 0xff8a55ec, .glyph = "f40538355684628350333", .sourceName = QT_TRANSLATE_NOOP("Text", "Joker"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Collects each falling good capsule twice, and discards the rest.")},
    {.id = Drop::MoreTime, .symbol = '&', .worth = Worth::Neutral, .frequency = 1,
     .colour = 0xff6f7b91, .glyph = "o444 424464", .sourceName = QT_TRANSLATE_NOOP("Text", "More time"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Every running effect, good or bad, lasts 7 seconds longer.")},
    {.id = Drop::Dispel, .symbol = '!', .worth = Worth::Bad, .frequency = 1,
     .colour = 0xffd6303f, .glyph = "1177 1771", .sourceName = QT_TRANSLATE_NOOP("Text", "Dispel"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Ends every running effect.")},
    {.id = Drop::Random, .symbol = '?', .worth = Worth::Neutral, .frequency = 3,
     .colour = 0xff6f7b91, .glyph = "22305062634445 48", .sourceName = QT_TRANSLATE_NOOP("Text", "Surprise"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "One of the others, at random.")},
    {.id = Drop::Reveal, .symbol = 'R', .worth = Worth::Good,
     .colour = 0xff8a55ec, .glyph = "04226284662604 44", .sourceName = QT_TRANSLATE_NOOP("Text", "Reveal"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Shows the invisible bricks.")},
    {.id = Drop::Soften, .symbol = 'O', .worth = Worth::Good, .frequency = 2,
     .colour = 0xff8a55ec, .glyph = "0282860602 52344436", .sourceName = QT_TRANSLATE_NOOP("Text", "Soften"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bricks that take several hits are left with one.")},
    {.id = Drop::Spread, .symbol = '+', .worth = Worth::Good, .frequency = 1,
     .colour = 0xffee7a1c, .glyph = "4042 4648 0424 6484 44 11 71 17 77", .sourceName = QT_TRANSLATE_NOOP("Text", "Spread"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bricks beside an explosive become explosive.")},
    {.id = Drop::NextLevel, .symbol = '^', .worth = Worth::Good,
     .colour = 0xff8a55ec, .glyph = "144174 184578", .sourceName = QT_TRANSLATE_NOOP("Text", "Next level"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Ends the level as if it were cleared.")},
    {.id = Drop::Aim, .symbol = 'A', .worth = Worth::Good, .seconds = 20, .frequency = 2,
     .colour = 0xff13a8c2, .glyph = "o443 4042 4648 0424 6484", .sourceName = QT_TRANSLATE_NOOP("Text", "Aim line"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Shows where the ball will go.")},
    {.id = Drop::Lightning, .symbol = 'T', .worth = Worth::Good,
     .colour = 0xff13a8c2, .glyph = "f501545387343", .sourceName = QT_TRANSLATE_NOOP("Text", "Lightning"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Destroys all walled-in bricks, or else a few others.")},
};
// clang-format on
static_assert(std::size(table) == dropCount);

constexpr SymbolIndex<Drop> symbols(table);

} // namespace

QString DropKind::name() const
{
    return Text::tr(sourceName);
}

QString DropKind::description() const
{
    return Text::tr(sourceDescription);
}

std::span<const DropKind> dropKinds()
{
    return std::span(table).subspan(1);
}

const DropKind &kindOf(Drop drop)
{
    return table[std::size_t(drop)];
}

std::optional<Drop> dropFromSymbol(QChar symbol)
{
    return symbols.find(symbol);
}
