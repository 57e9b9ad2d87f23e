#include "core/sim/flight.h"

#include "core/sim/stage_contacts.h"

namespace {

bool isInFront(const Paddle &paddle, Vec point)
{
    return paddle.heightOf(point) > -Paddle::thickness / 2;
}

} // namespace

std::optional<Hit> firstHit(const Arena &arena, const Sweep &sweep, int passing)
{
    std::optional<Hit> first = arena.stage ? firstStageHit(arena, sweep, passing) : std::nullopt;
    const auto offer = [&](const Contact &contact, Hit::What what, int index) {
        if (!first || contact.distance < first->distance)
            first = Hit{contact, what, index};
    };
    // `gap` is from the ball's edge to the wall.
    const auto offerWall = [&](double gap, Vec normal) {
        const double closing = -dot(sweep.direction, normal);
        if (closing > 0 && gap < closing * sweep.reach)
            offer({std::max(0.0, gap / closing), normal}, Hit::What::Wall, 0);
    };

    const Box bounds = sweep.bounds();
    const Box &walls = arena.walls;
    if (!walls.holds(bounds)) {
        offerWall(sweep.from.x - sweep.radius - walls.left, {1, 0});
        offerWall(walls.right - sweep.from.x - sweep.radius, {-1, 0});
        offerWall(sweep.from.y - sweep.radius - walls.top, {0, 1});
        offerWall(walls.bottom - sweep.from.y - sweep.radius, {0, -1});
    }
    if (const auto contact = arena.board.firstContact(sweep, arena.sight))
        offer(*contact, Hit::What::Brick, contact->square);
    for (int i = 0; i < int(arena.paddles.size()); ++i) {
        const Paddle &paddle = arena.paddles[i];
        if (!bounds.overlaps(paddle.box()))
            continue;
        if (const auto contact = firstContact(sweep, paddle.box())) {
            const bool face =
                isInFront(paddle, sweep.at(contact->distance)) && dot(sweep.direction, paddle.facing()) < 0;
            offer(*contact, face ? Hit::What::PaddleFace : Hit::What::PaddleBack, i);
        }
    }
    return first;
}

std::optional<Hit> traceToHit(const Arena &arena, Sweep sweep)
{
    const double reach = sweep.reach;
    const Vec start = sweep.from;
    const double stride = 2 * arena.board.layout().cellSize.y;
    for (int i = 0; i * stride < reach; ++i) {
        sweep.from = start + sweep.direction * (i * stride);
        sweep.reach = std::min(stride, reach - i * stride);
        if (std::optional<Hit> hit = firstHit(arena, sweep)) {
            hit->distance += i * stride;
            return hit;
        }
    }
    return std::nullopt;
}

bool shoveClear(Ball &ball, double radius, const Paddle &paddle, double oldPosition)
{
    if (paddle.heightOf(ball.position) >= radius)
        return false;
    if (!paddle.sweptFrom(oldPosition).overlaps(ball.position, radius - contactGap))
        return false;

    // Never sideways: there may be a wall.
    const bool front = isInFront(paddle, ball.position);
    const double height = front ? radius + contactGap : -Paddle::thickness - radius - contactGap;
    ball.position = ball.position + paddle.facing() * (height - paddle.heightOf(ball.position));
    return front && dot(ball.direction, paddle.facing()) < 0;
}
