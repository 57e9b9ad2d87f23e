#include "core/sim/stage_motion.h"

#include "core/sim/ball_rules.h"
#include "core/sim/stage_contacts.h"

#include <utility>

namespace {

/// Where a ball that lies still ends up, in an object's own frame, when that moves. It slides along what it meets.
struct Push {
    Push(const Stage &stage, int object, Vec from, Vec to, double radius) : end(from)
    {
        constexpr int mostSlides = 3;
        constexpr double lift = 1e-3; // Off the face, or rounding would stop the slide at once.
        Vec rest = to - from;
        for (int slide = 0; slide < mostSlides && dot(rest, rest) > 0; ++slide) {
            const Sweep sweep{end, normalized(rest), length(rest), radius};
            const std::optional<BrickContact> met = contactInOwnFrame(stage, object, sweep);
            end = sweep.at(met ? std::max(0.0, met->distance - contactGap) : sweep.reach);
            if (!met)
                return;
            contact = contact ? contact : met;
            rest = sweep.direction * (sweep.reach - met->distance);
            rest = rest + met->normal * (lift - dot(rest, met->normal));
        }
    }

    Vec end;
    std::optional<BrickContact> contact; ///< The first.
};

/// The first thing that would stop a ball on its way. What it would only pass through does not.
std::optional<Hit> firstObstacle(const Game &game, Vec from, Vec to, int except)
{
    const double radius = game.board().ballRadius();
    const Sweep sweep{from, normalized(to - from), length(to - from), radius};
    Arena still = game.arena();
    const StageView view = *still.stage;
    still.stage.reset();
    std::optional<Hit> first = firstHit(still, sweep);
    for (int i = 0; i < int(view.poses.size()); ++i) {
        if (i == except || !view.stage.actors[i].present || !kindOf(view.stage.script->object(i).part).solid)
            continue;
        const Sweep own{view.poses[i].toOwn(from), view.poses[i].unturned(sweep.direction), sweep.reach, radius};
        if (const auto contact = contactInOwnFrame(view.stage, i, own);
            contact && (!first || contact->distance < first->distance))
            first = hitOn(view, i, *contact, from);
    }
    return first;
}

class Shove
{
public:
    Shove(Game &game, int object, const Pose &next)
        : m_game(game), m_object(object), m_now(game.stage().poses[object]), m_next(next)
    {
    }

    /// Call while the object still has its old pose. Gives the contact, if the object meets the ball and the ball
    /// finds room. A ball that finds none goes back to the paddle.
    std::optional<BrickContact> apply(Ball &ball) const
    {
        const Push push = pushOf(ball.position);
        if (!push.contact)
            return std::nullopt;
        std::optional<Vec> place = pushedTo(ball.position, push);
        if (!place)
            place = wayOut(ball.position, m_now.turned(push.contact->normal));
        if (place) {
            ball.position = *place;
            return push.contact;
        }
        m_game.events.push_back({.kind = Event::Kind::Teleported, .at = ball.position, .index = m_object});
        putOnPaddle(m_game, ball);
        return std::nullopt;
    }

private:
    Push pushOf(Vec place) const
    {
        return {m_game.stage(), m_object, m_now.toOwn(place), m_next.toOwn(place), m_game.board().ballRadius()};
    }

    std::optional<Vec> pushedTo(Vec from, const Push &push) const
    {
        const Vec to = push.contact ? m_next.toField(push.end) : from;
        return to == from || !firstObstacle(m_game, from, to, m_object) ? std::optional(to) : std::nullopt;
    }

    /// A squeezed ball shoots out along the face, to the nearest place that it can get to and where it is safe.
    std::optional<Vec> wayOut(Vec from, Vec normal) const
    {
        constexpr int steps = 40;
        constexpr double stepLength = 4;
        constexpr double lift = 1e-3;
        const Vec along{-normal.y, normal.x};
        std::array<std::optional<Vec>, 2> places{from, from};
        std::array headings{normalized(along + normal * lift), normalized(along * -1 + normal * lift)};
        for (int step = 0; step < 2 * steps; ++step) {
            std::optional<Vec> &place = places[step % 2];
            Vec &heading = headings[step % 2];
            if (!place)
                continue;
            const std::optional<Hit> obstacle = firstObstacle(m_game, *place, *place + heading * stepLength, -1);
            place = *place + heading * (obstacle ? std::max(0.0, obstacle->distance - contactGap) : stepLength);
            if (const std::optional<Vec> safe = pushedTo(*place, pushOf(*place)))
                return safe;
            if (!obstacle)
                continue;
            const Vec slide = heading + obstacle->normal * (lift - dot(heading, obstacle->normal));
            if (constexpr double headOn = 0.3; length(slide) < headOn)
                place.reset();
            else
                heading = normalized(slide);
        }
        return std::nullopt;
    }

    Game &m_game;
    int m_object;
    Pose m_now;
    Pose m_next;
};

void moveObject(Game &game, int object, const Pose &next)
{
    Stage &stage = game.stage();
    const Choreography::Role &role = stage.script->dance[object];
    const double range = role.reach + game.board().ballRadius() + length(next.at - stage.poses[object].at) + contactGap;
    const Shove shove(game, object, next);
    std::vector<std::pair<Ball *, BrickContact>> struck;
    for (Ball &ball : game.rally.balls) {
        const Vec gap = ball.position - next.at;
        if (ball.held() || dot(gap, gap) > range * range)
            continue;
        if (const std::optional<BrickContact> contact = shove.apply(ball))
            struck.emplace_back(&ball, *contact);
    }
    stage.poses[object] = next;
    for (const auto &[ball, contact] : struck) {
        const Hit hit = hitOn(*game.arena().stage, object, contact, ball->position);
        // A face that outruns the ball meets it at every tick, but that is one blow.
        constexpr int oneBlow = ticksIn(0.1);
        const bool fresh = game.board().clock - std::exchange(ball->lastShove, game.board().clock) > oneBlow;
        const bool stands =
            hit.what == Hit::What::Brick ? game.square(hit.index).brick != Brick::None : stage.actors[object].present;
        if (fresh && stands)
            respond(game, *ball, hit);
        else
            *ball = deflect(game, *ball, hit);
    }
}

} // namespace

void moveObjects(Game &game)
{
    thread_local std::vector<Pose> next;
    Stage &stage = game.stage();
    stage.posesBefore = stage.poses;
    stage.script->dance.place(stage.momentAt(game.board().clock), next);
    for (int i = 0; i < int(next.size()); ++i) {
        if (next[i] != stage.poses[i] && stage.actors[i].present && kindOf(stage.script->object(i).part).solid)
            moveObject(game, i, next[i]);
        stage.poses[i] = next[i];
    }
}

bool wallLands(const Game &game)
{
    const Stage &stage = game.stage();
    for (std::size_t i = 0; i < stage.actors.size(); ++i) {
        const Choreography::Role &role = stage.script->dance[i];
        const Part part = stage.script->object(i).part;
        if (role.descends == 0 || !stage.remains(i) || !kindOf(part).solid)
            continue;
        const std::optional<Box> extent = part == Part::Group ? stage.boards[i].extent() : role.extent;
        if (extent && stage.poses[i].bounds(*extent).bottom > field::laneTop)
            return true;
    }
    return false;
}
