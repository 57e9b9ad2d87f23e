#pragma once

#include "core/level/brick_map.h"
#include "editor/model/ink.h"

namespace editor {

/// What a designer has typed as one layer's map, in their own spelling.
struct TypedMap {
    QString text;
    /// False if it held a mistake, so that the level does not show it. Such text stays until it is mended or
    /// discarded; any other gives way to the next edit.
    bool applied = true;

    bool operator==(const TypedMap &) const = default;

    bool waits() const { return !applied && !text.trimmed().isEmpty(); }
};

/// One level's, by Layer.
using TypedMaps = std::array<std::optional<TypedMap>, 2>;

/// Typed text that waits to be mended, and where it belongs.
struct WaitingText {
    int level = 0;
    Layer layer = Layer::Bricks;
    QString text;

    bool operator==(const WaitingText &) const = default;
};

/// The level with one layer taken from a map. It keeps its names, and the drops whose bricks remain.
Result<Level, MapFailure> withMap(Level level, Layer layer, const SplitMap &map);

} // namespace editor
