#pragma once

#include "editor/model/document.h"

class QWidget;

// Each field changes the document as it is typed into, and follows undo.
namespace editor {

/// The name, author, world, grid and drops of the level on show.
QWidget *newLevelForm(Document &document);
/// The pack's name and author.
QWidget *newPackForm(Document &document);

} // namespace editor
