#include "core/sim/brick_damage.h"

#include "core/sim/classic_rules.h"
#include "core/sim/power_ups.h"

namespace {

void stopHealing(Board &board, int square)
{
    if (kindOf(board[square].brick).trait == BrickTrait::Heals)
        std::erase_if(board.heals, [&](const Timer &timer) { return timer.square == square; });
}

template <typename Visit>
void forEachSquareAround(const Board &board, int square, Visit visit)
{
    const Grid &grid = board.grid();
    grid.forEachNeighbour(grid.cell(square), Grid::Touching::ByEdgeOrCorner,
                          [&](Cell cell) { visit(grid.index(cell)); });
}

void growAround(Game &game, int centre)
{
    const std::vector<Brick> &colours = game.rules().grownBricks;
    Board &board = game.board();
    forEachSquareAround(board, centre, [&](int square) {
        const auto inTheWay = [&](const Ball &ball) {
            return board.box(square).overlaps(ball.position, board.ballRadius());
        };
        if (board[square].brick == Brick::None && std::ranges::none_of(game.rally.balls, inTheWay))
            board.put(square,
                      Square::fresh(game.rules(), colours[game.random.below(int(colours.size()))], board[square].drop));
    });
}

void extendCombo(Game &game)
{
    if (game.rules().topMultiplier == 1)
        return;
    Rally &rally = game.rally;
    rally.combo = game.board().clock - rally.lastHit > game.rules().comboWindow ? 1 : rally.combo + 1;
    rally.lastHit = game.board().clock;
    game.player().tally.bestMultiplier = std::max(game.player().tally.bestMultiplier, game.multiplier());
}

/// Gives the points paid.
int reward(Game &game, int square, Square broken)
{
    const Rules &rules = game.rules();
    if (!rules.bricksScore)
        return 0;
    ++game.player().bricksBroken;
    if (rules.milestones)
        reachMilestones(game, broken.brick, game.board().grid().cell(square).row);
    if (rules.capsules) {
        game.rally.nextAssist = game.board().clock + rules.assistAfter;
        game.rally.assistsInARow = 0;
        const bool gold = broken.drop == Drop::None && game.running(Drop::GoldRain);
        releaseCapsule(game, gold ? Drop::Points1000 : broken.drop, game.board().box(square).centre());
    }
    extendCombo(game);
    return payPoints(game, rules.of(broken.brick).points * game.multiplier());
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

Board boardOf(const Rules &rules, const Level &level, const Layout &layout)
{
    Board board(layout);
    level.grid().forEachCell([&](Cell cell) {
        const int square = layout.grid.index(cell);
        board.put(square, Square::fresh(rules, level.at(cell).brick, level.at(cell).drop));
        if (kindOf(board[square].brick).trait == BrickTrait::Heals && board[square].hitsLeft < rules.healedHits)
            board.heals.push_back({square, rules.heal});
    });
    return board;
}

void setHitsLeft(Game &game, int square, int hitsLeft)
{
    Board &board = game.board();
    stopHealing(board, square);
    board.put(square, {board[square].brick, board[square].drop, std::uint8_t(hitsLeft)});
    if (kindOf(board[square].brick).trait == BrickTrait::Heals && hitsLeft < game.rules().healedHits)
        board.heals.push_back({square, board.clock + game.rules().heal});
}

void strikeBrick(Game &game, int square, bool harms)
{
    Board &board = game.board();
    const Square struck = board[square];
    if (harms && struck.hitsLeft == 1) {
        breakBrick(game, square);
        return;
    }
    if (harms && struck.hitsLeft > 1) {
        setHitsLeft(game, square, struck.hitsLeft - 1);
        extendCombo(game);
    }
    game.events.push_back({Event::Kind::BrickHit, board.box(square).centre(), struck.brick, Drop::None, square});
}

void breakBrick(Game &game, int square, Aftermath aftermath)
{
    Board &board = game.board();
    const Square broken = board[square];
    const BrickTrait trait = aftermath == Aftermath::OfItsKind ? kindOf(broken.brick).trait : BrickTrait::Plain;
    stopHealing(board, square);
    board.put(square, {});
    const int points = reward(game, square, broken);
    game.events.push_back(
        {Event::Kind::BrickBroken, board.box(square).centre(), broken.brick, Drop::None, square, points});
    if (aftermath == Aftermath::Explode || trait == BrickTrait::Explodes)
        board.fuses.push_back({square, board.clock + game.rules().fuse});
    else if (trait == BrickTrait::Grows)
        growAround(game, square);
}

void runBrickTimers(Game &game)
{
    Board &board = game.board();
    runDue(board.fuses, board.clock, [&](int centre) {
        game.events.push_back({Event::Kind::Blast, board.box(centre).centre()});
        forEachSquareAround(board, centre, [&](int square) {
            if (kindOf(board[square].brick).required())
                breakBrick(game, square);
        });
    });
    runDue(board.heals, board.clock, [&](int square) {
        if (kindOf(board[square].brick).trait == BrickTrait::Heals)
            setHitsLeft(game, square, std::min(game.rules().healedHits, board[square].hitsLeft + 1));
    });
}
