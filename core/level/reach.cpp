#include "core/level/reach.h"

#include "core/level/choreography.h"

namespace {

using Jumps = QList<std::pair<Vec, Vec>>;

/// From where to where the portals lead. One that moves is looked at all along its round.
Jumps jumpsOf(const QList<Object> &objects)
{
    Jumps jumps;
    if (std::ranges::count(objects, Part::Portal, &Object::part) == 0)
        return jumps;
    const Choreography dance(objects);
    const double round = std::ranges::max(objects, {}, &Object::seconds).seconds;
    constexpr int looks = 64;
    std::vector<Pose> poses;
    for (int look = 0; look < (dance.moves() ? looks : 1); ++look) {
        dance.place({{round * look / looks}}, poses);
        for (int i = 0; i < objects.size(); ++i) {
            if (objects[i].part == Part::Portal && (look == 0 || dance[i].topSpeed > 0))
                jumps << std::pair(poses[i].at, objects[i].to) << std::pair(objects[i].to, poses[i].at);
        }
    }
    return jumps;
}

/// Marks as `grade` every cell that can be entered from below through cells that `passes`.
template <typename Passes>
void flood(const Grid &grid, std::span<const Brick> bricks, Passes passes, Reach grade, const Jumps &jumps,
           std::vector<Reach> &reach)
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
    const auto enterByPortals = [&] {
        for (const auto &[from, to] : jumps) {
            if (const Cell exit = Layout::onField(grid).cellAt(to);
                reachAt(grid, reach, from) <= grade && grid.contains(exit))
                enter(exit);
        }
        return !frontier.empty();
    };
    while (!frontier.empty() || enterByPortals()) {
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

std::vector<Reach> findReach(const Grid &grid, std::span<const Brick> bricks, const QList<Object> &objects)
{
    std::vector<Reach> reach(bricks.size(), Reach::WalledIn);
    const auto notWall = [](const BrickKind &kind) { return kind.trait != BrickTrait::Wall; };
    const auto breakable = [&](const BrickKind &kind) { return notWall(kind) && !kind.isSteel(); };
    const Jumps jumps = jumpsOf(objects);
    flood(grid, bricks, notWall, Reach::BehindSteel, jumps, reach);
    flood(grid, bricks, breakable, Reach::Open, jumps, reach);
    return reach;
}

std::vector<Reach> findReach(const Level &level)
{
    const Grid &grid = level.grid();
    std::vector<Brick> bricks(grid.size());
    grid.forEachCell([&](Cell cell) { bricks[grid.index(cell)] = level.at(cell).brick; });
    return findReach(grid, bricks, level.objects);
}

std::vector<Reach> findReachFromAllSides(const TileMap &tiles)
{
    // Two spare rows on top keep the shifted rows the same.
    const Grid &grid = tiles.grid();
    const Grid roomy{grid.columns + 2, grid.rows + 3, grid.stagger};
    const auto inRoomy = [&](Cell cell) { return roomy.index({cell.column + 1, cell.row + 2}); };
    std::vector<Brick> bricks(roomy.size());
    grid.forEachCell([&](Cell cell) { bricks[inRoomy(cell)] = tiles.at(cell).brick; });
    const std::vector<Reach> found = findReach(roomy, bricks);
    std::vector<Reach> reach(grid.size());
    grid.forEachCell([&](Cell cell) { reach[grid.index(cell)] = found[inRoomy(cell)]; });
    return reach;
}

Reach reachAt(const Grid &grid, const std::vector<Reach> &reach, Vec place)
{
    if (!Box{0, 0, field::width, field::height}.contains(place))
        return Reach::WalledIn;
    const Cell cell = Layout::onField(grid).cellAt(place);
    return grid.contains(cell) ? reach[grid.index(cell)] : Reach::Open;
}
