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
    /// The layer's map before it was first edited in another way while this text waited; else empty.
    QString mapBeforeEdits;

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
    QString mapBeforeEdits;

    bool operator==(const WaitingText &) const = default;
};

QString mapOf(const Level &level, Layer layer);

/// `mended`, with the cells in which `edited` differs from the map that it had before.
Level withEdits(Level mended, Layer layer, const Level &edited, const QString &mapBeforeEdits);

/// The level with one layer taken from a map. It keeps its names, and the drops whose bricks remain.
Result<Level, MapFailure> withMap(Level level, Layer layer, const SplitMap &map);

} // namespace editor
