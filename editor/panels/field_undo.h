#pragma once

#include "editor/model/document.h"

class QWidget;

namespace editor {

/// Leaves the undo and redo keys to the document, and makes each visit to the field one step of it.
void shareUndo(QWidget *field, Document &document);

} // namespace editor
