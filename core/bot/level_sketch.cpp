#include "core/bot/level_sketch.h"

#include "core/bot/level_shapes.h"
#include "core/text.h"

#include <array>
#include <string_view>

namespace {

struct Scheme {
    const char *name;
    std::string_view colours; ///< Brick symbols; neighbours go well together, and so do the last and the first.
};

constexpr Scheme schemes[] = {
    {QT_TRANSLATE_NOOP("Text", "Ember"), "WYORO"},   {QT_TRANSLATE_NOOP("Text", "Ocean"), "WCBPBC"},
    {QT_TRANSLATE_NOOP("Text", "Sunset"), "YORMPM"}, {QT_TRANSLATE_NOOP("Text", "Meadow"), "WYGCG"},
    {QT_TRANSLATE_NOOP("Text", "Candy"), "WMPCM"},   {QT_TRANSLATE_NOOP("Text", "Rainbow"), "ROYGCBPM"},
    {QT_TRANSLATE_NOOP("Text", "Aurora"), "YGCBPM"}, {QT_TRANSLATE_NOOP("Text", "Royal"), "WYPBP"},
    {QT_TRANSLATE_NOOP("Text", "Citrus"), "WYOYG"},  {QT_TRANSLATE_NOOP("Text", "Coral"), "WORWCB"},
    {QT_TRANSLATE_NOOP("Text", "Frost"), "WCWS"},    {QT_TRANSLATE_NOOP("Text", "Jungle"), "GNGY"},
    {QT_TRANSLATE_NOOP("Text", "Midnight"), "PBSB"}, {QT_TRANSLATE_NOOP("Text", "Rust"), "NORO"},
};

constexpr int mostRows = 16; ///< Bricks lower than this leave a person no time at all.

template <typename Choices>
auto pick(Random &random, const Choices &choices)
{
    return choices[random.below(int(std::size(choices)))];
}

Spot spotOf(const Grid &grid, Cell cell, int top)
{
    return {std::abs(2 * cell.column + 1 - grid.rowLength(cell.row)), cell.row - top};
}

/// Sets a cell and its mirror image.
void setPair(Level &level, Cell cell, Tile tile)
{
    level.set(cell, tile);
    level.set({level.grid().rowLength(cell.row) - 1 - cell.column, cell.row}, tile);
}

/// The left half's bricks, in an order that depends on the shape and not on how low it hangs.
std::vector<Cell> shuffledBricks(const Level &level, Random random)
{
    std::vector<Cell> cells;
    level.grid().forEachCell([&](Cell cell) {
        if (2 * cell.column < level.grid().rowLength(cell.row) && kindOf(level.at(cell).brick).required())
            cells.push_back(cell);
    });
    for (int i = int(cells.size()) - 1; i > 0; --i)
        std::swap(cells[i], cells[random.below(i + 1)]);
    return cells;
}

/// Special bricks take whole bands, so that they are part of the picture.
Level paint(const Shape &shape, const Scheme &scheme, double harshness, Random random)
{
    const Brick core = pick(random, std::array{Brick::Explosive, Brick::Explosive, Brick::Growing, Brick::Hard3});
    const Brick armour = pick(random, std::array{Brick::Hard3, Brick::Hard3, Brick::Healing3});
    const int armouredBand = 2 + random.below(2);
    const int firstColour = random.below(2);
    const auto brickOf = [&](int band) {
        if (band == 0 && harshness < 0.35)
            return Brick::Explosive;
        if (band == 0 && harshness < 0.8)
            return core;
        if (band == 0)
            return Brick::Hard3;
        if (band == armouredBand && harshness > 0.6)
            return harshness > 0.85 ? armour : Brick::Hard2;
        return *brickFromSymbol(QLatin1Char(scheme.colours[(band - 1 + firstColour) % scheme.colours.size()]));
    };

    // The lower the bricks, the less time to react.
    const int room = mostRows - shape.height;
    int top = std::min(room, 2 + int(std::max(0.0, harshness - 0.4) * 2 * (room - 1)));
    top -= shape.stagger ? top % 2 : 0;
    Level level({shape.columns, top + shape.height, shape.stagger});
    level.grid().forEachCell([&](Cell cell) {
        const Spot spot = spotOf(level.grid(), cell, top);
        if (const int band = spot.y < 0 ? Shape::noBand : shape.bandAt(spot); band != Shape::noBand)
            level.set(cell, {brickOf(band)});
    });
    return level;
}

void hideDrops(Level &level, double harshness, Random random)
{
    // A harsher level gets a shorter start of the first list, and a longer start of the second.
    constexpr std::array good{Drop::Split, Drop::Ball,       Drop::Gun,    Drop::Wide,  Drop::Split,
                              Drop::Bomb,  Drop::Points1000, Drop::Ball,   Drop::Split, Drop::Energy,
                              Drop::Floor, Drop::Split,      Drop::Energy, Drop::Bomb,  Drop::Split};
    constexpr std::array bad{Drop::Narrow, Drop::Fast,   Drop::Narrow, Drop::Chaos, Drop::BadMagnet,
                             Drop::Fast,   Drop::Freeze, Drop::Narrow, Drop::Ghost, Drop::Freeze};
    const std::vector<Cell> cells = shuffledBricks(level, random);
    const auto hide = [&](Cell cell, Drop drop) { setPair(level, cell, {level.at(cell).brick, drop}); };
    const double mildness = 1 - harshness;
    const auto goodCount = std::size_t(1.5 + mildness * mildness * double(good.size() - 1));
    const auto badCount = std::size_t(harshness * harshness * double(bad.size()));
    for (std::size_t i = 0; i < std::min(goodCount, cells.size() / 2); ++i)
        hide(cells[i], good[i]);
    for (std::size_t i = 0; i < std::min(badCount, cells.size() / 2); ++i)
        hide(cells[cells.size() - 1 - i], bad[i]);
}

/// A pair of steel or chaotic bricks to bank off, where the picture leaves room all round them.
void addBumpers(Level &level, Random random)
{
    const Brick bumper = pick(random, std::array{Brick::Steel, Brick::Chaotic});
    const Cell cell{1 + random.below(3), level.grid().rows - 1};
    bool free = level.at(cell).brick == Brick::None;
    level.grid().forEachNeighbour(cell, Grid::Touching::ByEdgeOrCorner,
                                  [&](Cell other) { free = free && level.at(other).brick == Brick::None; });
    if (free)
        setPair(level, cell, {bumper});
}

} // namespace

Level sketchLevel(std::uint64_t seed, double harshness)
{
    Random random = Random::stream(seed, 0);
    const Shape shape = drawShape(random);
    const Scheme scheme = pick(random, schemes);
    Level level = paint(shape, scheme, harshness, Random::stream(seed, 1));
    hideDrops(level, harshness, Random::stream(seed, 2));
    if (harshness > 0.45)
        addBumpers(level, Random::stream(seed, 3));
    //: A generated level's name: its colours, then its shape, as in "Ocean Waves".
    level.name = Text::tr("%1 %2").arg(Text::tr(scheme.name), shape.name);
    return level;
}
