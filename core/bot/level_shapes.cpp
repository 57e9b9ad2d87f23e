#include "core/bot/level_shapes.h"

#include "core/text.h"

#include <array>
#include <cmath>

// Unstaggered shapes have an odd number of columns, so that `x / 2` counts whole cells from the middle one.

namespace {

constexpr int none = Shape::noBand;

int from(Random &random, int low, int high)
{
    return low + random.below(high - low + 1);
}

/// The distance to the nearest multiple of `period`.
int fold(int value, int period)
{
    const int rest = value % period;
    return std::min(rest, period - rest);
}

/// In whole cells. A square root is exact in every build.
int distance(int dx, int dy)
{
    return int(std::lround(std::sqrt(double(dx * dx + dy * dy))));
}

Shape gems(Random &random)
{
    const int radius = from(random, 3, 4);
    const int period = 2 * radius + 2;
    const int shift = random.below(2) * period / 2;
    const int drop = from(random, 0, 3);
    const int columns = shift == 0 ? 3 * period - 1 : 2 * period + 1;
    return {Text::tr("Gems"), columns, 2 * radius + 1 + (shift == 0 ? drop : 0), false, [=](Spot spot) {
                const int along = spot.x / 2 + shift;
                const bool lowered = shift == 0 && along < period / 2;
                const int dy = std::abs(spot.y - radius - (lowered ? drop : 0));
                const int ring = fold(along, period) + dy;
                if (ring <= radius)
                    return ring;
                const int corner = period / 2 - fold(along, period) + radius - dy;
                return shift != 0 && corner < radius - 1 ? corner : none;
            }};
}

Shape orbits(Random &random)
{
    const int radius = from(random, 5, 6);
    const int gap = from(random, 3, radius - 1);
    constexpr int moon = 2;
    const int moonY = from(random, moon, 2 * radius - moon);
    return {Text::tr("Orbits"), 27, 2 * radius + 1, false, [=](Spot spot) {
                if (const int ring = distance(spot.x / 2 - 10, spot.y - moonY); ring <= moon)
                    return ring;
                const int ring = distance(spot.x / 2, spot.y - radius);
                return ring <= radius && ring != gap ? ring : none;
            }};
}

Shape waves(Random &random)
{
    const int swing = from(random, 2, 4);
    const int thickness = from(random, 2, 3);
    const int shift = random.below(2) * swing;
    const int depth = thickness == 2 ? 8 : 7;
    return {Text::tr("Waves"), swing == 4 ? 17 : 6 * swing + 1, depth + swing, false, [=](Spot spot) {
                const int stripe = spot.y - fold(spot.x / 2 + shift, 2 * swing);
                if (stripe < 0 || stripe >= depth || stripe % (thickness + 1) == thickness)
                    return none;
                return stripe - stripe / (thickness + 1);
            }};
}

Shape pyramids(Random &random)
{
    const int height = from(random, 9, 12);
    const int small = from(random, 4, 6);
    const bool hangs = random.chance(0.5);
    const bool nested = random.chance(0.6);
    return {Text::tr("Pyramids"), 21, height, true, [=](Spot spot) {
                const int down = hangs ? height - 1 - spot.y : spot.y;
                const int up = height - 1 - down;
                if (spot.x <= down)
                    return nested ? 4 - std::min({(down - spot.x) / 2, up, 4}) : down / 2;
                const int aside = std::abs(spot.x - 14 - (height - small) % 2 - (hangs ? (height - 1) % 2 : 0));
                return down + aside < small ? down : none;
            }};
}

Shape arches(Random &random)
{
    const int outer = from(random, 8, 9);
    const int inner = outer - from(random, 2, 3);
    const int legs = from(random, 0, 2);
    const int pearl = from(random, 1, 2);
    return {Text::tr("Arch"), 27, outer + 1 + legs, false, [=](Spot spot) {
                const int dx = spot.x / 2;
                if (const int ring = distance(dx, spot.y - outer - legs + pearl + 1); ring <= pearl)
                    return ring;
                if (const int ring = std::abs(dx - 11) + std::abs(spot.y - 2); ring <= 2)
                    return ring;
                const int ring = distance(dx, std::max(0, outer - spot.y));
                return ring >= inner && ring <= outer ? ring - inner + 1 : none;
            }};
}

Shape star(Random &random)
{
    const int plump = from(random, 9, 18);
    const int reach = from(random, 8, 11);
    const bool sparks = random.chance(0.7);
    return {Text::tr("Star"), 25, 13, false, [=](Spot spot) {
                const int dx = spot.x / 2;
                const int dy = std::abs(spot.y - 6);
                if ((dx + 1) * (dy + 1) <= plump + dx / 2 && dx <= reach)
                    return std::min((dx + 1) * (dy + 1) / 3, (dx + dy + 1) / 2 + 1);
                const int ring = std::abs(dx - 9) + std::abs(dy - 5);
                return sparks && ring <= 1 ? ring : none;
            }};
}

Shape quilt(Random &random)
{
    constexpr int reach = 2;
    constexpr int period = 2 * reach + 2;
    // By distance from a patch's middle, the greater first: each patch has the symmetry of a square.
    std::array<std::array<std::array<int, reach + 1>, reach + 1>, 2> patches{};
    for (auto &patch : patches) {
        const int rim = from(random, 2, 4);
        const int pattern = random.below(3);
        patch[1] = {1, pattern == 0 ? rim : 1};
        patch[2] = {pattern == 1 ? 1 : rim, rim, pattern == 2 ? 1 : none};
    }
    const int shift = random.below(2) * period / 2;
    return {Text::tr("Quilt"), shift == 0 ? 21 : 25, 2 * period - 1, false, [=](Spot spot) {
                const int along = spot.x / 2 + shift;
                const int dx = fold(along, period);
                const int dy = std::abs(spot.y % period - reach);
                if (dx > reach || dy > reach || spot.x / 2 > (shift == 0 ? period + reach : 2 * period))
                    return none;
                return patches[((along + reach) / period + spot.y / period) % 2][std::max(dx, dy)][std::min(dx, dy)];
            }};
}

Shape wings(Random &random)
{
    const int upper = from(random, 3, 4);
    constexpr int lower = 3;
    const int spread = from(random, 1, 2);
    const int lowerY = upper + 5;
    return {Text::tr("Wings"), 25, lowerY + lower + 1, false, [=](Spot spot) {
                const int dx = spot.x / 2;
                if (dx == 0)
                    return spot.y >= upper - 1 && spot.y <= lowerY + 1 ? 1 : none;
                // The wings are sheared, to sweep up and down from the body.
                const int top = distance(dx - upper - spread + (spot.y - upper) / 2, spot.y - upper);
                const int bottom = distance(dx - lower - spread - (spot.y - lowerY) / 2, spot.y - lowerY);
                if (top <= upper)
                    return top;
                return bottom <= lower ? bottom : none;
            }};
}

Shape lanterns(Random &random)
{
    std::array<int, 3> cords{};
    const int first = random.below(2);
    for (int i = 0; i < int(cords.size()); ++i)
        cords[i] = random.below(2) + 1 + (i + first) % 2 * 4;
    const bool round = random.chance(0.5);
    return {Text::tr("Lanterns"), 29, 13, false, [=](Spot spot) {
                const int dx = fold(spot.x / 2, 6);
                const int dy = spot.y - cords[(spot.x / 2 + 2) / 6] - 3;
                const int ring = round ? distance(dx, dy) : dx + std::abs(dy);
                if (dx <= 2 && ring <= (round ? 2 : 3))
                    return ring;
                return dx == 0 && dy <= 3 ? 4 : none;
            }};
}

Shape honeycomb(Random &random)
{
    const int radius = from(random, 3, 4);
    const int period = 4 * radius + 4;
    const int drop = 2 * from(random, 0, 2);
    const int middle = radius + radius % 2; // On an unshifted row, which has a brick in the field's middle.
    return {Text::tr("Hive"), 6 * radius + 7, middle + radius + 1 + drop, true, [=](Spot spot) {
                const int dy = std::abs(spot.y - middle - (spot.x > period / 2 ? 0 : drop));
                const int ring = std::max(dy, (fold(spot.x, period) + dy) / 2);
                return ring <= radius ? ring : none;
            }};
}

/// A body of random steps, with eyes, horns and legs.
Shape creature(Random &random)
{
    std::array<int, 7> reach{};
    for (int y = 0, last = from(random, 2, 4); y < int(reach.size()); ++y)
        last = reach[y] = std::clamp(last + (y < 4 ? from(random, 0, 2) : from(random, -2, 0)), 4, 9);
    const int eye = from(random, 2, 3);
    const int stride = from(random, 2, 3);
    return {Text::tr("Creature"), 23, 12, false, [=](Spot spot) {
                const int dx = spot.x / 2;
                if (spot.y < 2)
                    return dx == eye + 2 - spot.y ? 4 : none;
                if (spot.y > 8)
                    return dx <= reach.back() && dx % stride == 1 ? 3 : none;
                const int ring = std::max(std::abs(dx - eye), std::abs(spot.y - 4));
                return dx > reach[spot.y - 2] ? none : std::min(ring, 2 + spot.y / 7);
            }};
}

Shape towers(Random &random)
{
    std::array<int, 3> tops{};
    for (int &top : tops)
        top = from(random, 0, 6);
    return {Text::tr("Towers"), 23, 12, false, [=](Spot spot) {
                const int dx = fold(spot.x / 2, 5);
                const int down = spot.y - tops[(spot.x / 2 + 2) / 5];
                if (dx > 1 || down < 0 || (down == 0 && dx == 0))
                    return none;
                return dx == 0 && down % 4 == 2 ? 0 : 1 + spot.y / 3;
            }};
}

} // namespace

Shape drawShape(Random &random)
{
    constexpr std::array families{gems,  orbits, waves,    pyramids,  arches,   star,
                                  quilt, wings,  lanterns, honeycomb, creature, towers};
    return families[random.below(int(families.size()))](random);
}
