#pragma once

#include "core/sim/event.h"
#include "core/sim/modes.h"
#include "core/sim/world.h"

/// A whole game, as a value: a copy that gets the same inputs has the same future, bit for bit.
struct Game : World {
    explicit Game(Setup chosen);

    /// One tick of 1/240 s. It replaces `events`.
    void advance(const Input &input);

    /// With the settings of the level that is on.
    const Rules &rules() const { return *m_rules; }
    const ModeKind &mode() const { return kindOf(setup.mode); }
    const World &world() const { return *this; }
    Player &player() { return players[turn]; }
    const Player &player() const { return players[turn]; }
    Board &board() { return player().board; }
    const Board &board() const { return player().board; }
    Stage &stage() { return player().stage; }
    const Stage &stage() const { return player().stage; }
    const Level &level() const { return setup.pack->levels[player().level]; }

    // These take a brick's number; see Stage.
    Board &boardWith(int brick)
    {
        return brick < Stage::squaresPerBoard ? board() : stage().boards[Stage::objectOf(brick)];
    }
    const Board &boardWith(int brick) const
    {
        return brick < Stage::squaresPerBoard ? board() : stage().boards[Stage::objectOf(brick)];
    }
    const Square &square(int brick) const { return boardWith(brick)[Stage::squareOf(brick)]; }
    Pose poseWith(int brick) const
    {
        return brick < Stage::squaresPerBoard ? Pose() : stage().poses[Stage::objectOf(brick)];
    }
    Vec centreOf(int brick) const;
    /// Gives `visit` the level's own board and that of each group that is there, with its first brick's number.
    template <typename Visit>
    void forEachBoard(Visit visit) const
    {
        visit(board(), 0);
        for (int i = 0; i < int(stage().actors.size()); ++i) {
            if (stage().actors[i].present && !stage().boards[i].squares().empty())
                visit(stage().boards[i], Stage::numberOf(i, 0));
        }
    }

    int ticksLeft(Drop effect) const { return std::max(0, rally.effectEnds[std::size_t(effect)] - board().clock); }
    bool running(Drop effect) const { return rally.effectEnds[std::size_t(effect)] > board().clock; }
    bool paddleVanished() const { return running(Drop::Ghost) && paddles[0].stillTicks >= rules().ghostAfter; }
    bool hasFloor() const { return practice || running(Drop::Floor); }
    int multiplier() const;
    /// Whether the finale, sparks and assist capsules may come.
    bool getsHelp() const;
    /// The speed at which a ball flies, running effects included.
    double speedOf(const Ball &ball) const;
    /// What a ball can run into now.
    Arena arena(Sight sight = Sight::Everything) const;
    bool hasPartner() const { return setup.partner != Partner::None; }
    const Paddle &paddleNearest(Vec point) const;
    /// From 0, among the levels that are played: a run plays only one of each two.
    int placeOf(const Player &someone) const { return mode().isRun ? someone.level / 2 : someone.level; }
    int placeCount() const
    {
        return int(mode().isRun ? (setup.pack->levels.size() + 1) / 2 : setup.pack->levels.size());
    }
    /// Whether a ball has been served yet.
    bool hasBegun() const;
    bool servesItself() const { return rules().servePause > 0 && board().clock > 0; }
    /// Whether nothing will change until there is new input.
    bool atRest() const;

    void enter(Phase next);
    /// Call when the turn or the level has changed.
    void resolveRules();

    Setup setup;
    std::vector<Event> events;

private:
    const Rules *m_rules = nullptr; ///< The setup's or the stage's, which every copy shares.
};
