#pragma once

#include "editor/model/ink.h"

#include <QRect>

// Changes to a rectangle of cells. Drops and marks travel with their bricks.
namespace editor {

/// A level after an edit that may have needed more room. A grid widens rather than lose a tile, up to its limit.
struct Fitted {
    Level level;
    int cut = 0; ///< How many tiles fell past that limit.
    QRect area;  ///< Where the piece lies.
};

/// Cells that were lifted from a level.
struct Piece {
    Level tiles;
    /// Where its second, fourth... rows lay beside its first, in half cells: 1, -1, or 0 on a plain grid.
    int lean = 0;

    static Piece of(const Level &level, const QRect &area);
    static Piece of(const Level &level);
    Piece flipped(Qt::Orientation direction) const;
};

/// The level shows through the piece's empty cells. On a staggered grid the piece keeps its shape in any row.
Fitted laidOn(Level level, const Piece &piece, QPoint corner);

/// In place. Top to bottom, that keeps the shape only if the first and last row are shifted alike.
Level flipped(const Level &level, const QRect &area, Qt::Orientation direction);
/// The whole level, by one cell along one axis. What leaves on one side comes back on the other.
Fitted shifted(const Level &level, QPoint step);
/// With shifted rows or without.
Fitted withStagger(const Level &level, bool stagger);

Level replaced(Level level, const QRect &area, Ink from, Ink to);
Level erased(Level level, const QRect &area, Layer layer);

} // namespace editor
