#pragma once

#include "editor/model/document.h"

class QLayout;
class QWidget;

// Each field changes the document as it is typed into, and follows undo.
namespace editor {

/// The object name of the field in the level's form.
constexpr auto levelNameField = "levelName";

/// The name, author, world, grid and drops of the level on show.
QWidget *newLevelForm(Document &document);
/// The pack's name and author.
QWidget *newPackForm(Document &document);
/// The columns and rows of the level, or of the group that is being painted.
QLayout *newSizeFields(Document &document, bool ofGroup);

} // namespace editor
