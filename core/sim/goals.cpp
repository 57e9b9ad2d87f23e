#include "core/sim/goals.h"

namespace {

int sumOverBoards(const Game &game, int (Board::*count)() const)
{
    const Stage &stage = game.stage();
    int sum = (game.board().*count)();
    for (std::size_t i = 0; i < stage.boards.size(); ++i) {
        if (const int own = (stage.boards[i].*count)(); own > 0 && stage.remains(i))
            sum += own;
    }
    return sum;
}

} // namespace

Goal goalOf(const Game &game)
{
    return game.stage().script ? game.stage().script->goal : Goal::Clear;
}

int leftToDo(const Game &game)
{
    const Stage &stage = game.stage();
    switch (goalOf(game)) {
    case Goal::Targets:
        return sumOverBoards(game, &Board::targets);
    case Goal::Boss:
        return stage.bossHealth();
    case Goal::Top:
        return int(!stage.reachedTop);
    case Goal::Survive: {
        // A wall that is gone has been survived.
        const bool gone = sumOverBoards(game, &Board::required) == 0 && stage.script->hasWall;
        return gone ? 0 : std::max(0, ticksIn(stage.script->settings.seconds) - game.board().clock);
    }
    default:
        return sumOverBoards(game, &Board::required);
    }
}

bool countsBricks(Goal goal)
{
    return goal == Goal::Clear || goal == Goal::Targets;
}

std::vector<int> wantedBricks(const Game &game)
{
    const bool onlyTargets = goalOf(game) == Goal::Targets;
    std::vector<int> wanted;
    game.forEachBoard([&](const Board &board, int first) {
        for (int square = 0; square < board.grid().size(); ++square) {
            if (board[square].hitsLeft > 0 && (!onlyTargets || board[square].mark == TileMark::Target))
                wanted.push_back(first + square);
        }
    });
    return wanted;
}

bool isPastLimit(const Game &game)
{
    const LevelSettings &settings = game.stage().script->settings;
    return (settings.seconds > 0 && game.board().clock >= ticksIn(settings.seconds)) ||
           (settings.shots > 0 && game.stage().shots > settings.shots);
}
