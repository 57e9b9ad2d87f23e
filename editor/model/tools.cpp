#include "editor/model/tools.h"

#include "core/text.h"
#include "editor/model/shapes.h"

namespace editor {
namespace {

QList<Cell> freehand(const Level &, const Stroke &stroke)
{
    return lineCells(stroke.points);
}

QList<Cell> line(const Level &level, const Stroke &stroke)
{
    return lineCells(
        {nearestCell(level.grid(), stroke.points.first()), nearestCell(level.grid(), stroke.points.last())});
}

template <auto shapeCells>
QList<Cell> shape(const Level &level, const Stroke &stroke)
{
    return shapeCells(areaBetween(stroke.points.first(), stroke.points.last()) & areaOf(level.grid()),
                      stroke.kit.filledShapes);
}

QList<Cell> flood(const Level &level, const Stroke &stroke)
{
    return floodCells(level, stroke.kit.layer, stroke.points.last());
}

// The keys are Tiled's, where it has the tool.
// clang-format off
constexpr ToolKind table[] = {
    {Tool::Brush, Qt::Key_B, false, freehand, "081560823708 1537 5173",
     QT_TRANSLATE_NOOP("Text", "Brush"), QT_TRANSLATE_NOOP("Text", "Drag to paint. The right button erases; Shift+click draws a line.")},
    {Tool::Eraser, Qt::Key_E, false, freehand, "270541844727 2787 f05235627",
     QT_TRANSLATE_NOOP("Text", "Eraser"), QT_TRANSLATE_NOOP("Text", "Drag to erase.")},
    {Tool::Line, Qt::Key_L, true, line, "1771 o171 o711",
     QT_TRANSLATE_NOOP("Text", "Line"), QT_TRANSLATE_NOOP("Text", "Drag from one end to the other.")},
    {Tool::Rectangle, Qt::Key_P, true, shape<rectangleCells>, "0181870701",
     QT_TRANSLATE_NOOP("Text", "Rectangle"), QT_TRANSLATE_NOOP("Text", "Drag from corner to corner.")},
    {Tool::Ellipse, Qt::Key_C, true, shape<ellipseCells>, "o444",
     QT_TRANSLATE_NOOP("Text", "Ellipse"), QT_TRANSLATE_NOOP("Text", "Drag from corner to corner.")},
    {Tool::Fill, Qt::Key_F, false, flood, "2064370431 f046437 f75877867",
     QT_TRANSLATE_NOOP("Text", "Fill"), QT_TRANSLATE_NOOP("Text", "Click to fill an area of one kind.")},
    {Tool::Picker, Qt::Key_I, false, nullptr, "43160827 2754 3265 f4260718264",
     QT_TRANSLATE_NOOP("Text", "Picker"), QT_TRANSLATE_NOOP("Text", "Click a cell to paint with its kind. The middle button does so with any tool.")},
    {Tool::Select, Qt::Key_R, true, nullptr, "020020 608082 868868 280806 3454 4345",
     QT_TRANSLATE_NOOP("Text", "Select and move"), QT_TRANSLATE_NOOP("Text", "Drag to select. Drag the selection to move it.")},
    {Tool::Type, Qt::Key_T, false, nullptr, "12107072 4048 2868",
     QT_TRANSLATE_NOOP("Text", "Type"), QT_TRANSLATE_NOOP("Text", "Type the palette's symbols at the cursor. Esc returns to the brush.")},
};
// clang-format on

} // namespace

QString Stroke::name() const
{
    if (ink().isBlank())
        return kit.layer == Layer::Bricks ? Text::tr("Erase bricks") : Text::tr("Erase drops");
    return Text::tr("%1: %2", "tool: brick").arg(toolKind(kit.tool).name(), ink().name());
}

Level Stroke::appliedTo(Level level) const
{
    const auto cellsOf = toolKind(kit.tool).cells;
    QList<Cell> cells = cellsOf ? cellsOf(level, *this) : freehand(level, *this);
    const Grid grid = level.grid();
    cells.removeIf([&](Cell cell) { return !grid.contains(cell); });
    const auto mirror = [&](Qt::Orientation direction) {
        for (const Cell cell : QList(cells))
            cells << mirroredCell(grid, areaOf(grid), cell, direction);
    };
    if (kit.mirrorTopBottom)
        mirror(Qt::Vertical);
    if (kit.mirrorLeftRight)
        mirror(Qt::Horizontal);
    const Ink chosen = ink();
    for (const Cell cell : std::as_const(cells))
        chosen.paint(level, cell);
    return level;
}

QString ToolKind::name() const
{
    return Text::tr(sourceName);
}

QString ToolKind::hint() const
{
    return Text::tr(sourceHint);
}

std::span<const ToolKind> toolKinds()
{
    return table;
}

const ToolKind &toolKind(Tool tool)
{
    return table[std::size_t(tool)];
}

} // namespace editor
