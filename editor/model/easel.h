#pragma once

#include "editor/model/arranger.h"
#include "editor/model/gestures.h"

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
    Arranger &arranger() { return m_arranger; }
    const Arranger &arranger() const { return m_arranger; }
    bool isArranging() const { return m_kit.tool == Tool::Arrange; }
    /// Turns the cell tools on the chosen group, if that is one. The tool for objects leads out again.
    void paintInside();
    void groupSelection();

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
    bool isStroking() const { return m_gesture || m_arranger.isDragging(); }
    /// Backs out of the stroke, else the selection, else typing, else a group. False if there was none of them.
    bool cancel();
    /// Takes back the stroke that is under way, or else the last step.
    void undo();

    void pick();
    /// Paints the cell at the cursor, and moves on to the next.
    void type(Ink ink);
    void backspace();

    /// The cells with the stroke so far.
    Level surface() const;
    /// The cells as a click here would leave them.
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
    void typeAtCursor(Ink ink);

    Document &m_document;
    Arranger m_arranger; ///< First, so that its choice is valid by the time that anything hears of a change.
    Selection m_selection;
    Kit m_kit;
    Tool m_lastPaintingTool = Tool::Brush;
    Cell m_pointer;
    std::optional<Cell> m_lastPainted;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace editor
