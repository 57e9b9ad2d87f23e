#include "core/bot/autopilot.h"

#include "core/sim/assists.h"
#include "core/sim/ball_rules.h"
#include "core/sim/finale.h"
#include "core/sim/foes.h"

namespace {

struct Threat {
    const Ball *ball = nullptr;
    Arrival arrival{field::width / 2, 1e9};
    bool falling = false;
    bool outOfReach = false;
};

/// The ball that needs the paddle first, of those that can still be saved.
Threat mostUrgent(const Game &game, const Paddle &paddle, double paddleSpeed)
{
    Threat first;
    double firstRank = 1e9;
    for (const Ball &ball : game.rally.balls) {
        if (ball.held() || ball.position.y > field::paddleTop + Paddle::thickness / 2)
            continue;
        Threat threat{&ball, {}, ball.direction.y > 0};
        if (threat.falling) {
            threat.arrival = predictArrival(game, ball, paddle);
        } else {
            // It may come straight back off the next brick.
            threat.arrival = {(ball.position.x + field::width / 2) / 2,
                              (paddle.heightOf(ball.position) + 80) / game.speedOf(ball)};
        }
        if (game.hasPartner() && &game.paddleNearest({threat.arrival.position, 0}) != &paddle)
            continue;
        const double gap = std::abs(threat.arrival.position - paddle.position) - paddle.length / 2;
        threat.outOfReach = threat.falling && gap > paddleSpeed * threat.arrival.seconds + 10;
        const double rank = threat.arrival.seconds + (threat.outOfReach ? 100 : 0);
        if (rank < firstRank) {
            first = threat;
            firstRank = rank;
        }
    }
    return first;
}

double secondsToPaddle(const Game &game, const Capsule &capsule)
{
    return (field::paddleTop - Capsule::halfSize.y - capsule.position.y) / game.rules().capsuleSpeed;
}

} // namespace

Autopilot::Autopilot(Skill skill, std::uint64_t seed, int side)
    : m_side(side), m_random(Random::stream(seed, 0xb07 + side))
{
    constexpr std::array<Traits, 4> traits{{
        {.reactionTicks = ticksIn(0.28),
         .error = 17,
         .paddleSpeed = 620,
         .widestAim = 0.35,
         .shotsWeighed = 1,
         .pullWit = 0.1},
        {.reactionTicks = ticksIn(0.2),
         .error = 10,
         .paddleSpeed = 900,
         .widestAim = 0.6,
         .shotsWeighed = 3,
         .reboundsForeseen = 1,
         .pullWit = 0.5},
        {.reactionTicks = ticksIn(0.1),
         .error = 2,
         .paddleSpeed = 1800,
         .widestAim = 0.82,
         .leastMargin = 7.5,
         .shotsWeighed = 10,
         .reboundsForeseen = 3,
         .pullWit = 1},
        {.reactionTicks = ticksIn(0.28)},
    }};
    m_traits = traits[std::size_t(skill)];
}

Input Autopilot::play(const Game &game)
{
    if (game.phase == Phase::Choosing)
        return {.choice =
                    std::uint8_t(1 + m_random.below(game.build.offer.empty() ? 2 : int(game.build.offer.size())))};
    if (--m_nextLook <= 0) {
        m_nextLook = m_traits.reactionTicks;
        look(game);
    }
    // A ghost paddle is there only while it moves.
    const double fidget = game.running(Drop::Ghost) ? (game.tick & 8 ? 1 : -1) : 0;
    const Paddle &paddle = paddleOf(game);
    const double goal =
        fidget == 0 ? m_goal : std::clamp(m_goal, paddle.length / 2 + 1, field::width - paddle.length / 2 - 1) + fidget;
    const bool fire = m_serve ? !game.firing : game.running(Drop::Gun);
    m_serve = m_serve && !fire;
    PaddleInput hand = PaddleInput::at(paddle.stepToward(goal, m_traits.paddleSpeed), fire);
    hand.pull = m_pullTicks > 0;
    m_pullTicks -= int(hand.pull);
    Input input;
    input.paddles[m_side] = hand;
    return input;
}

void Autopilot::look(const Game &game)
{
    const Threat threat = mostUrgent(game, paddleOf(game), m_traits.paddleSpeed);
    const auto held =
        std::ranges::find_if(game.rally.balls, [&](const Ball &ball) { return ball.held() && ball.owner == m_side; });
    m_heldLooks = held == game.rally.balls.end() ? 0 : m_heldLooks + 1;
    if (m_heldLooks > 0 && !threat.ball) {
        lookWhileHolding(game, *held);
        return;
    }
    m_serve = m_heldLooks > 0;
    if (!threat.ball) {
        if (game.hasPartner()) // The ball is the other's, so it guards the half that the other has left.
            m_goal = field::width * (game.paddles[1 - m_side].position > field::width / 2 ? 0.25 : 0.75);
        return;
    }

    double stand = threat.arrival.position;
    if (threat.falling) {
        stand = standForReturn(game, *threat.ball, threat.arrival);
        // Fast and flat balls are harder to judge.
        stand += m_misjudgement * game.speedOf(*threat.ball) / 350 * (0.7 + 0.6 * std::abs(threat.ball->direction.x));
    }
    m_goal = spendSpareTime(game, stand, threat.arrival.seconds);
    if (game.rally.pullLeft > 0)
        considerPull(game, *threat.ball, threat.outOfReach);
}

void Autopilot::considerPull(const Game &game, const Ball &ball, bool outOfReach)
{
    if (m_pullTicks > 0)
        m_goal = outOfReach ? m_goal : paddleOf(game).position; // The curve was planned from here.
    else if (outOfReach && m_random.chance(m_traits.pullWit))
        m_pullTicks = m_traits.reactionTicks;
    // A ball that rattles about to no purpose is called back.
    if (ball.direction.y < 0 && ball.trip.rebounds >= 2 && game.board().clock - game.rally.lastHit > ticksIn(1.2) &&
        !bricksDraw(game) && m_random.chance(m_traits.pullWit)) {
        tracePath(game, ball, 0, m_traits.reboundsForeseen, m_path);
        m_pullTicks = m_path.worth > 0 ? m_pullTicks : m_traits.reactionTicks;
    }
    // Once in a trip, when it has seen where the ball goes.
    if (ball.direction.y > 0 || ball.trip.hits > 0 || game.rally.balls.size() > 1 || m_pulledTrip == ball.trip.start ||
        game.board().clock - ball.trip.start < m_traits.reactionTicks)
        return;
    m_pulledTrip = ball.trip.start;
    if (!m_random.chance(m_traits.pullWit))
        return;
    tracePath(game, ball, 0, m_traits.reboundsForeseen, m_path);
    if (const int ticks = m_path.worth > 0 ? 0 : ticksToCurve(game, ball, m_path); ticks > 0) {
        m_pullTicks = ticks + int(m_random.bell() * m_traits.error);
        m_goal = paddleOf(game).position;
    }
}

void Autopilot::lookWhileHolding(const Game &game, const Ball &ball)
{
    constexpr int patience = ticksIn(1.5);
    if (m_heldLooks == 1) {
        m_goal = m_random.between(0.1, 0.9) * field::width;
        return;
    }
    if (m_heldLooks * m_traits.reactionTicks < ticksIn(0.5))
        return;
    tracePath(game, ball, 0, m_traits.reboundsForeseen, m_path);
    m_serve = m_path.worth > 0 || m_heldLooks * m_traits.reactionTicks > patience;
    m_goal = m_serve ? paddleOf(game).position : m_random.between(0.05, 0.95) * field::width;
}

double Autopilot::standForReturn(const Game &game, const Ball &ball, Arrival arrival)
{
    const double landing = arrival.position;
    constexpr double sameLanding = 6;
    const bool newReturn = game.rally.returns != m_plannedReturn;
    if (newReturn)
        m_misjudgement = m_random.bell() * m_traits.error;
    if (newReturn || std::abs(landing - m_plannedLanding) > sameLanding) {
        m_plannedReturn = game.rally.returns;
        m_plannedLanding = landing;
        m_offset = chooseOffset(game, ball, arrival);
    }
    return landing - m_offset;
}

double Autopilot::chooseOffset(const Game &game, const Ball &ball, Arrival arrival)
{
    const double landing = arrival.position;
    const Paddle &paddle = paddleOf(game);
    const double radius = game.board().ballRadius();
    const double tip = paddle.length / 2 + radius;
    const double widest = std::min(m_traits.widestAim * tip, tip - m_traits.leastMargin);
    const Vec from{landing, field::paddleTop - radius - contactGap};

    double best = m_random.between(-widest, widest);
    double bestWorth = 0;
    // With a swarm of balls there is no time to aim.
    for (int shot = 0; shot < m_traits.shotsWeighed && game.rally.balls.size() <= 3; ++shot) {
        double offset = m_random.between(-widest, widest);
        if (std::optional<Vec> target =
                shot % 3 == 2 ? std::nullopt : pickTarget(game, m_random, from, arrival.seconds)) {
            if (shot % 3 == 1) // A bank shot, at the target's mirror image in the nearer wall.
                target->x = (target->x + landing < field::width ? 2 * radius : 2 * (field::width - radius)) - target->x;
            offset = std::clamp(offsetForDirection(game, paddle, normalized(*target - from)), -widest, widest);
        }
        offset = landing - paddle.confined(landing - offset);
        tracePath(game, {from, returnDirection(game, paddle, offset), ball.speed}, arrival.seconds,
                  m_traits.reboundsForeseen, m_path);
        if (m_path.worth == 0)
            continue;
        if (m_path.worth > bestWorth) {
            best = offset;
            bestWorth = m_path.worth;
        }
        if (shot >= 2 && bestWorth > (game.stage().script ? 3 : 1))
            break;
    }
    return best;
}

double Autopilot::spendSpareTime(const Game &game, double stand, double seconds)
{
    const Paddle &paddle = paddleOf(game);
    const double reaction = m_traits.reactionTicks * secondsPerTick;
    const double reach = paddle.length / 2 + Capsule::halfSize.x;
    // Whether it can be at `x` until `until` and still get back for the ball.
    const auto affordable = [&](double x, double until) {
        const double there = std::abs(x - paddle.position) / m_traits.paddleSpeed;
        return std::max(there, until) + std::abs(x - stand) / m_traits.paddleSpeed + 1.5 * reaction < seconds;
    };

    double goal = stand;
    if (game.running(Drop::Gun)) {
        const auto inSight = [&](double x) {
            const std::optional<int> square = brickAbove(game.board(), x, Sight::Visible);
            return square && game.board()[*square].hitsLeft > 0 && !game.running(Drop::Darkness);
        };
        if (!m_gunSight || !inSight(*m_gunSight)) {
            const std::optional<Vec> target = pickTarget(game, m_random, paddle.face(), 0);
            m_gunSight = target ? std::optional(paddle.confined(target->x)) : std::nullopt;
        }
        if (m_gunSight && affordable(*m_gunSight, reaction))
            goal = *m_gunSight;
    }
    double soonest = 1.2;
    for (const Capsule &capsule : game.rally.capsules) {
        const double due = secondsToPaddle(game, capsule);
        if (due >= soonest || due < -0.15 || kindOf(capsule.drop).worth != Worth::Good)
            continue;
        const double x = std::clamp(stand, capsule.position.x - reach * 0.7, capsule.position.x + reach * 0.7);
        if (affordable(x, due)) {
            goal = x;
            soonest = due;
        }
    }
    for (const Capsule &capsule : game.rally.capsules) {
        const double due = secondsToPaddle(game, capsule);
        if (due > 0.25 + reaction || kindOf(capsule.drop).worth != Worth::Bad)
            continue;
        // Stay on this side of it, if the way to the goal would touch it.
        const double side = paddle.position < capsule.position.x ? -1 : 1;
        const double clear = capsule.position.x + side * (reach + 4);
        if ((goal - clear) * side < 0 && affordable(clear, 0))
            goal = clear;
    }
    for (const Danger &danger : dangersOf(game)) {
        const double room = paddle.length / 2 + 16;
        if (danger.seconds > 0.5 + reaction ||
            (std::abs(goal - danger.x) > room && (goal - danger.x) * (paddle.position - danger.x) > 0))
            continue;
        const double nearer = danger.x + (paddle.position < danger.x ? -room : room);
        const double clear = paddle.confined(nearer) == nearer ? nearer : 2 * danger.x - nearer;
        if (affordable(clear, std::max(0.0, danger.seconds)))
            goal = clear;
    }
    return goal;
}
