#pragma once

#include "core/sim/input.h"
#include "core/sim/paddle.h"
#include "core/sim/stage.h"

#include <span>

/// What a ball has done since it left the paddle. Its times are on the board's clock.
struct Trip {
    bool operator==(const Trip &) const = default;

    int start = 0;
    bool own = false;      ///< The player steered to it, so it can earn.
    int hits = 0;          ///< That did lasting harm.
    int rebounds = 0;      ///< Off all else.
    bool banked = false;   ///< Its last rebound was off a side wall.
    int hitsFromAbove = 0; ///< Of `hits`.
    int pulled = 0;        ///< Ticks, since its last contact.
    int quarry = -1;       ///< The number of the brick that draws it.
    bool seeking = true;   ///< It has not looked for a quarry since its last contact.
};

struct Ball {
    /// A waiting ball sits on the paddle until it is served; a glued one also leaves when the glue wears off.
    enum class Hold : std::uint8_t { Free, Waiting, Glued };

    Vec position;
    Vec direction{0, -1}; ///< Of length 1.
    double speed = 0;     ///< Units/s.
    Hold hold = Hold::Free;
    double offset = 0; ///< From the paddle's middle, while held.
    int idleTicks = 0; ///< Since a brick first turned it to no effect; 0 after a paddle or lasting damage.
    Vec lastStep;      ///< What the last tick moved it by. Only the view reads this.
    int owner = 0;     ///< The paddle that holds it, or last served or returned it.
    int passing = -1;  ///< The portal or switch that it is still passing through.
    int lastShove = 0; ///< When a moving face last struck it, on the board's clock.
    Trip trip;

    bool operator==(const Ball &) const = default;

    bool held() const { return hold != Hold::Free; }
};

/// A stage as it stands at one time, which need not be now.
struct StageView {
    const Stage &stage;
    const std::vector<Pose> &poses;
    const std::vector<Pose> &posesBefore;
    const std::vector<Foe> &foes;
    int clock = 0;
};

/// All that a ball can run into, in any mode.
struct Arena {
    static constexpr double open = 1e9; ///< Where a side has no wall.

    /// A constructor leaves the room for `stage` untouched, where braces would clear it in every tick.
    Arena(const Board &bricks, const Box &bounds, std::span<const Paddle> guards, Sight seen)
        : board(bricks), walls(bounds), paddles(guards), sight(seen)
    {
    }

    const Board &board;
    Box walls;
    std::span<const Paddle> paddles;
    Sight sight;
    std::optional<StageView> stage;
};

struct Hit : Contact {
    enum class What : std::uint8_t { Wall, Brick, PaddleFace, PaddleBack, Object, Foe };

    What what = What::Wall;
    int index = 0;           ///< A brick's number, or the index of the paddle, the object or the foe.
    Vec surface;             ///< The velocity of what was hit.
    std::optional<Vec> exit; ///< Of a portal, unless that is blocked.
};

/// False for most sweeps, and quick: it may be true for one that meets nothing.
inline bool mayHit(const Arena &arena, const Sweep &sweep)
{
    const Box bounds = sweep.bounds();
    return arena.stage || !arena.walls.holds(bounds) || arena.board.hasBrickWithin(bounds) ||
           std::ranges::any_of(arena.paddles, [&](const Paddle &paddle) { return bounds.overlaps(paddle.box()); });
}

/// The earliest contact of a short sweep. For `passing`, see Ball.
std::optional<Hit> firstHit(const Arena &arena, const Sweep &sweep, int passing = -1);

/// The same for a sweep of any length. For looking ahead.
std::optional<Hit> traceToHit(const Arena &arena, Sweep sweep);

/// Moves a ball that the paddle has run into, on its way from `oldPosition`, out to its front or back.
/// True if it now lies on the face, heading into it.
bool shoveClear(Ball &ball, double radius, const Paddle &paddle, double oldPosition);

/// Leaves a ball this far from what it hit, so that rounding cannot put it inside.
constexpr double contactGap = 1e-6;

/// Moves a ball for one tick, contact by contact. `respond(hit)` turns it, or removes what it hit.
template <typename Respond>
void fly(Ball &ball, double speed, const Arena &arena, Respond respond)
{
    constexpr int mostContacts = 8; // A ball wedged in a crack loses the rest of its tick.
    Vec start = ball.position;
    double reach = speed * secondsPerTick;
    if (const Sweep sweep{start, ball.direction, reach, arena.board.ballRadius()};
        !ball.held() && !mayHit(arena, sweep)) {
        ball.position = sweep.at(reach);
        ball.lastStep = ball.position - start;
        return;
    }
    for (int i = 0; i < mostContacts && !ball.held(); ++i) {
        const Sweep sweep{ball.position, ball.direction, reach, arena.board.ballRadius()};
        const std::optional<Hit> hit = firstHit(arena, sweep, ball.passing);
        if (!hit) {
            ball.position = sweep.at(reach);
            break;
        }
        ball.position = sweep.at(std::max(0.0, hit->distance - contactGap));
        reach -= hit->distance;
        respond(*hit);
        if (hit->exit)
            start = ball.position;
    }
    ball.lastStep = ball.position - start;
}
