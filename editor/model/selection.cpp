#include "editor/model/selection.h"

#include "editor/model/object_edits.h"
#include "editor/model/shapes.h"

namespace editor {
namespace {

QPoint offsetWithin(const Grid &grid, const QRect &area, QPoint offset)
{
    return {std::clamp(offset.x(), -area.left(), grid.columns - 1 - area.right()),
            std::clamp(offset.y(), -area.top(), grid.rows - 1 - area.bottom())};
}

} // namespace

Selection::Selection(Document &document) : m_document(document)
{
    connect(&document, &Document::surfaceSwitched, this, [this] { m_area = {}; });
    connect(&document, &Document::changed, this, [this] { select(m_area); });
}

QRect Selection::areaOrAll() const
{
    return m_area.isEmpty() ? areaOf(m_document.surface().grid()) : m_area;
}

void Selection::select(const QRect &area)
{
    m_area = area & areaOf(m_document.surface().grid());
    m_floating.reset();
    Q_EMIT changed();
}

QPoint Selection::allowedOffset(QPoint offset) const
{
    return offsetWithin(m_document.surface().grid(), m_area, offset);
}

Level Selection::movedBy(QPoint offset) const
{
    const Floating floating = lifted(offset);
    return laidOn(floating.beneath, floating.piece, floating.corner).level;
}

void Selection::move(QPoint offset)
{
    if (!m_area.isEmpty())
        place(tr("Move selection"), lifted(offset));
}

void Selection::shift(const QString &step, QPoint offset)
{
    if (!m_area.isEmpty())
        move(offset);
    else if (const Fitted fitted = shifted(m_document.surface(), offset); m_document.mayCut(fitted.cut))
        m_document.editSurface(step, fitted.level);
}

void Selection::flip(Qt::Orientation direction)
{
    const QString step = direction == Qt::Horizontal ? tr("Flip left to right") : tr("Flip top to bottom");
    const bool swapsShifts =
        direction == Qt::Vertical && m_document.surface().grid().stagger && areaOrAll().height() % 2 == 0;
    const bool whole = m_area.isEmpty();
    if (!m_floating && !swapsShifts) {
        Level level = flipped(m_document.surface(), areaOrAll(), direction);
        if (whole)
            flipObjects(level, direction);
        m_document.editSurface(step, level);
        return;
    }
    Floating floating = lifted();
    floating.piece = floating.piece.flipped(direction);
    if (whole)
        flipObjects(floating.beneath, direction);
    place(step, floating);
    if (whole)
        select({});
}

void Selection::paste(const Piece &piece, QPoint corner)
{
    Level beneath = m_document.surface();
    Grid grid = beneath.grid();
    grid.columns = std::max(grid.columns, piece.tiles.grid().columns);
    grid.rows = std::max(grid.rows, piece.tiles.grid().rows);
    beneath.setGrid(grid);
    place(tr("Paste"), {beneath, piece, offsetWithin(grid, areaOf(piece.tiles.grid()), corner)});
}

Selection::Floating Selection::lifted(QPoint offset) const
{
    const Level &level = m_document.surface();
    const QRect area = areaOrAll();
    Floating floating =
        m_floating ? *m_floating : Floating{erased(level, area, Layer::Bricks), Piece::of(level, area), area.topLeft()};
    floating.corner +=
        offsetWithin(floating.beneath.grid(), areaOf(floating.piece.tiles.grid()).translated(floating.corner), offset);
    return floating;
}

void Selection::place(const QString &step, const Floating &floating)
{
    const Fitted fitted = laidOn(floating.beneath, floating.piece, floating.corner);
    if (!m_document.mayCut(fitted.cut)) {
        Q_EMIT changed();
        return;
    }
    m_document.editSurface(step, fitted.level);
    select(fitted.area);
    m_floating = floating;
}

} // namespace editor
