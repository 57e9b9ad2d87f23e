#include "core/sim/assists.h"

#include "core/level/reach.h"
#include "core/sim/brick_damage.h"
#include "core/sim/goals.h"
#include "core/sim/power_ups.h"
#include "core/sim/stage_rules.h"

namespace {

/// The numbers of the bricks that must still go, from the top down.
struct Remaining {
    std::vector<int> open;
    std::vector<int> behindSteel;
    std::vector<int> walledIn;
};

Remaining survey(const Game &game)
{
    const Board &own = game.board();
    std::vector<Brick> bricks;
    bricks.reserve(own.squares().size());
    for (const Square &square : own.squares())
        bricks.push_back(square.brick);
    const Script *script = game.stage().script.get();
    // Portals are placed by the level's grid, which lacks the board's spare row.
    const std::vector<Reach> reach =
        script ? findReach(game.level().grid(), bricks, script->dance.objects()) : findReach(own.grid(), bricks);
    Remaining remaining;
    game.forEachBoard([&](const Board &board, int first) {
        for (int square = 0; square < board.grid().size(); ++square) {
            const Reach grade =
                first == 0 && (!script || square < game.level().grid().size()) ? reach[square] : Reach::Open;
            if (goalOf(game) == Goal::Targets ? board[square].mark == TileMark::Target
                                              : kindOf(board[square].brick).required())
                (grade == Reach::Open          ? remaining.open
                 : grade == Reach::BehindSteel ? remaining.behindSteel
                                               : remaining.walledIn)
                    .push_back(first + square);
        }
    });
    return remaining;
}

/// Presses one switch that never was, or else harms each core. False if there is neither.
bool strikeStage(Game &game)
{
    const Stage &stage = game.stage();
    bool struck = false;
    for (const Part part : {Part::Switch, Part::Core}) {
        for (int i = 0; i < int(stage.actors.size()); ++i) {
            if (stage.script->object(i).part != part || !stage.actors[i].present || stage.actors[i].openUntil > 0)
                continue;
            game.events.push_back({Event::Kind::Lightning, stage.poses[i].at});
            strikeObject(game, i, 2 + game.player().tally.assists / 2);
            if (part == Part::Switch)
                return true;
            struck = true;
        }
    }
    return struck;
}

Drop fittingAssist(const Game &game)
{
    const Remaining remaining = survey(game);
    if (goalOf(game) == Goal::Boss && game.rally.assistsInARow < game.rules().assistsBeforeLightning)
        return game.rally.assistsInARow == 0 ? Drop::Gun : Drop::Energy;
    if (game.rally.assistsInARow >= game.rules().assistsBeforeLightning ||
        (remaining.open.empty() && remaining.behindSteel.empty()))
        return Drop::Lightning;
    if (remaining.open.empty())
        return Drop::Energy;
    if (std::ranges::all_of(remaining.open, [&](int square) { return game.square(square).hidden; }))
        return Drop::Reveal;
    const auto exposed = [&](int square) {
        return square >= Stage::squaresPerBoard ||
               brickAbove(game.board(), game.centreOf(square).x, Sight::Everything) == square;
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
    if (strikeStage(game))
        return;
    const Remaining remaining = survey(game);
    std::vector<int> struck = remaining.walledIn;
    if (struck.empty()) {
        // Every bolt on one level is stronger than the last, so that no maze outlasts the player.
        const std::size_t strikes = game.rules().lightningStrikes + std::size_t(game.player().tally.assists);
        struck = remaining.behindSteel;
        struck.insert(struck.end(), remaining.open.begin(), remaining.open.end());
        struck.resize(std::min(struck.size(), strikes));
    }
    for (const int square : struck) {
        game.events.push_back({Event::Kind::Lightning, game.centreOf(square)});
        breakBrick(game, square, Aftermath::None);
    }
}
