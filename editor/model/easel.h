#pragma once

#include "editor/model/selection.h"
#include "editor/model/tools.h"

namespace editor {

/// Turns presses and moves, from the mouse or the keys, into steps of the document.
/// A stroke reaches the document when it is released; until then it can be cancelled without a trace.
class Easel : public QObject
{
    Q_OBJECT

public:
    explicit Easel(Document &document);

    Document &document() const { return m_document; }
    Selection &selection() { return m_selection; }

    const Kit &kit() const { return m_kit; }
    void setKit(const Kit &kit);
    void chooseTool(Tool tool);
    void chooseLayer(Layer layer);
    /// Also takes up the last tool that paints, unless the designer is typing.
    void chooseInk(Ink ink);

    /// Always a cell of the grid.
    Cell cursor() const;
    /// Extends the stroke, if there is one. The cell may lie outside the grid.
    void moveTo(Cell cell);

    enum class Press { Paint, Erase, JoinToLast };
    void press(Press how = Press::Paint);
    void release();
    bool isStroking() const { return m_stroke.has_value(); }
    /// Backs out of the stroke, else the selection, else typing. False if there was none of them.
    bool cancel();
    /// Takes back the stroke that is under way, or else the last step.
    void undo();

    void pick();
    /// Paints the cell at the cursor, and moves on to the next.
    void type(Ink ink);
    void backspace();

    /// The level with the stroke so far.
    Level level() const;
    /// The level as a click here would leave it.
    Level preview() const;
    /// The selection, or where the stroke so far would put it.
    QRect selectedArea() const;
    /// The cells that a stroke with two ends spans; else empty.
    QRect strokeArea() const;

Q_SIGNALS:
    void kitChanged();
    /// Anything that the canvas shows.
    void changed();

private:
    enum class Drag { Paints, Selects, Moves };

    QPoint dragOffset() const;
    void typeAtCursor(Ink ink);

    Document &m_document;
    Selection m_selection;
    Kit m_kit;
    Tool m_lastPaintingTool = Tool::Brush;
    Cell m_pointer;
    std::optional<Cell> m_lastPainted;
    std::optional<Stroke> m_stroke;
    Drag m_drag = Drag::Paints;
};

} // namespace editor
