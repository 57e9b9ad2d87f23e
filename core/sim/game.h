#pragma once

#include "core/sim/flight.h"
#include "core/sim/random.h"
#include "core/sim/tuning.h"

enum class Phase : std::uint8_t { Serving, Playing, Cleared, Over };

/// Something that happened in the last tick, for sound, particles and labels.
struct Event {
    enum class Kind : std::uint8_t {
        Served,
        WallHit,
        PaddleHit,
        BrickHit,
        BrickBroken,
        Blast,
        Lightning,
        Shot,
        Caught,
        Assist,
        BallLost,
        LevelCleared,
        Point,
        Won,
        Lost,
        Rescued, ///< By the floor of practice; it comes with the WallHit.
    };

    Kind kind;
    Vec at;
    Brick brick = Brick::None;
    Drop drop = Drop::None;
    int index = 0; ///< Of the square, the paddle, the level cleared or the side that scored.
    int points = 0;
};

struct Capsule {
    Vec position;
    Drop drop = Drop::None;
};

/// How a player has done on the present level.
struct Tally {
    std::int64_t startScore = 0;
    int bestMultiplier = 1;
    int ballsLost = 0;
    int assists = 0;
};

struct Player {
    std::int64_t score = 0;
    int spareBalls = 0;
    int level = 0;
    bool finished = false;
    bool won = false;
    Tally tally;
    Board board;
    int bricksBroken = 0;
    // Classic's milestones
    bool brokeOrange = false;
    bool brokeRed = false;
    bool brokeTopRow = false;
};

/// What lasts only from a serve until the last ball is gone.
struct Rally {
    std::vector<Ball> balls;
    std::vector<Capsule> capsules;
    std::vector<Vec> shots;
    std::array<int, dropCount> effectEnds{}; ///< On the board's clock.
    int returns = 0;
    int lastReturn = 0; ///< This and the next three are on the board's clock too.
    int lastHit = 0;
    int nextShot = 0;
    int nextAssist = 0;
    int combo = 0;
    int assistsInARow = 0;
    Vec servePlace; ///< Classic serves from here, not from the paddle.
};

/// A whole game, as a value: a copy that gets the same inputs has the same future, bit for bit.
struct Game {
    explicit Game(Setup chosen);

    /// One tick of 1/240 s. It replaces `events`.
    void advance(const Input &input);

    Player &player() { return players[turn]; }
    const Player &player() const { return players[turn]; }
    Board &board() { return player().board; }
    const Board &board() const { return player().board; }
    const Level &level() const { return setup.pack->levels[player().level]; }

    int ticksLeft(Drop effect) const { return std::max(0, rally.effectEnds[std::size_t(effect)] - board().clock); }
    bool running(Drop effect) const { return rally.effectEnds[std::size_t(effect)] > board().clock; }
    bool paddleVanished() const { return running(Drop::Ghost) && paddles[0].stillTicks >= tuning::ghostAfter; }
    bool hasFloor() const { return practice || running(Drop::Floor); }
    int multiplier() const;
    /// The speed at which a ball flies, running effects included.
    double speedOf(const Ball &ball) const;
    /// What a ball can run into now.
    Arena arena(Sight sight = Sight::Everything) const;
    /// Whether a ball has been served yet.
    bool hasBegun() const;
    /// Whether nothing will change until there is new input.
    bool atRest() const;

    void enter(Phase next);

    Setup setup;
    Random random;
    int tick = 0;
    Phase phase = Phase::Serving;
    int phaseTicks = 0;
    std::vector<Player> players; ///< In a duel, left and right; the first holds the board.
    int turn = 0;
    std::vector<Paddle> paddles;
    Rally rally;
    bool firing = false;
    bool practice = false;
    bool usedPractice = false;
    std::uint64_t inputDigest = 0; ///< Makes every input count when a replay is verified.
    std::vector<Event> events;
};
