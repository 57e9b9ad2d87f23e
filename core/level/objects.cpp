#include "core/level/objects.h"

#include "core/text.h"

namespace {

// clang-format off
constexpr PartKind table[] = {
    {.id = Part::Group, .key = "group", .size = 0, .solid = true, .sourceName = QT_TRANSLATE_NOOP("Text", "Group"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bricks that move, turn or open as one.")},
    {.id = Part::Portal, .key = "portal", .size = 24, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Portal"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "A ball that enters either end leaves the other, in the same direction.")},
    {.id = Part::Bumper, .key = "bumper", .size = 24, .solid = true, .sourceName = QT_TRANSLATE_NOOP("Text", "Bumper"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Kicks the ball away, faster.")},
    {.id = Part::Switch, .key = "switch", .size = 24, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Switch"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "A ball that touches it opens everything of one name.")},
    {.id = Part::Plate, .key = "plate", .size = 80, .solid = true, .sourceName = QT_TRANSLATE_NOOP("Text", "One-way plate"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Balls pass along its arrows, and bounce off the other side.")},
    {.id = Part::Wind, .key = "wind", .size = 0, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Wind"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bends the balls inside it along its arrows.")},
    {.id = Part::Well, .key = "well", .size = 160, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Gravity well"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Bends the balls inside it toward its middle.")},
    {.id = Part::Spawner, .key = "spawner", .size = 28, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Spawner"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Sends out enemies of one kind.")},
    {.id = Part::Core, .key = "core", .size = 48, .solid = true, .sourceName = QT_TRANSLATE_NOOP("Text", "Boss core"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Takes many hits. Its health starts the phases.")},
    {.id = Part::Gem, .key = "gem", .size = 18, .solid = false, .sourceName = QT_TRANSLATE_NOOP("Text", "Gem"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "An optional prize, which a ball collects.")},
};
// clang-format on

/// Growing bricks may fill any cell, so a group that has one covers its whole grid.
Box extentOfGroup(const Object &group)
{
    const Layout layout = group.layout();
    std::optional<Box> filled;
    bool grows = false;
    layout.grid.forEachCell([&](Cell cell) {
        const Brick brick = group.tiles.at(cell).brick;
        grows = grows || kindOf(brick).trait == BrickTrait::Grows;
        if (brick != Brick::None)
            filled = layout.box(cell).united(filled.value_or(layout.box(cell)));
    });
    return filled && !grows ? *filled : Box::around({}, layout.origin * -1);
}

} // namespace

QString PartKind::name() const
{
    return Text::tr(sourceName);
}

QString PartKind::description() const
{
    return Text::tr(sourceDescription);
}

std::span<const PartKind> partKinds()
{
    return table;
}

const PartKind &kindOf(Part part)
{
    return table[std::size_t(part)];
}

Object Object::of(Part part, Vec at)
{
    return {.part = part, .at = at, .size = kindOf(part).size};
}

Layout Object::layout() const
{
    const Grid &grid = tiles.grid();
    return {grid, {-cell.x * grid.columns / 2, -cell.y * grid.rows / 2}, cell};
}

Box Object::extent() const
{
    constexpr double plateThickness = 6;
    if (part == Part::Group)
        return extentOfGroup(*this);
    const Vec across = part == Part::Wind ? area : Vec{size, part == Part::Plate ? plateThickness : size};
    return Box::around({}, across * 0.5);
}

QString Object::title() const
{
    constexpr int longestName = 40;
    return name.isEmpty() ? kindOf(part).name()
                          : Text::tr("%1 \"%2\"").arg(kindOf(part).name(), name.simplified().left(longestName));
}
