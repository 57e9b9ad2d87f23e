#pragma once

#include "editor/model/ink.h"

#include <QRect>

// Changes to a rectangle of cells. Drops travel with their bricks.
namespace editor {

/// A cell whose counterpart is missing from a shifted row stays where it is.
Level flipped(const Level &level, const QRect &area, Qt::Orientation direction);
/// By one cell along one axis. What leaves on one side comes back on the other.
Level shifted(const Level &level, const QRect &area, QPoint step);
Level replaced(Level level, const QRect &area, Ink from, Ink to);
Level erased(Level level, const QRect &area, Layer layer);

/// With shifted rows or without. The grid widens, if it can, rather than cut the last tile of a row.
Level withStagger(Level level, bool stagger);
/// A staggered grid widens, if it can, where the piece would hang over the end of a shifted row.
Level withRoomFor(Level level, const Level &piece, QPoint corner);

/// The area as a small level of its own.
Level pieceOf(const Level &level, const QRect &area);
/// The level shows through the piece's empty cells.
Level stamped(Level level, const Level &piece, QPoint corner);

} // namespace editor
