#include "core/bot/foresight.h"

#include "core/sim/ball_rules.h"
#include "core/sim/goals.h"
#include "core/sim/pull.h"
#include "core/sim/stage_contacts.h"
#include "core/sim/stage_rules.h"

Arrival predictArrival(const Game &game, const Ball &ball, const Paddle &paddle)
{
    const double radius = game.board().ballRadius();
    const double closing = std::max(0.01, -dot(ball.direction, paddle.facing()));
    const double distance = std::max(0.0, paddle.heightOf(ball.position) - radius) / closing;
    // Unfold the rebounds: the walls are mirrors.
    const double span = paddle.trackLength() - 2 * radius;
    const double straight = std::abs(dot(ball.position + ball.direction * distance, paddle.along()) - radius);
    const double folded = straight - 2 * span * int(straight / (2 * span));
    return {radius + (folded > span ? 2 * span - folded : folded), distance / game.speedOf(ball)};
}

namespace {

bool isHarmed(const Game &game, Square square)
{
    const BrickKind &kind = kindOf(square.brick);
    return !square.hidden && (kind.required() || (kind.isSteel() && game.running(Drop::Energy)));
}

/// Explosives pay best, then bricks high up, where a ball stays among others. The goal comes before either.
double worthOf(const Game &game, const Hit &hit, Vec at)
{
    constexpr double ofGoal = 4;
    if (hit.what == Hit::What::Brick && isHarmed(game, game.square(hit.index))) {
        const Square square = game.square(hit.index);
        const bool descends =
            Stage::objectOf(hit.index) >= 0 && game.stage().script->dance[Stage::objectOf(hit.index)].descends > 0;
        if (descends || (square.mark == TileMark::Target && goalOf(game) == Goal::Targets))
            return ofGoal + at.y / 50 * int(descends);
        return (square.brick == Brick::Explosive ? 3 : 2) - at.y / field::height -
               (kindOf(square.brick).required() ? 0 : 0.9);
    }
    if (hit.what == Hit::What::Wall)
        return hit.normal.y > 0 && goalOf(game) == Goal::Top ? ofGoal : 0;
    const Part part = hit.what == Hit::What::Object ? game.stage().script->object(hit.index).part : Part::Group;
    return part == Part::Core || part == Part::Switch ? ofGoal : part == Part::Gem ? 2.5 : 0;
}

/// Looks along a ball's way in short strides, while the stage moves on.
class StageTracer
{
public:
    StageTracer(const Game &game, double delay) : m_game(game), m_seconds(delay) {}

    std::optional<Hit> toHit(Arena arena, Ball &ball, Path &path)
    {
        constexpr double stride = 10;
        const Stage &stage = m_game.stage();
        const double speed = m_game.speedOf(ball);
        const double radius = m_game.board().ballRadius();
        arena.stage.emplace(StageView{stage, m_poses, m_posesBefore, m_noFoes, m_game.board().clock});
        for (; m_stridesLeft > 0; --m_stridesLeft, m_seconds += stride / speed) {
            const int clock = m_game.board().clock + ticksIn(m_seconds);
            stage.script->dance.place(stage.momentAt(clock), m_poses);
            m_posesBefore = m_poses;
            if (ball.passing >= 0 &&
                !overlapsObject(stage, ball.passing, m_poses[ball.passing], ball.position, radius + 1))
                ball.passing = -1;
            const Vec straight = ball.direction;
            ball.direction = bent(m_game.rules(), straight, speed, pullAt(*arena.stage, ball.position), stride / speed);
            if (ball.direction != straight)
                path.legs.push_back({ball.position, ball.position});
            const Sweep sweep{ball.position, ball.direction, stride, radius};
            std::optional<Hit> hit = firstHit(arena, sweep, ball.passing);
            if (hit) { // Only now does it matter how fast things move.
                stage.script->dance.place(stage.momentAt(clock - 1), m_posesBefore);
                hit = firstHit(arena, sweep, ball.passing);
                m_seconds += hit->distance / speed;
            }
            path.legs.back().to = ball.position = sweep.at(hit ? std::max(0.0, hit->distance - contactGap) : stride);
            if (hit) {
                --m_stridesLeft;
                return hit;
            }
        }
        return std::nullopt;
    }

private:
    const Game &m_game;
    double m_seconds;
    int m_stridesLeft = 140;
    std::vector<Pose> m_poses;
    std::vector<Pose> m_posesBefore;
    std::vector<Foe> m_noFoes; ///< Where they go next is not known.
};

std::optional<int> pickBrick(const Board &board, Random &random, bool onlyTargets)
{
    const int size = board.grid().size();
    for (int i = 0, square = random.below(size); i < size; ++i, square = square == 0 ? size - 1 : square - 1) {
        if (board[square].hitsLeft > 0 && !board[square].hidden &&
            (!onlyTargets || board[square].mark == TileMark::Target))
            return square;
    }
    return std::nullopt;
}

} // namespace

void tracePath(const Game &game, Ball ball, double delay, int rebounds, Path &path)
{
    static const Board nothingInSight;
    constexpr double longestFlight = 2000;
    const Board &board = game.running(Drop::Darkness) ? nothingInSight : game.board();
    const Arena arena{board, {0, 0, field::width, field::paddleTop}, {}, Sight::Visible};
    StageTracer tracer(game, delay);
    path.legs.clear();
    path.worth = 0;
    while (rebounds >= 0) {
        path.legs.push_back({ball.position, ball.position});
        const Sweep sweep{ball.position, ball.direction, longestFlight, game.board().ballRadius()};
        const bool still = game.stage().actors.empty();
        const std::optional<Hit> hit = still ? traceToHit(arena, sweep) : tracer.toHit(arena, ball, path);
        if (!hit)
            return;
        if (still)
            path.legs.back().to = ball.position = sweep.at(hit->distance - contactGap);
        const double worth = worthOf(game, *hit, ball.position);
        const bool passes =
            hit->what == Hit::What::Object && !kindOf(game.stage().script->object(hit->index).part).solid;
        path.worth += worth;
        if ((worth > 0 && !passes) || (hit->what == Hit::What::Wall && hit->normal.y < 0))
            return;
        rebounds -= int(!passes);
        ball = deflect(game, ball, *hit);
    }
}

int ticksToCurve(const Game &game, Ball ball, Path &path)
{
    constexpr int stride = ticksIn(0.04);
    const double distance = game.speedOf(ball) * stride * secondsPerTick;
    const double radius = game.board().ballRadius();
    const Box open{radius, radius, field::width - radius, field::paddleTop};
    for (int ticks = stride; ticks <= game.rally.pullLeft && ball.direction.y < 0; ticks += stride) {
        ball.direction = pulledDirection(game.rules(), ball, game.paddleNearest(ball.position), distance);
        ball.position = ball.position + ball.direction * distance;
        if (!open.contains(ball.position) || game.board().overlaps(ball.position, radius))
            break;
        Ball released = ball;
        released.direction = releasedDirection(game.rules(), ball.direction);
        tracePath(game, released, ticks * secondsPerTick, 0, path);
        if (path.worth > 0)
            return ticks;
    }
    return 0;
}

std::optional<Vec> pickTarget(const Game &game, Random &random, Vec from, double delay)
{
    if (game.running(Drop::Darkness))
        return std::nullopt;
    const Stage &stage = game.stage();
    const bool onlyTargets = goalOf(game) == Goal::Targets;
    const std::optional<int> own = pickBrick(game.board(), random, onlyTargets);
    if (stage.actors.empty())
        return own ? std::optional(game.centreOf(*own)) : std::nullopt;

    struct Candidate {
        int object; ///< -1 for what stands on the field.
        Vec place;
    };
    std::vector<Candidate> candidates(own ? 2 : 0, {-1, game.centreOf(own.value_or(0))});
    for (int i = 0; i < int(stage.actors.size()); ++i) {
        const Object &object = stage.script->object(i);
        if (!stage.actors[i].present)
            continue;
        if (object.part == Part::Core ||
            (object.part == Part::Switch && stage.actors[i].openUntil <= game.board().clock))
            candidates.insert(candidates.end(), 4, {i, {}});
        else if (object.part == Part::Portal)
            candidates.insert(candidates.end(), {{i, {}}, {-1, object.to}});
        else if (object.part == Part::Gem)
            candidates.push_back({i, {}});
        else if (const std::optional<int> square = pickBrick(stage.boards[i], random, onlyTargets))
            candidates.push_back({i, stage.boards[i].box(*square).centre()});
    }
    if (candidates.empty())
        return std::nullopt;
    const auto [object, place] = candidates[random.below(int(candidates.size()))];
    if (object < 0)
        return place;
    std::vector<Pose> poses;
    const double flight = length(stage.poses[object].toField(place) - from) / game.rules().startSpeed;
    stage.script->dance.place(stage.momentAt(game.board().clock + ticksIn(delay + flight * 0.85)), poses);
    return poses[object].toField(place);
}
