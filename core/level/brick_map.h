#pragma once

#include "core/level/level.h"
#include "core/level/map_text.h"

/// What splitMap gave. The readers below pass its failure on.
using SplitMap = Result<MapRows, MapFailure>;

/// A full shifted row widens a staggered grid: no brick is lost.
Result<Level, MapFailure> parseBrickMap(const SplitMap &map, bool stagger = false);
/// The level with its drops replaced by those of `map`.
Result<Level, MapFailure> withDropMap(Level level, const SplitMap &map);
/// The same for its marks.
Result<Level, MapFailure> withMarkMap(Level level, const SplitMap &map);

// For a caller that has no use for the warnings.
inline Result<Level, MapFailure> parseBrickMap(QStringView map, bool stagger = false)
{
    return parseBrickMap(splitMap(map), stagger);
}
inline Result<Level, MapFailure> withDropMap(Level level, QStringView map)
{
    return withDropMap(std::move(level), splitMap(map));
}

/// The one written form: bars, capitals and dots.
QString brickMap(const TileMap &tiles);
QString dropMap(const TileMap &tiles);
QString markMap(const TileMap &tiles);
