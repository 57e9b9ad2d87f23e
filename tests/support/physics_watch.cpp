#include "tests/support/physics_watch.h"

namespace {

constexpr double tolerance = 1e-5;

bool isInBrick(const Board &board, Vec centre, double radius)
{
    const Layout &layout = board.layout();
    const int lastRow = std::min(board.grid().rows - 1, layout.cellAt(centre + Vec{0, radius}).row);
    for (int row = lastRow; row >= 0 && layout.box({0, row}).bottom > centre.y - radius; --row) {
        const int middle = layout.cellAt({centre.x, layout.box({0, row}).centre().y}).column;
        for (const Cell cell : {Cell{middle - 1, row}, Cell{middle, row}, Cell{middle + 1, row}}) {
            if (board.grid().contains(cell) && board[board.grid().index(cell)].brick != Brick::None &&
                layout.box(cell).overlaps(centre, radius))
                return true;
        }
    }
    return false;
}

bool isInObject(const Stage &stage, std::size_t index, Vec centre, double radius)
{
    const Object &object = stage.script->object(index);
    if (object.part == Part::Bumper || object.part == Part::Core)
        return length(centre) < object.size / 2 + radius;
    const Board &board = stage.boards[index];
    for (int square = 0; square < int(board.squares().size()); ++square) {
        if (board[square].brick != Brick::None && board.box(square).overlaps(centre, radius))
            return true;
    }
    return false;
}

bool isInField(const Game &game, Vec centre, double radius)
{
    // A ball may be on its way out at an open side.
    const double open = radius + 2 * tolerance;
    const bool duel = game.mode().versus;
    const double side = duel ? -open : radius;
    return centre.x >= side && centre.x <= field::width - side && centre.y >= radius &&
           centre.y <= field::height - (duel ? radius : -open);
}

} // namespace

const char *PhysicsWatch::fault(const Game &game)
{
    if (m_level != game.player().level) {
        m_level = game.player().level;
        m_reach = findReach(game.level());
    }
    for (const Paddle &paddle : game.paddles) {
        if (paddle.position < paddle.length / 2 || paddle.position > paddle.trackLength() - paddle.length / 2)
            return "a paddle is in a wall";
    }
    for (const Ball &ball : game.rally.balls) {
        if (const char *found = faultOf(game, ball))
            return found;
    }
    return nullptr;
}

const char *PhysicsWatch::faultOf(const Game &game, const Ball &ball) const
{
    const Board &board = game.board();
    const double radius = board.ballRadius() - tolerance;
    if (!isInField(game, ball.position, radius))
        return "a ball is outside the field";
    if (!(std::abs(dot(ball.direction, ball.direction) - 1) < tolerance))
        return "a ball's direction is not of length 1";
    if (isInBrick(board, ball.position, radius))
        return "a ball is in a brick";
    const Stage &stage = game.stage();
    for (std::size_t i = 0; i < stage.actors.size(); ++i) {
        if (stage.actors[i].present && isInObject(stage, i, stage.poses[i].toOwn(ball.position), radius))
            return "a ball is in an object";
    }
    for (const Paddle &paddle : game.paddles) {
        if (paddle.box().overlaps(ball.position, radius) && !game.paddleVanished())
            return "a ball is in a paddle";
    }
    if (game.mode().versus)
        return nullptr;
    if (std::abs(ball.direction.y) < game.rules().leastSteepness - tolerance && !game.rally.pulling)
        return "a ball flies too flat";
    if (game.level().has(Part::Portal)) // One that grazes a wall takes balls from both of its sides.
        return nullptr;
    const Grid &grid = game.level().grid();
    if (const Cell cell = board.layout().cellAt(ball.position);
        grid.contains(cell) && m_reach[grid.index(cell)] == Reach::WalledIn)
        return "a ball has passed a wall";
    return nullptr;
}
