#include "editor/model/easel.h"

#include "editor/model/shapes.h"

namespace editor {

Easel::Easel(Document &document) : m_document(document), m_arranger(document), m_selection(document)
{
    // The selection reports every change of the document too.
    connect(&m_selection, &Selection::changed, this, [this] {
        m_gesture.reset();
        Q_EMIT changed();
    });
    connect(&document, &Document::surfaceSwitched, this, [this] { m_lastPainted.reset(); });
    connect(&m_arranger, &Arranger::changed, this, [this] {
        if (isArranging())
            Q_EMIT changed();
    });
    connect(this, &Easel::kitChanged, this, &Easel::changed);
}

void Easel::setKit(const Kit &kit)
{
    if (kit == m_kit)
        return;
    if (kit.tool != m_kit.tool)
        m_gesture.reset();
    if (m_gesture)
        m_gesture->stroke.kit = kit;
    if (toolKind(kit.tool).cells && kit.tool != Tool::Eraser)
        m_lastPaintingTool = kit.tool;
    m_kit = kit;
    if (isArranging()) {
        m_document.paintGroup(-1);
        m_selection.select({});
    } else if (m_arranger.isDragging()) {
        m_arranger.cancel();
    }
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
    if (isArranging())
        kit.tool = m_lastPaintingTool;
    setKit(kit);
}

void Easel::chooseInk(Ink ink)
{
    Kit kit = m_kit;
    kit.layer = ink.layer;
    kit.tile = ink.over(kit.tile);
    if (kit.tool != Tool::Type)
        kit.tool = m_lastPaintingTool;
    setKit(kit);
}

void Easel::paintInside()
{
    if (!m_arranger.object() || m_arranger.object()->part != Part::Group)
        return;
    chooseLayer(Layer::Bricks);
    m_document.paintGroup(m_arranger.chosen());
}

void Easel::groupSelection()
{
    Level level = m_document.level();
    makeGroup(level, m_selection.area());
    m_document.editLevel(tr("Make group"), level);
    chooseTool(Tool::Arrange);
    m_arranger.choose(int(level.objects.size()) - 1);
}

Cell Easel::cursor() const
{
    return nearestCell(m_document.surface().grid(), m_pointer);
}

void Easel::moveTo(Cell cell)
{
    if (cell == m_pointer)
        return;
    m_pointer = cell;
    if (m_gesture)
        m_gesture->stroke.points << cell;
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
    Stroke stroke{m_kit, {m_pointer}, erases};
    if (how == Press::JoinToLast && m_lastPainted && m_kit.tool != Tool::Select)
        stroke.points.prepend(*m_lastPainted);
    m_gesture = Gesture::begin(stroke, m_document, m_selection);
    Q_EMIT changed();
}

void Easel::release()
{
    m_arranger.release();
    if (!m_gesture)
        return;
    if (m_gesture->stroke.erases || m_kit.tool != Tool::Select)
        m_lastPainted = m_pointer;
    std::exchange(m_gesture, nullptr)->finish();
    Q_EMIT changed();
}

bool Easel::cancel()
{
    if (isArranging()) {
        if (!m_arranger.cancel())
            chooseLayer(m_kit.layer);
    } else if (m_gesture) {
        m_gesture.reset();
        Q_EMIT changed();
    } else if (!m_selection.area().isEmpty()) {
        m_selection.select({});
    } else if (m_kit.tool == Tool::Type) {
        chooseTool(Tool::Brush);
    } else if (m_document.paintedGroup() >= 0) {
        chooseTool(Tool::Arrange);
    } else {
        return false;
    }
    return true;
}

void Easel::undo()
{
    if (isStroking())
        cancel();
    else
        m_document.history().undo();
}

void Easel::pick()
{
    if (const Ink ink = Ink::of(m_kit.layer, m_document.surface().at(m_pointer)); !ink.isBlank())
        chooseInk(ink);
}

void Easel::type(Ink ink)
{
    typeAtCursor(ink);
    if (!ink.isBlank())
        chooseInk(ink);
    const Grid &grid = m_document.surface().grid();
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
    moveTo(nearestCell(m_document.surface().grid(), before));
    typeAtCursor(Ink{m_kit.layer});
}

void Easel::typeAtCursor(Ink ink)
{
    Stroke stroke{m_kit, {cursor()}};
    stroke.kit.tool = Tool::Type;
    stroke.kit.tile = ink.tile;
    m_document.editSurface(stroke.name(), stroke.appliedTo(m_document.surface()));
}

Level Easel::surface() const
{
    return m_gesture ? m_gesture->surface() : m_document.surface();
}

Level Easel::preview() const
{
    if (m_gesture || !toolKind(m_kit.tool).cells || m_pointer != cursor())
        return surface();
    return Stroke{m_kit, {m_pointer}}.appliedTo(m_document.surface());
}

QRect Easel::selectedArea() const
{
    return m_gesture ? m_gesture->selectedArea() : m_selection.area();
}

QRect Easel::strokeArea() const
{
    return m_gesture ? m_gesture->span() : QRect();
}

} // namespace editor
