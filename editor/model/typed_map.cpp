#include "editor/model/typed_map.h"

namespace editor {

QString mapOf(const Level &level, Layer layer)
{
    return layer == Layer::Bricks ? brickMap(level) : dropMap(level);
}

Level withEdits(Level mended, Layer layer, const Level &edited, const QString &mapBeforeEdits)
{
    const QStringList before = mapBeforeEdits.split('|');
    edited.grid().forEachCell([&](Cell cell) {
        const Ink ink = Ink::of(layer, edited.at(cell));
        const QString was = before.value(cell.row).mid(cell.column, 1);
        if (was.isEmpty() ? ink.isBlank() : was == ink.symbol())
            return;
        const Grid &grid = mended.grid();
        if (!grid.contains(cell) && !ink.isBlank())
            mended.setGrid(
                {std::max(grid.columns, edited.grid().columns), std::max(grid.rows, cell.row + 1), grid.stagger});
        ink.paint(mended, cell);
    });
    return mended;
}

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
