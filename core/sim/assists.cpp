#include "core/sim/assists.h"

#include "core/level/reach.h"
#include "core/sim/brick_damage.h"
#include "core/sim/power_ups.h"

namespace {

/// The squares of the bricks that must still go, from the top down.
struct Remaining {
    std::vector<int> open;
    std::vector<int> behindSteel;
    std::vector<int> walledIn;
};

Remaining survey(const Board &board)
{
    std::vector<Brick> bricks;
    bricks.reserve(board.squares().size());
    for (const Square &square : board.squares())
        bricks.push_back(square.brick);
    const std::vector<Reach> reach = findReach(board.grid(), bricks);
    Remaining remaining;
    for (int square = 0; square < int(bricks.size()); ++square) {
        if (kindOf(bricks[square]).required())
            (reach[square] == Reach::Open          ? remaining.open
             : reach[square] == Reach::BehindSteel ? remaining.behindSteel
                                                   : remaining.walledIn)
                .push_back(square);
    }
    return remaining;
}

Drop fittingAssist(const Game &game)
{
    const Board &board = game.board();
    const Remaining remaining = survey(board);
    if (game.rally.assistsInARow >= game.rules().assistsBeforeLightning ||
        (remaining.open.empty() && remaining.behindSteel.empty()))
        return Drop::Lightning;
    if (remaining.open.empty())
        return Drop::Energy;
    if (std::ranges::all_of(remaining.open, [&](int square) { return board[square].hidden; }))
        return Drop::Reveal;
    const auto exposed = [&](int square) {
        return brickAbove(board, board.box(square).centre().x, Sight::Everything) == square;
    };
    return std::ranges::any_of(remaining.open, exposed) ? Drop::Gun : Drop::Aim;
}

} // namespace

std::optional<int> brickAbove(const Board &board, double x, Sight sight)
{
    const auto contact = board.firstContact({{x, field::paddleTop}, {0, -1}, field::paddleTop, 1}, sight);
    return contact ? std::optional(contact->square) : std::nullopt;
}

void dropAssist(Game &game)
{
    const Drop drop = fittingAssist(game);
    const Vec at = game.paddles[0].pointAt(0, 150);
    releaseCapsule(game, drop, at);
    game.events.push_back({Event::Kind::Assist, at, Brick::None, drop});
    game.rally.nextAssist = game.board().clock + game.rules().assistAgainAfter;
    ++game.rally.assistsInARow;
    ++game.player().tally.assists;
}

void strikeLightning(Game &game)
{
    const Remaining remaining = survey(game.board());
    std::vector<int> struck = remaining.walledIn;
    if (struck.empty()) {
        // Every bolt on one level is stronger than the last, so that no maze outlasts the player.
        const std::size_t strikes = game.rules().lightningStrikes + std::size_t(game.player().tally.assists);
        struck = remaining.behindSteel;
        struck.insert(struck.end(), remaining.open.begin(), remaining.open.end());
        struck.resize(std::min(struck.size(), strikes));
    }
    for (const int square : struck) {
        game.events.push_back({Event::Kind::Lightning, game.board().box(square).centre()});
        breakBrick(game, square, Aftermath::None);
    }
}
