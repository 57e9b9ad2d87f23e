#include "core/level/drops.h"

#include "core/level/symbols.h"
#include "core/text.h"

namespace {

constexpr const char *points = QT_TRANSLATE_NOOP("Text", "Adds to the score.");

// clang-format off
constexpr DropKind table[] = {
    // id, symbol, worth, seconds, points, frequency, rivals, colour, glyph, name, description
    {Drop::None, '.', Worth::Neutral, 0, 0, 0, Rivals::None, 0xff000000, "",
     QT_TRANSLATE_NOOP("Text", "No drop"), QT_TRANSLATE_NOOP("Text", "Nothing falls.")},
    {Drop::Points200, '0', Worth::Good, 0, 200, 6, Rivals::None, 0xffe0a915, "44",
     QT_TRANSLATE_NOOP("Text", "200 points"), points},
    {Drop::Points500, '1', Worth::Good, 0, 500, 5, Rivals::None, 0xffe0a915, "24 64",
     QT_TRANSLATE_NOOP("Text", "500 points"), points},
    {Drop::Points1000, '2', Worth::Good, 0, 1000, 3, Rivals::None, 0xffe0a915, "26 42 66",
     QT_TRANSLATE_NOOP("Text", "1,000 points"), points},
    {Drop::Points2000, '3', Worth::Good, 0, 2000, 2, Rivals::None, 0xffe0a915, "22 62 26 66",
     QT_TRANSLATE_NOOP("Text", "2,000 points"), points},
    {Drop::Points5000, '4', Worth::Good, 0, 5000, 1, Rivals::None, 0xffe0a915, "11 71 44 17 77",
     QT_TRANSLATE_NOOP("Text", "5,000 points"), points},
    {Drop::Points10000, '5', Worth::Good, 0, 10000, 0, Rivals::None, 0xffe0a915, "f17113440547177",
     QT_TRANSLATE_NOOP("Text", "10,000 points"), points},
    {Drop::GoldRain, 'G', Worth::Good, 20, 0, 2, Rivals::None, 0xffe0a915, "o443 4345",
     QT_TRANSLATE_NOOP("Text", "Gold rain"), QT_TRANSLATE_NOOP("Text", "Every brick without a drop lets 1,000 points fall.")},
    {Drop::Wide, 'W', Worth::Good, 0, 0, 10, Rivals::None, 0xff22a95a, "0484 220426 628466",
     QT_TRANSLATE_NOOP("Text", "Wide paddle"), QT_TRANSLATE_NOOP("Text", "The paddle grows.")},
    {Drop::Narrow, 'N', Worth::Bad, 0, 0, 4, Rivals::None, 0xffd6303f, "123416 725476",
     QT_TRANSLATE_NOOP("Text", "Narrow paddle"), QT_TRANSLATE_NOOP("Text", "The paddle shrinks.")},
    {Drop::Life, 'L', Worth::Good, 0, 0, 1, Rivals::None, 0xffe0489b, "f48040211314351718284",
     QT_TRANSLATE_NOOP("Text", "Extra life"), QT_TRANSLATE_NOOP("Text", "One more spare ball.")},
    {Drop::Ball, 'B', Worth::Good, 0, 0, 9, Rivals::None, 0xff2f7df0, "o252 6165 4383",
     QT_TRANSLATE_NOOP("Text", "Extra ball"), QT_TRANSLATE_NOOP("Text", "Another ball leaves the paddle.")},
    {Drop::Split, 'Y', Worth::Good, 0, 0, 7, Rivals::None, 0xff2f7df0, "4844 124472 4440",
     QT_TRANSLATE_NOOP("Text", "Split"), QT_TRANSLATE_NOOP("Text", "Every ball splits in two.")},
    {Drop::Sticky, 'S', Worth::Good, 20, 0, 5, Rivals::None, 0xff22a95a, "o432 0787",
     QT_TRANSLATE_NOOP("Text", "Sticky paddle"), QT_TRANSLATE_NOOP("Text", "Balls stick to the paddle until you serve.")},
    {Drop::Energy, 'E', Worth::Good, 5, 0, 4, Rivals::Ball, 0xff13a8c2, "o642 0222 0424 0626",
     QT_TRANSLATE_NOOP("Text", "Energy ball"), QT_TRANSLATE_NOOP("Text", "Flies through every brick but walls.")},
    {Drop::Bomb, '*', Worth::Good, 10, 0, 4, Rivals::Ball, 0xffee7a1c, "o353 5371 80",
     QT_TRANSLATE_NOOP("Text", "Explosive ball"), QT_TRANSLATE_NOOP("Text", "Each brick that it hits explodes.")},
    {Drop::Weak, 'K', Worth::Bad, 10, 0, 2, Rivals::Ball, 0xffd6303f, "o444 51335537",
     QT_TRANSLATE_NOOP("Text", "Weak ball"), QT_TRANSLATE_NOOP("Text", "Four hits in ten do no damage.")},
    {Drop::Floor, 'F', Worth::Good, 10, 0, 5, Rivals::None, 0xff22a95a, "0787 114571",
     QT_TRANSLATE_NOOP("Text", "Floor"), QT_TRANSLATE_NOOP("Text", "A floor keeps the balls in.")},
    {Drop::Gun, 'P', Worth::Good, 5, 0, 7, Rivals::None, 0xffee7a1c, "f1815354454557578 4042",
     QT_TRANSLATE_NOOP("Text", "Gun"), QT_TRANSLATE_NOOP("Text", "Hold the serve key or button to shoot.")},
    {Drop::Slow, '<', Worth::Good, 20, 0, 4, Rivals::Speed, 0xff22a95a, "411447 714477",
     QT_TRANSLATE_NOOP("Text", "Slow ball"), QT_TRANSLATE_NOOP("Text", "Balls fly at their starting speed.")},
    {Drop::Fast, '>', Worth::Bad, 20, 0, 3, Rivals::Speed, 0xffd6303f, "114417 417447",
     QT_TRANSLATE_NOOP("Text", "Fast ball"), QT_TRANSLATE_NOOP("Text", "Balls fly at top speed.")},
    {Drop::Magnet, 'M', Worth::Good, 20, 0, 3, Rivals::Magnet, 0xff22a95a, "111537577571",
     QT_TRANSLATE_NOOP("Text", "Magnet"), QT_TRANSLATE_NOOP("Text", "Good capsules drift toward the paddle.")},
    {Drop::BadMagnet, 'U', Worth::Bad, 20, 0, 1, Rivals::Magnet, 0xffd6303f, "171331517377",
     QT_TRANSLATE_NOOP("Text", "Bad magnet"), QT_TRANSLATE_NOOP("Text", "Bad capsules drift toward the paddle.")},
    {Drop::Freeze, 'Z', Worth::Bad, 1, 0, 1, Rivals::None, 0xffd6303f, "4048 1276 1672",
     QT_TRANSLATE_NOOP("Text", "Freeze"), QT_TRANSLATE_NOOP("Text", "The paddle cannot move.")},
    {Drop::Darkness, 'D', Worth::Bad, 20, 0, 1, Rivals::None, 0xffd6303f, "f50200305275876463432",
     QT_TRANSLATE_NOOP("Text", "Darkness"), QT_TRANSLATE_NOOP("Text", "The bricks cannot be seen.")},
    {Drop::Chaos, 'C', Worth::Bad, 10, 0, 1, Rivals::None, 0xffd6303f, "0622466286",
     QT_TRANSLATE_NOOP("Text", "Chaos"), QT_TRANSLATE_NOOP("Text", "Balls rebound in random directions.")},
    {Drop::Ghost, '~', Worth::Bad, 20, 0, 1, Rivals::None, 0xffd6303f, "18133050737856483618 33 53",
     QT_TRANSLATE_NOOP("Text", "Ghost paddle"), QT_TRANSLATE_NOOP("Text", "The paddle vanishes while it stands still.")},
    {Drop::Joker, 'J', Worth::Good, 0, 0, 1, Rivals::None, 0xff8a55ec, "f40538355684628350333",
     QT_TRANSLATE_NOOP("Text", "Joker"), QT_TRANSLATE_NOOP("Text", "Collects each falling good capsule twice, and discards the rest.")},
    {Drop::MoreTime, '&', Worth::Neutral, 0, 0, 1, Rivals::None, 0xff6f7b91, "o444 424464",
     QT_TRANSLATE_NOOP("Text", "More time"), QT_TRANSLATE_NOOP("Text", "Every running effect, good or bad, lasts 7 seconds longer.")},
    {Drop::Dispel, '!', Worth::Bad, 0, 0, 1, Rivals::None, 0xffd6303f, "1177 1771",
     QT_TRANSLATE_NOOP("Text", "Dispel"), QT_TRANSLATE_NOOP("Text", "Ends every running effect.")},
    {Drop::Random, '?', Worth::Neutral, 0, 0, 3, Rivals::None, 0xff6f7b91, "22305062634445 48",
     QT_TRANSLATE_NOOP("Text", "Surprise"), QT_TRANSLATE_NOOP("Text", "One of the others, at random.")},
    {Drop::Reveal, 'R', Worth::Good, 0, 0, 0, Rivals::None, 0xff8a55ec, "04226284662604 44",
     QT_TRANSLATE_NOOP("Text", "Reveal"), QT_TRANSLATE_NOOP("Text", "Shows the invisible bricks.")},
    {Drop::Soften, 'O', Worth::Good, 0, 0, 2, Rivals::None, 0xff8a55ec, "0282860602 52344436",
     QT_TRANSLATE_NOOP("Text", "Soften"), QT_TRANSLATE_NOOP("Text", "Bricks that take several hits are left with one.")},
    {Drop::Spread, '+', Worth::Good, 0, 0, 1, Rivals::None, 0xffee7a1c, "4042 4648 0424 6484 44 11 71 17 77",
     QT_TRANSLATE_NOOP("Text", "Spread"), QT_TRANSLATE_NOOP("Text", "Bricks beside an explosive become explosive.")},
    {Drop::NextLevel, '^', Worth::Good, 0, 0, 0, Rivals::None, 0xff8a55ec, "144174 184578",
     QT_TRANSLATE_NOOP("Text", "Next level"), QT_TRANSLATE_NOOP("Text", "Ends the level as if it were cleared.")},
    {Drop::Aim, 'A', Worth::Good, 20, 0, 2, Rivals::None, 0xff13a8c2, "o443 4042 4648 0424 6484",
     QT_TRANSLATE_NOOP("Text", "Aim line"), QT_TRANSLATE_NOOP("Text", "Shows where the ball will go.")},
    {Drop::Lightning, 'T', Worth::Good, 0, 0, 0, Rivals::None, 0xff13a8c2, "f501545387343",
     QT_TRANSLATE_NOOP("Text", "Lightning"), QT_TRANSLATE_NOOP("Text", "Destroys all walled-in bricks, or else a few others.")},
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
