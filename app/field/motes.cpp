#include "app/field/motes.h"

#include "core/art/backdrop.h"

namespace {

struct Weather {
    Vec drift; ///< Units a second.
    double sway;
    double radius; ///< Far smaller than a ball.
};

/// By world.
constexpr Weather weathers[] = {
    {.drift = {5, -3}, .sway = 6, .radius = 1.2},  {.drift = {-4, 13}, .sway = 7, .radius = 1.3},
    {.drift = {3, -15}, .sway = 5, .radius = 1.2}, {.drift = {12, 0}, .sway = 0, .radius = 1},
    {.drift = {18, -2}, .sway = 3, .radius = 0.9}, {.drift = {-2, 0}, .sway = 0, .radius = 1.2},
    {.drift = {1, -2}, .sway = 14, .radius = 1.5}, {.drift = {0, -11}, .sway = 0, .radius = 1.3},
};

} // namespace

void stampMotes(const Game &game, int world, FieldArt &art, Stamps &stamps)
{
    constexpr int count = 10;
    constexpr double life = 7;
    constexpr int stepTicks = ticksPerSecond / 10; // All move in the same frames, so most frames repaint none.
    const Weather &weather = weathers[std::size_t(world) % std::size(weathers)];
    const QImage dot = art.dot(weather.radius, mix(worldColour(world, art.theme()), Qt::white, 0.3F).rgb());
    const Board &board = game.board();
    for (int i = 0; i < count; ++i) {
        const double lives = (game.tick - game.tick % stepTicks) * secondsPerTick / life + double(i) / count;
        const double share = lives - std::floor(lives);
        Random random = Random::stream(std::uint64_t(lives), std::uint64_t(i));
        const Vec middle{random.between(0, field::width), random.between(110, field::paddleTop)};
        const Vec at = middle + weather.drift * ((share - 0.5) * life) + Vec{weather.sway * std::sin(8 * share + i), 0};
        const Cell cell = board.layout().cellAt(at);
        if (!board.grid().contains(cell) || board[board.grid().index(cell)].brick == Brick::None ||
            board[board.grid().index(cell)].hidden)
            stamps.push_back(stampAt(art.viewport().toPixels(at), dot, 20 * int(32 * share * (1 - share))));
    }
}
