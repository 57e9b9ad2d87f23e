#pragma once

#include "editor/model/ink.h"

#include <span>

namespace editor {

/// In the order of the table in tools.cpp.
enum class Tool { Brush, Eraser, Line, Rectangle, Ellipse, Fill, Picker, Select, Type, Arrange };

/// All that the designer has chosen to paint with.
struct Kit {
    Tool tool = Tool::Brush;
    Layer layer = Layer::Bricks;
    Tile tile{Brick::Red, Drop::Wide, TileMark::Target}; ///< The choice on each layer.
    bool filledShapes = true;
    bool mirrorLeftRight = false;
    bool mirrorTopBottom = false;
    bool colourMarks = false;

    bool operator==(const Kit &) const = default;

    Ink ink() const { return Ink::of(layer, tile); }
};

/// One press, drag and release.
struct Stroke {
    Kit kit;
    QList<Cell> points; ///< Never empty. They may lie outside the grid.
    bool erases = false;

    Ink ink() const { return erases || kit.tool == Tool::Eraser ? Ink{kit.layer} : kit.ink(); }
    /// For the history, such as "Line: Red".
    QString name() const;
    Level appliedTo(Level level) const;
};

struct ToolKind {
    Tool id;
    Qt::Key shortcut;
    bool hasTwoEnds; ///< By keyboard it takes one Space to start and one to finish.
    /// The cells that a stroke paints. Null for a tool that does not paint by strokes.
    QList<Cell> (*cells)(const Level &level, const Stroke &stroke);
    const char *glyph;
    const char *sourceName;
    const char *sourceHint;

    QString name() const;
    QString hint() const;
};

std::span<const ToolKind> toolKinds();
const ToolKind &toolKind(Tool tool);

} // namespace editor
