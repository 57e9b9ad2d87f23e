#pragma once

#include "editor/model/easel.h"

class QMimeData;

// The clipboard's text is a brick map, so a level can travel through a chat message. Drops, stagger and names go
// beside it as JSON, which only the editor reads.
namespace editor {

struct Clipping {
    Pack pack;
    QStringList warnings;
    std::optional<int> lean; ///< If it is a Piece, not a whole level.
};

/// `data` may be null.
Result<Clipping> readClipping(const QMimeData *data);

/// The selection, or else the whole level.
void copy(Easel &easel);
void cut(Easel &easel);
/// At the cursor, as a floating selection. A whole level pasted into an empty one takes its place, grid and all.
Status paste(Easel &easel, const Clipping &clipping);
Status pasteAsLevels(Easel &easel, const Clipping &clipping);

} // namespace editor
