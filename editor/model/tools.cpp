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
    {.id = Tool::Brush, .shortcut = Qt::Key_B, .hasTwoEnds = false, .cells = freehand,
     .glyph = "081560823708 1537 5173", .sourceName = QT_TRANSLATE_NOOP("Text", "Brush"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag to paint. The right button erases; Shift+click draws a line.")},
    {.id = Tool::Eraser, .shortcut = Qt::Key_E, .hasTwoEnds = false, .cells = freehand,
     .glyph = "270541844727 2787 f05235627", .sourceName = QT_TRANSLATE_NOOP("Text", "Eraser"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag to erase.")},
    {.id = Tool::Line, .shortcut = Qt::Key_L, .hasTwoEnds = true, .cells = line,
     .glyph = "1771 o171 o711", .sourceName = QT_TRANSLATE_NOOP("Text", "Line"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag from one end to the other.")},
    {.id = Tool::Rectangle, .shortcut = Qt::Key_P, .hasTwoEnds = true, .cells = shape<rectangleCells>,
     .glyph = "0181870701", .sourceName = QT_TRANSLATE_NOOP("Text", "Rectangle"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag from corner to corner.")},
    {.id = Tool::Ellipse, .shortcut = Qt::Key_C, .hasTwoEnds = true, .cells = shape<ellipseCells>,
     .glyph = "o444", .sourceName = QT_TRANSLATE_NOOP("Text", "Ellipse"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag from corner to corner.")},
    {.id = Tool::Fill, .shortcut = Qt::Key_F, .hasTwoEnds = false, .cells = flood,
     .glyph = "2064370431 f046437 f75877867", .sourceName = QT_TRANSLATE_NOOP("Text", "Fill"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Click to fill an area of one kind.")},
    {.id = Tool::Picker, .shortcut = Qt::Key_I, .hasTwoEnds = false, .cells = nullptr,
     .glyph = "43160827 2754 3265 f4260718264", .sourceName = QT_TRANSLATE_NOOP("Text", "Picker"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Click a cell to paint with its kind. The middle button does so with any tool.")},
    {.id = Tool::Select, .shortcut = Qt::Key_R, .hasTwoEnds = true, .cells = nullptr,
     .glyph = "020020 608082 868868 280806 3454 4345", .sourceName = QT_TRANSLATE_NOOP("Text", "Select and move"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag to select. Drag the selection to move it.")},
    {.id = Tool::Type, .shortcut = Qt::Key_T, .hasTwoEnds = false, .cells = nullptr,
     .glyph = "12107072 4048 2868", .sourceName = QT_TRANSLATE_NOOP("Text", "Type"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Type the palette's symbols at the cursor. Esc returns to the brush.")},
    {.id = Tool::Arrange, .shortcut = Qt::Key_S, .hasTwoEnds = false, .cells = nullptr,
     .glyph = "f10754417 4467", .sourceName = QT_TRANSLATE_NOOP("Text", "Objects"),
     .sourceHint = QT_TRANSLATE_NOOP("Text", "Drag objects and their handles. Shift+click adds a path point; a double click paints inside a group.")},
};
// clang-format on

} // namespace

QString Stroke::name() const
{
    if (ink().isBlank())
        return kit.layer == Layer::Bricks  ? Text::tr("Erase bricks")
               : kit.layer == Layer::Drops ? Text::tr("Erase drops")
                                           : Text::tr("Erase marks");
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
