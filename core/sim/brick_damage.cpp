#include "core/sim/brick_damage.h"

#include "core/sim/classic_rules.h"
#include "core/sim/power_ups.h"
#include "core/sim/scoring.h"
#include "core/sim/stage_rules.h"

namespace {

void stopHealing(Game &game, int brick)
{
    if (kindOf(game.square(brick).brick).trait == BrickTrait::Heals)
        std::erase_if(game.boardWith(brick).heals,
                      [&](const Timer &timer) { return timer.square == Stage::squareOf(brick); });
}

template <typename Visit>
void forEachBrickAround(const Game &game, int brick, Visit visit)
{
    const Grid &grid = game.boardWith(brick).grid();
    const int square = Stage::squareOf(brick);
    grid.forEachNeighbour(grid.cell(square), Grid::Touching::ByEdgeOrCorner,
                          [&](Cell cell) { visit(brick - square + grid.index(cell)); });
}

bool isBallIn(const Game &game, int brick)
{
    const Box box = game.boardWith(brick).box(Stage::squareOf(brick));
    const Pose pose = game.poseWith(brick);
    return std::ranges::any_of(game.rally.balls, [&](const Ball &ball) {
        return box.overlaps(pose.toOwn(ball.position), game.board().ballRadius());
    });
}

void growAround(Game &game, int centre)
{
    const std::vector<Brick> &colours = game.rules().grownBricks;
    forEachBrickAround(game, centre, [&](int brick) {
        if (game.square(brick).brick == Brick::None && !isBallIn(game, brick))
            layBrick(game, brick, colours[game.random.below(int(colours.size()))]);
    });
}

/// Gives the points paid.
int reward(Game &game, int brick, Square broken)
{
    const Rules &rules = game.rules();
    if (!rules.bricksScore)
        return 0;
    ++game.player().bricksBroken;
    if (rules.milestones)
        reachMilestones(game, broken.brick, game.board().grid().cell(Stage::squareOf(brick)).row);
    if (rules.capsules) {
        noteProgress(game);
        const bool gold = broken.drop == Drop::None && game.running(Drop::GoldRain);
        releaseCapsule(game, gold ? Drop::Points1000 : broken.drop, game.centreOf(brick));
    }
    noteHit(game);
    return payPoints(game, rules.of(broken.brick).points * game.multiplier());
}

/// Beyond its own board, a blast reaches about as far as its neighbours lie.
void blast(Game &game, int centre)
{
    const auto destroy = [&](int brick) {
        if (kindOf(game.square(brick).brick).required())
            breakBrick(game, brick);
    };
    const Vec at = game.centreOf(centre);
    game.events.push_back({Event::Kind::Blast, at});
    forEachBrickAround(game, centre, destroy);
    if (game.stage().actors.empty())
        return;
    constexpr double radius = 28;
    game.forEachBoard([&](const Board &board, int first) {
        const Vec own = game.poseWith(first).toOwn(at);
        if (first == centre - Stage::squareOf(centre) || !board.overlaps(own, radius))
            return;
        for (int square = 0; square < board.grid().size(); ++square) {
            if (board.box(square).overlaps(own, radius))
                destroy(first + square);
        }
    });
    blastStage(game, at, radius);
}

template <typename Act>
void runDue(std::vector<Timer> &timers, int clock, Act act)
{
    const auto firstLater = std::ranges::find_if(timers, [&](const Timer &timer) { return timer.due > clock; });
    if (firstLater == timers.begin())
        return;
    const std::vector<Timer> due(timers.begin(), firstLater); // Acting adds timers.
    timers.erase(timers.begin(), firstLater);
    for (const Timer &timer : due)
        act(timer.square);
}

} // namespace

void noteProgress(Game &game)
{
    game.rally.nextAssist = game.board().clock + game.rules().assistAfter;
    game.rally.assistsInARow = 0;
}

bool layBrick(Game &game, int brick, Brick kind, TileMark mark)
{
    if (isBallIn(game, brick))
        return false;
    game.boardWith(brick).put(Stage::squareOf(brick), Square::fresh(game.rules(), kind, game.square(brick).drop, mark));
    return true;
}

void setHitsLeft(Game &game, int brick, int hitsLeft)
{
    Board &board = game.boardWith(brick);
    const Square old = game.square(brick);
    stopHealing(game, brick);
    board.put(Stage::squareOf(brick), {old.brick, old.drop, std::uint8_t(hitsLeft), false, old.mark});
    if (kindOf(old.brick).trait == BrickTrait::Heals && hitsLeft < game.rules().healedHits)
        board.heals.push_back({Stage::squareOf(brick), game.board().clock + game.rules().heal});
}

void strikeBrick(Game &game, int brick, bool harms)
{
    const Square struck = game.square(brick);
    if (harms && struck.hitsLeft == 1) {
        breakBrick(game, brick);
        return;
    }
    if (harms && struck.hitsLeft > 1) {
        setHitsLeft(game, brick, struck.hitsLeft - 1);
        noteHit(game);
    }
    game.events.push_back({Event::Kind::BrickHit, game.centreOf(brick), struck.brick, Drop::None, brick});
}

void breakBrick(Game &game, int brick, Aftermath aftermath)
{
    Board &board = game.boardWith(brick);
    const Square broken = game.square(brick);
    const BrickTrait trait = aftermath == Aftermath::OfItsKind ? kindOf(broken.brick).trait : BrickTrait::Plain;
    stopHealing(game, brick);
    board.put(Stage::squareOf(brick), {});
    const int points = reward(game, brick, broken);
    game.events.push_back(
        {Event::Kind::BrickBroken, game.centreOf(brick), broken.brick, Drop::None, brick, points, broken.mark});
    if (aftermath == Aftermath::Explode || trait == BrickTrait::Explodes)
        board.fuses.push_back({Stage::squareOf(brick), game.board().clock + game.rules().fuse});
    else if (trait == BrickTrait::Grows)
        growAround(game, brick);
}

void runBrickTimers(Game &game)
{
    game.forEachBoard([&](const Board &, int first) {
        Board &board = game.boardWith(first);
        runDue(board.fuses, game.board().clock, [&](int square) { blast(game, first + square); });
        runDue(board.heals, game.board().clock, [&](int square) {
            if (kindOf(board[square].brick).trait == BrickTrait::Heals)
                setHitsLeft(game, first + square, std::min(game.rules().healedHits, board[square].hitsLeft + 1));
        });
    });
}
