#include "editor/model/area_edits.h"

#include "editor/model/shapes.h"

namespace editor {
namespace {

/// Each cell of the area takes the tile of the cell that `sourceOf` names, if there is such a cell.
template <typename Source>
Level rearranged(const Level &level, const QRect &area, Source sourceOf)
{
    Level result = level;
    for (const Cell cell : rectangleCells(area, true)) {
        if (level.grid().contains(cell) && level.grid().contains(sourceOf(cell)))
            result.set(cell, level.at(sourceOf(cell)));
    }
    return result;
}

} // namespace

Level flipped(const Level &level, const QRect &area, Qt::Orientation direction)
{
    return rearranged(level, area, [&](Cell cell) { return mirroredCell(level.grid(), area, cell, direction); });
}

Level shifted(const Level &level, const QRect &area, QPoint step)
{
    const auto wrapped = [](int value, int first, int count) { return first + (value - first + count) % count; };
    return rearranged(level, area, [&](Cell cell) {
        do {
            cell = {wrapped(cell.column - step.x(), area.left(), area.width()),
                    wrapped(cell.row - step.y(), area.top(), area.height())};
        } while (!level.grid().contains(cell));
        return cell;
    });
}

Level replaced(Level level, const QRect &area, Ink from, Ink to)
{
    for (const Cell cell : rectangleCells(area, true)) {
        if (Ink::of(from.layer, level.at(cell)) == from)
            to.paint(level, cell);
    }
    return level;
}

Level erased(Level level, const QRect &area, Layer layer)
{
    for (const Cell cell : rectangleCells(area, true))
        Ink{layer}.paint(level, cell);
    return level;
}

Level withStagger(Level level, bool stagger)
{
    const Level before = level;
    level.setGrid({level.grid().columns, level.grid().rows, stagger});
    return stamped(withRoomFor(level, before, {}), before, {});
}

Level withRoomFor(Level level, const Level &piece, QPoint corner)
{
    Grid grid = level.grid();
    bool overhangs = false;
    piece.grid().forEachCell([&](Cell cell) {
        overhangs = overhangs ||
                    (piece.at(cell) != Tile{} && !grid.contains({corner.x() + cell.column, corner.y() + cell.row}));
    });
    grid.columns = std::min(maxGridSide, grid.columns + int(overhangs));
    level.setGrid(grid);
    return level;
}

Level pieceOf(const Level &level, const QRect &area)
{
    Level piece({area.width(), area.height()});
    piece.grid().forEachCell(
        [&](Cell cell) { piece.set(cell, level.at({area.left() + cell.column, area.top() + cell.row})); });
    return piece;
}

Level stamped(Level level, const Level &piece, QPoint corner)
{
    piece.grid().forEachCell([&](Cell cell) {
        const Cell to{corner.x() + cell.column, corner.y() + cell.row};
        if (const Tile tile = piece.at(cell); tile != Tile{})
            level.set(to, {tile.brick == Brick::None ? level.at(to).brick : tile.brick, tile.drop});
    });
    return level;
}

} // namespace editor
