#pragma once

#include "editor/model/ink.h"

#include <QIcon>

namespace editor {

/// A glyph (see core/art/glyph.h) in the text colour of whatever palette is in use when it is drawn.
QIcon glyphIcon(const char *glyph);

/// The brick or capsule in the game's own art.
QIcon objectIcon(const Object &object);
QIcon inkIcon(Ink ink);
constexpr QSize inkIconSize(34, 18);

} // namespace editor
