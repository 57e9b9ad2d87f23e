#include "app/field/skill_stamps.h"

#include "core/sim/finale.h"
#include "core/sim/goals.h"

namespace {

void stampMeter(const Game &game, Vec face, const Viewport &viewport, Stamps &stamps)
{
    constexpr Vec half{24, 1.6};
    const Box bar = Box::around(face + Vec{0, Paddle::thickness + 4.5}, half);
    const double share = double(game.rally.pullLeft) / game.rules().pullMeter;
    stamps.push_back({viewport.toPixels(Box::around(bar.centre(), half + Vec{1, 1})), {}, ink::night, 200});
    stamps.push_back({viewport.toPixels(bar), {}, ink::pull, 60});
    stamps.push_back({viewport.toPixels(Box{bar.left, bar.top, bar.left + 2 * half.x * share, bar.bottom}),
                      {},
                      game.rally.pulling ? ink::text : ink::pull});
}

/// Beads that run down to the paddle.
void stampBeam(Vec ball, Vec face, int clock, FieldArt &art, Stamps &stamps)
{
    constexpr double spacing = 15;
    const double span = length(face - ball);
    const double run = std::fmod(clock * 0.9, spacing);
    for (int i = 0; i * spacing + run < span; ++i) {
        const double share = (i * spacing + run) / span;
        stamps.push_back(stampAt(art.viewport().toPixels(ball + (face - ball) * share),
                                 art.dot(1.4 + std::floor(share * 4) * 0.55, ink::pull), 220));
    }
}

} // namespace

void stampLastBricks(const Game &game, bool steady, FieldArt &art, Stamps &stamps)
{
    if (game.phase == Phase::Cleared || !bricksDraw(game))
        return;
    std::vector<int> bricks;
    if (inFinale(game))
        bricks = wantedBricks(game);
    else if (const int quarry = game.rally.balls.empty() ? -1 : game.rally.balls[0].trip.quarry;
             quarry >= 0 && game.square(quarry).hitsLeft > 0)
        bricks = {quarry};
    const int step = game.board().clock / ticksIn(0.07) % 12; // In steps, so that most frames repaint none.
    const int opacity = steady ? 230 : 255 - 18 * std::abs(step - 6);
    for (const int brick : bricks) {
        const QImage glow = art.glow(game.boardWith(brick).layout().cellSize, ink::cool);
        stamps.push_back(stampAt(art.viewport().toPixels(game.centreOf(brick)),
                                 art.sprites().turned(glow, game.poseWith(brick).degrees), opacity));
    }
}

void stampPull(const Game &game, Vec face, FieldArt &art, Stamps &stamps)
{
    if (game.rules().pullMeter == 0 || game.rally.balls.empty())
        return;
    stampMeter(game, face, art.viewport(), stamps);
    if (!game.rally.pulling)
        return;
    constexpr int mostBeams = 4;
    int beams = 0;
    for (const Ball &ball : game.rally.balls) {
        if (!ball.held() && beams++ < mostBeams)
            stampBeam(ball.position,
                      &game.paddleNearest(ball.position) == game.paddles.data() ? face : game.paddles[1].face(),
                      game.board().clock, art, stamps);
    }
    stamps.push_back(stampAt(art.viewport().toPixels(face + Vec{0, Paddle::thickness / 2}),
                             art.glow({game.paddles[0].length, Paddle::thickness}, ink::pull)));
}
