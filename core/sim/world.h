#pragma once

#include "core/sim/flight.h"
#include "core/sim/random.h"

enum class Phase : std::uint8_t { Serving, Playing, Cleared, Over, Choosing };

struct Capsule {
    static constexpr Vec halfSize{15, 8};

    Vec position;
    Drop drop = Drop::None;

    bool operator==(const Capsule &) const = default;
};

/// How a player has done on the present level.
struct Tally {
    std::int64_t startScore = 0;
    int bestMultiplier = 1;
    int ballsLost = 0;
    int assists = 0;
    bool missed = false; ///< A bonus round that ended short of its goal.
    std::int64_t timeBonus = 0;
    std::int64_t flawlessBonus = 0;

    bool operator==(const Tally &) const = default;
};

/// How near the present level is to its end.
struct Pace {
    int bricks = 0;       ///< That had to go at its start.
    int finaleBricks = 0; ///< That were left when the finale began; 0 until then.
    int strikes = 0;
    int sparks = 0;

    bool operator==(const Pace &) const = default;
};

struct Player {
    std::int64_t score = 0;
    int spareBalls = 0;
    int level = 0;
    bool finished = false;
    bool won = false;
    Tally tally;
    Pace pace;
    std::array<std::int64_t, 2> shares{}; ///< With a partner, the points that each paddle has earned.
    Board board;
    Stage stage;
    int bricksBroken = 0;
    // Classic's milestones
    bool brokeOrange = false;
    bool brokeRed = false;
    bool brokeTopRow = false;

    bool operator==(const Player &) const = default;
};

/// What lasts only from a serve until the last ball is gone.
struct Rally {
    std::vector<Ball> balls;
    std::vector<Capsule> capsules;
    std::vector<Vec> shots;
    std::vector<Foe> foes;
    std::vector<Bolt> bolts;
    std::array<int, dropCount> effectEnds{}; ///< On the board's clock.
    int returns = 0;
    int lastReturn = 0; ///< This and the next three are on the board's clock too.
    int lastHit = 0;
    int nextShot = 0;
    int nextAssist = 0;
    int combo = 0;
    int steps = 0;        ///< Of the multiplier, that shots have earned.
    int stepEnds = 0;     ///< When the topmost of them lapses, on the board's clock.
    bool steered = false; ///< The paddle has moved since the last return.
    bool charged = false; ///< A return has readied a strike.
    int pullLeft = 0;     ///< Ticks.
    bool pulling = false;
    int assistsInARow = 0;
    int scorer = 0; ///< With a partner, the paddle whose ball last touched anything.
    Vec servePlace; ///< Classic serves from here, not from the paddle.

    bool operator==(const Rally &) const = default;
};

/// What the player has made of a run.
struct Build {
    struct Held {
        int perk = 0; ///< In Rules::perks.
        int stacks = 0;
        int charge = 0;
        int actedAt = 0; ///< The game's tick.

        bool operator==(const Held &) const = default;
    };

    std::vector<Held> held;
    std::vector<int> offer; ///< While a perk is to be picked. Else the choice is of a way.
    int rerolls = 0;
    int cleared = 0;
    std::array<int, triggerCount> counts{}; ///< How often each has happened.

    bool operator==(const Build &) const = default;
};

/// All that changes in play. A snapshot stores exactly this.
struct World {
    Random random;
    int tick = 0;
    Phase phase = Phase::Serving;
    int phaseTicks = 0;
    std::vector<Player> players; ///< In a duel, left and right; the first holds the board.
    int turn = 0;
    std::vector<Paddle> paddles;
    Rally rally;
    Build build;
    bool firing = false;
    bool practice = false;
    bool usedPractice = false;
    std::uint64_t inputDigest = 0; ///< Makes every input count when a replay is verified.

    bool operator==(const World &) const = default;
};
