#pragma once

#include "editor/model/easel.h"

// The clipboard's text is a brick map, so a level can travel through a chat message. Drops, stagger and names go
// beside it as JSON, which only the editor reads.
namespace editor {

/// The selection, or else the whole level.
void copy(Easel &easel);
void cut(Easel &easel);
/// At the cursor, as a floating selection. A whole level pasted into an empty one takes its place, grid and all.
Status paste(Easel &easel);
Status pasteAsLevels(Document &document);

} // namespace editor
