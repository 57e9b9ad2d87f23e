#include "app/field/game_stamps.h"

#include "app/field/skill_stamps.h"
#include "core/bot/foresight.h"
#include "core/sim/classic_rules.h"
#include "core/sim/finale.h"

namespace {

void stampAimLine(const Game &game, const Ball &ball, FieldArt &art, Stamps &stamps)
{
    constexpr double spacing = 13;
    const bool whole = game.running(Drop::Aim);
    const double reach = whole ? 1100 : 7.5 * spacing;
    Path path;
    tracePath(game, ball, 0, whole ? 3 : 1, path);
    // From the far end, so that the dots stand still while the ball flies along them.
    double remaining = 0;
    for (const auto &[from, to] : path.legs)
        remaining += length(to - from);
    double travelled = 0;
    double next = spacing + (whole ? std::fmod(remaining, spacing) - 0.01 : 0);
    for (const auto &[from, to] : path.legs) {
        const Vec leg = to - from;
        for (; next < std::min(reach, travelled + length(leg)); next += spacing) {
            const Vec at = from + leg * ((next - travelled) / length(leg));
            stamps.push_back(stampAt(art.viewport().toPixels(at), art.dot(1.6, whole ? ink::cool : ink::text),
                                     whole ? 190 : int(230 - 180 * next / reach)));
        }
        travelled += length(leg);
    }
}

bool servesFromField(const Game &game)
{
    return game.rules().randomServeY > 0 && game.phase == Phase::Serving;
}

/// How far the pointer has taken the first paddle since the last tick.
Vec carriedBy(const Game &game, const Presentation &presentation)
{
    const Paddle &first = game.paddles[0];
    return first.along() *
           (game.running(Drop::Freeze) ? 0 : presentation.paddle.value_or(first.position) - first.position);
}

QRgb trimOf(const Game &game, const Paddle &paddle)
{
    if (game.running(Drop::Freeze))
        return ink::text;
    if (game.running(Drop::Sticky))
        return kindOf(Brick::Green).colour;
    return &paddle != game.paddles.data() ? ink::accent : ink::cool;
}

} // namespace

void stampAim(const Game &game, const Presentation &presentation, FieldArt &art, Stamps &stamps)
{
    if (servesFromField(game)) {
        const Vec place = game.rally.servePlace;
        stamps.push_back(
            stampAt(art.viewport().toPixels(place), art.ring(game.board().ballRadius() + 6, ink::text, false), 200));
        stampAimLine(game,
                     {.position = place, .direction = randomServeDirection(game), .speed = game.rules().startSpeed},
                     art, stamps);
        return;
    }
    constexpr int mostLines = 3;
    int lines = 0;
    for (Ball ball : game.rally.balls) {
        ball.position = ball.position + (ball.held() && ball.owner == 0 ? carriedBy(game, presentation) : Vec());
        if ((ball.held() ||
             (game.running(Drop::Aim) && ball.position.y < field::paddleTop - game.board().ballRadius())) &&
            lines++ < mostLines)
            stampAimLine(game, ball, art, stamps);
    }
}

void stampPieces(const Game &game, const Presentation &presentation, const Particles &particles, FieldArt &art,
                 Stamps &stamps)
{
    const Viewport &viewport = art.viewport();
    const double lagSeconds = presentation.lag * secondsPerTick;
    const Paddle &first = game.paddles[0];
    const Vec carried = carriedBy(game, presentation);

    if (game.hasFloor() && !game.mode().versus)
        stamps.push_back({viewport.toPixels(Box{0, game.rules().floorY, field::width, field::height}), {}, ink::good});
    stampPull(game, first.face() + carried, art, stamps);
    for (const Capsule &capsule : game.rally.capsules) {
        constexpr double half = Capsule::halfSize.x + 1;
        const Vec at{std::clamp(capsule.position.x, half, field::width - half),
                     capsule.position.y - game.rules().capsuleSpeed * lagSeconds};
        stamps.push_back(stampAt(viewport.toPixels(at), art.capsule(capsule.drop)));
    }
    for (const Vec &shot : game.rally.shots)
        stamps.push_back(
            {viewport.toPixels(Box::around(shot + Vec{0, 4 + game.rules().shotSpeed * lagSeconds}, {1.3, 6})),
             {},
             ink::accent});

    for (int i = 0; i < int(game.paddles.size()); ++i) {
        const Paddle &paddle = game.paddles[i];
        const Box box = paddle.box();
        const Vec centre = box.centre() + (i == 0 ? carried : Vec()) - paddle.facing() * particles.give(i);
        // The ball flattens it for a moment.
        const Vec squash = paddle.side == Side::Bottom ? Vec{2, -0.8} : Vec{-0.8, 2};
        const QImage image = art.paddle(box.size() + squash * std::round(particles.give(i)), trimOf(game, paddle),
                                        game.running(Drop::Gun));
        stamps.push_back(stampAt(viewport.toPixels(centre), image, game.paddleVanished() ? 45 : 255));
    }
    for (const Ball &ball : game.rally.balls) {
        const QPointF at = viewport.toPixels(servesFromField(game)
                                                 ? game.rally.servePlace
                                                 : ball.position + (ball.held() ? (ball.owner == 0 ? carried : Vec())
                                                                                : ball.lastStep * -presentation.lag));
        if (inFinale(game) && game.rally.charged)
            stamps.push_back(stampAt(at, art.ring(12 + 2 * std::min(3, game.player().pace.strikes), ink::cool, true)));
        stamps.push_back(
            stampAt(at, art.ball(game.board().ballRadius(), ballColour(game),
                                 ball.lastStep * (particles.motion().reduced || ball.held() ? 0 : ticksPerSecond))));
    }
}
