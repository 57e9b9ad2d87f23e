#include "editor/model/selection.h"

#include "editor/model/area_edits.h"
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
    connect(&document, &Document::levelSwitched, this, [this] { m_area = {}; });
    connect(&document, &Document::changed, this, [this] { select(m_area); });
}

QRect Selection::areaOrAll() const
{
    return m_area.isEmpty() ? areaOf(m_document.level().grid()) : m_area;
}

void Selection::select(const QRect &area)
{
    m_area = area & areaOf(m_document.level().grid());
    m_floating.reset();
    Q_EMIT changed();
}

QPoint Selection::allowedOffset(QPoint offset) const
{
    return offsetWithin(m_document.level().grid(), m_area, offset);
}

Level Selection::movedBy(QPoint offset) const
{
    const Floating floating = lifted();
    return stamped(floating.beneath, floating.piece, m_area.topLeft() + allowedOffset(offset));
}

void Selection::move(QPoint offset)
{
    if (!m_area.isEmpty())
        place(tr("Move selection"), lifted(), m_area.topLeft() + allowedOffset(offset));
}

void Selection::flip(Qt::Orientation direction)
{
    const QString step = direction == Qt::Horizontal ? tr("Flip left to right") : tr("Flip top to bottom");
    if (m_floating) {
        const Level &piece = m_floating->piece;
        place(step, Floating{m_floating->beneath, flipped(piece, areaOf(piece.grid()), direction)}, m_area.topLeft());
    } else {
        m_document.editLevel(step, flipped(m_document.level(), areaOrAll(), direction));
    }
}

void Selection::paste(const Level &piece, QPoint corner)
{
    Level beneath = m_document.level();
    Grid grid = beneath.grid();
    grid.columns = std::max(grid.columns, piece.grid().columns);
    grid.rows = std::max(grid.rows, piece.grid().rows);
    beneath.setGrid(grid);
    place(tr("Paste"), {beneath, piece}, offsetWithin(grid, areaOf(piece.grid()), corner));
}

Selection::Floating Selection::lifted() const
{
    if (m_floating)
        return *m_floating;
    return {erased(m_document.level(), m_area, Layer::Bricks), pieceOf(m_document.level(), m_area)};
}

void Selection::place(const QString &step, const Floating &floating, QPoint corner)
{
    m_document.editLevel(step, stamped(withRoomFor(floating.beneath, floating.piece, corner), floating.piece, corner));
    select(areaOf(floating.piece.grid()).translated(corner));
    m_floating = floating;
}

} // namespace editor
