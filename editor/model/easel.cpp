#include "editor/model/easel.h"

#include "editor/model/shapes.h"

namespace editor {

Easel::Easel(Document &document) : m_document(document), m_selection(document)
{
    // The selection reports every change of the document too.
    connect(&m_selection, &Selection::changed, this, [this] {
        m_stroke.reset();
        Q_EMIT changed();
    });
    connect(&document, &Document::levelSwitched, this, [this] { m_lastPainted.reset(); });
    connect(this, &Easel::kitChanged, this, &Easel::changed);
}

void Easel::setKit(const Kit &kit)
{
    if (kit == m_kit)
        return;
    if (kit.tool != m_kit.tool)
        m_stroke.reset();
    if (m_stroke)
        m_stroke->kit = kit;
    if (toolKind(kit.tool).cells && kit.tool != Tool::Eraser)
        m_lastPaintingTool = kit.tool;
    m_kit = kit;
    Q_EMIT kitChanged();
}

void Easel::chooseTool(Tool tool)
{
    Kit kit = m_kit;
    kit.tool = tool;
    setKit(kit);
}

void Easel::chooseLayer(Layer layer)
{
    Kit kit = m_kit;
    kit.layer = layer;
    setKit(kit);
}

void Easel::chooseInk(Ink ink)
{
    Kit kit = m_kit;
    kit.layer = ink.layer;
    if (ink.layer == Layer::Bricks)
        kit.tile.brick = ink.tile.brick;
    else
        kit.tile.drop = ink.tile.drop;
    if (kit.tool != Tool::Type)
        kit.tool = m_lastPaintingTool;
    setKit(kit);
}

Cell Easel::cursor() const
{
    return nearestCell(m_document.level().grid(), m_pointer);
}

void Easel::moveTo(Cell cell)
{
    if (cell == m_pointer)
        return;
    m_pointer = cell;
    if (m_stroke)
        m_stroke->points << cell;
    Q_EMIT changed();
}

void Easel::press(Press how)
{
    const bool erases = how == Press::Erase;
    if (!erases && m_kit.tool == Tool::Picker) {
        pick();
        return;
    }
    if (!erases && m_kit.tool == Tool::Type)
        return;
    m_drag = Drag::Paints;
    if (!erases && m_kit.tool == Tool::Select)
        m_drag = m_selection.area().contains(m_pointer.column, m_pointer.row) ? Drag::Moves : Drag::Selects;
    if (m_drag != Drag::Moves)
        m_selection.select({});
    m_stroke = Stroke{m_kit, {m_pointer}, erases};
    if (how == Press::JoinToLast && m_lastPainted && m_drag == Drag::Paints)
        m_stroke->points.prepend(*m_lastPainted);
    Q_EMIT changed();
}

void Easel::release()
{
    if (!m_stroke)
        return;
    if (m_drag == Drag::Moves) {
        m_selection.move(dragOffset());
    } else if (m_drag == Drag::Selects) {
        m_selection.select(strokeArea());
    } else {
        const Stroke stroke = *std::exchange(m_stroke, std::nullopt);
        m_lastPainted = m_pointer;
        m_document.editLevel(stroke.name(), stroke.appliedTo(m_document.level()));
        Q_EMIT changed();
    }
}

bool Easel::cancel()
{
    if (m_stroke) {
        m_stroke.reset();
        Q_EMIT changed();
    } else if (!m_selection.area().isEmpty()) {
        m_selection.select({});
    } else if (m_kit.tool == Tool::Type) {
        chooseTool(Tool::Brush);
    } else {
        return false;
    }
    return true;
}

void Easel::undo()
{
    if (m_stroke)
        cancel();
    else
        m_document.history().undo();
}

void Easel::pick()
{
    if (const Ink ink = Ink::of(m_kit.layer, m_document.level().at(m_pointer)); !ink.isBlank())
        chooseInk(ink);
}

void Easel::type(Ink ink)
{
    typeAtCursor(ink);
    if (!ink.isBlank())
        chooseInk(ink);
    const Grid &grid = m_document.level().grid();
    const Cell at = cursor();
    if (at.column + 1 < grid.rowLength(at.row))
        moveTo({at.column + 1, at.row});
    else if (at.row + 1 < grid.rows)
        moveTo({0, at.row + 1});
}

void Easel::backspace()
{
    const Cell at = cursor();
    const Cell before = at.column == 0 && at.row > 0 ? Cell{maxGridSide, at.row - 1} : Cell{at.column - 1, at.row};
    moveTo(nearestCell(m_document.level().grid(), before));
    typeAtCursor(Ink{m_kit.layer});
}

void Easel::typeAtCursor(Ink ink)
{
    Stroke stroke{m_kit, {cursor()}};
    stroke.kit.tool = Tool::Type;
    stroke.kit.tile = ink.tile;
    m_document.editLevel(stroke.name(), stroke.appliedTo(m_document.level()));
}

Level Easel::level() const
{
    if (!m_stroke || m_drag == Drag::Selects)
        return m_document.level();
    return m_drag == Drag::Moves ? m_selection.movedBy(dragOffset()) : m_stroke->appliedTo(m_document.level());
}

Level Easel::preview() const
{
    if (m_stroke || !toolKind(m_kit.tool).cells || m_pointer != cursor())
        return level();
    return Stroke{m_kit, {m_pointer}}.appliedTo(m_document.level());
}

QRect Easel::selectedArea() const
{
    if (!m_stroke || m_drag == Drag::Paints)
        return m_selection.area();
    return m_drag == Drag::Moves ? m_selection.area().translated(m_selection.allowedOffset(dragOffset()))
                                 : strokeArea();
}

QRect Easel::strokeArea() const
{
    if (!m_stroke || !toolKind(m_kit.tool).hasTwoEnds || m_drag == Drag::Moves)
        return {};
    return areaBetween(m_stroke->points.first(), m_pointer) & areaOf(m_document.level().grid());
}

QPoint Easel::dragOffset() const
{
    const Cell start = m_stroke->points.first();
    return {m_pointer.column - start.column, m_pointer.row - start.row};
}

} // namespace editor
