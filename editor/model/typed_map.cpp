#include "editor/model/typed_map.h"

namespace editor {

Result<Level, MapFailure> withMap(Level level, Layer layer, const SplitMap &map)
{
    if (layer == Layer::Drops) {
        Result<Level, MapFailure> typed = withDropMap(level, map);
        if (typed && dropMap(*typed) == dropMap(level)) // Random drops stay on until one is placed.
            return level;
        return typed;
    }
    const auto bricks = parseBrickMap(map, level.grid().stagger);
    if (!bricks)
        return bricks.failure();
    level.setGrid(bricks->grid());
    level.grid().forEachCell([&](Cell cell) {
        if (bricks->at(cell).brick != level.at(cell).brick)
            Ink::of(Layer::Bricks, bricks->at(cell)).paint(level, cell);
    });
    return level;
}

} // namespace editor
