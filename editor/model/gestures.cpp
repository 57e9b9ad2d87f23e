#include "editor/model/gestures.h"

#include "editor/model/shapes.h"

namespace editor {
namespace {

class Painting : public Gesture
{
public:
    using Gesture::Gesture;

    Level surface() const override { return stroke.appliedTo(m_document.surface()); }
    void finish() override { m_document.editSurface(stroke.name(), surface()); }
};

class Selecting : public Gesture
{
public:
    using Gesture::Gesture;

    QRect selectedArea() const override { return span(); }
    void finish() override { m_selection.select(span()); }
};

class Moving : public Gesture
{
public:
    using Gesture::Gesture;

    Level surface() const override { return m_selection.movedBy(offset()); }
    QRect selectedArea() const override { return m_selection.area().translated(m_selection.allowedOffset(offset())); }
    QRect span() const override { return {}; }
    void finish() override { m_selection.move(offset()); }

private:
    QPoint offset() const
    {
        return {stroke.points.last().column - stroke.points.first().column,
                stroke.points.last().row - stroke.points.first().row};
    }
};

} // namespace

std::unique_ptr<Gesture> Gesture::begin(const Stroke &stroke, Document &document, Selection &selection)
{
    const bool selects = !stroke.erases && stroke.kit.tool == Tool::Select;
    if (selects && selection.area().contains(stroke.points.first().column, stroke.points.first().row))
        return std::make_unique<Moving>(stroke, document, selection);
    selection.select({});
    if (selects)
        return std::make_unique<Selecting>(stroke, document, selection);
    return std::make_unique<Painting>(stroke, document, selection);
}

QRect Gesture::span() const
{
    if (!toolKind(stroke.kit.tool).hasTwoEnds)
        return {};
    return areaBetween(stroke.points.first(), stroke.points.last()) & areaOf(m_document.surface().grid());
}

} // namespace editor
