#include "core/level/reach.h"

namespace {

/// Marks as `grade` every cell that can be entered from below through cells that `passes`.
template <typename Passes>
void flood(const Grid &grid, std::span<const Brick> bricks, Passes passes, Reach grade, std::vector<Reach> &reach)
{
    std::vector<Cell> frontier;
    const auto enter = [&](Cell cell) {
        const int index = grid.index(cell);
        if (reach[index] != grade && passes(kindOf(bricks[index]))) {
            reach[index] = grade;
            frontier.push_back(cell);
        }
    };
    // Each end of a shifted row is an open half cell, which joins the cells above and below it.
    const auto enterHalfCell = [&](int side, int row) {
        const int edge = side == 0 ? 0 : grid.columns - 1;
        for (const Cell cell : {Cell{edge, row - 1}, Cell{edge, row + 1}, Cell{edge - side, row}}) {
            if (grid.contains(cell))
                enter(cell);
        }
    };

    const int lastRow = grid.rows - 1;
    for (int column = 0; column < grid.rowLength(lastRow); ++column)
        enter({column, lastRow});
    for (int side = 0; side < 2 && grid.isShifted(lastRow); ++side)
        enterHalfCell(side, lastRow);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        grid.forEachNeighbour(cell, Grid::Touching::ByEdge, enter);
        for (int side = 0; side < 2 && grid.stagger; ++side) {
            if (cell.column != side * (grid.rowLength(cell.row) - 1))
                continue;
            for (int row = std::max(0, cell.row - 1); row <= std::min(lastRow, cell.row + 1); ++row) {
                if (grid.isShifted(row))
                    enterHalfCell(side, row);
            }
        }
    }
}

} // namespace

std::vector<Reach> findReach(const Grid &grid, std::span<const Brick> bricks)
{
    std::vector<Reach> reach(bricks.size(), Reach::WalledIn);
    const auto notWall = [](const BrickKind &kind) { return kind.trait != BrickTrait::Wall; };
    const auto breakable = [&](const BrickKind &kind) { return notWall(kind) && !kind.isSteel(); };
    flood(grid, bricks, notWall, Reach::BehindSteel, reach);
    flood(grid, bricks, breakable, Reach::Open, reach);
    return reach;
}

std::vector<Reach> findReach(const Level &level)
{
    const Grid &grid = level.grid();
    std::vector<Brick> bricks(grid.size());
    grid.forEachCell([&](Cell cell) { bricks[grid.index(cell)] = level.at(cell).brick; });
    return findReach(grid, bricks);
}
