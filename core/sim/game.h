#pragma once

#include "core/sim/event.h"
#include "core/sim/modes.h"
#include "core/sim/world.h"

/// A whole game, as a value: a copy that gets the same inputs has the same future, bit for bit.
struct Game : World {
    explicit Game(Setup chosen);

    /// One tick of 1/240 s. It replaces `events`.
    void advance(const Input &input);

    const Rules &rules() const { return *setup.rules; }
    const ModeKind &mode() const { return kindOf(setup.mode); }
    const World &world() const { return *this; }
    Player &player() { return players[turn]; }
    const Player &player() const { return players[turn]; }
    Board &board() { return player().board; }
    const Board &board() const { return player().board; }
    const Level &level() const { return setup.pack->levels[player().level]; }

    int ticksLeft(Drop effect) const { return std::max(0, rally.effectEnds[std::size_t(effect)] - board().clock); }
    bool running(Drop effect) const { return rally.effectEnds[std::size_t(effect)] > board().clock; }
    bool paddleVanished() const { return running(Drop::Ghost) && paddles[0].stillTicks >= rules().ghostAfter; }
    bool hasFloor() const { return practice || running(Drop::Floor); }
    int multiplier() const;
    /// The speed at which a ball flies, running effects included.
    double speedOf(const Ball &ball) const;
    /// What a ball can run into now.
    Arena arena(Sight sight = Sight::Everything) const;
    /// Whether a ball has been served yet.
    bool hasBegun() const;
    bool servesItself() const { return rules().servePause > 0 && board().clock > 0; }
    /// Whether nothing will change until there is new input.
    bool atRest() const;

    void enter(Phase next);

    Setup setup;
    std::vector<Event> events;
};
