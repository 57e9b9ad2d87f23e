#include "app/field/brick_motion.h"

#include <numbers>

namespace {

constexpr double arrivalSeconds = 0.75;
constexpr double fallSeconds = 0.25;
constexpr double flinchSeconds = 0.14;
constexpr std::size_t mostFlinches = 12;

Vec wayFromNearestBall(const Game &game, Vec at)
{
    const auto ball =
        std::ranges::min_element(game.rally.balls, {}, [&](const Ball &b) { return length(at - b.position); });
    return ball == game.rally.balls.end() || ball->position == at ? Vec{0, -1} : normalized(at - ball->position);
}

} // namespace

void BrickMotion::advance(const Game &game, const std::vector<Event> &events, double seconds, Motion motion)
{
    m_arrivalLeft = std::max(0.0, m_arrivalLeft - seconds);
    const std::tuple board(game.setup.pack.get(), game.player().level, game.turn);
    if (std::exchange(m_board, board) != board)
        m_arrivalLeft = arrivalSeconds;
    if (game.board().clock > 0) // The ball must meet what the player sees.
        m_arrivalLeft = 0;

    for (Flinch &flinch : m_flinches)
        flinch.left -= seconds;
    std::erase_if(m_flinches, [](const Flinch &flinch) { return flinch.left <= 0; });
    for (const Event &event : events) {
        if (event.kind == Event::Kind::BrickHit && kindOf(event.brick).required() && m_flinches.size() < mostFlinches)
            m_flinches.push_back({event.index, wayFromNearestBall(game, event.at), flinchSeconds});
    }
    if (motion.reduced)
        settle();
}

void BrickMotion::settle()
{
    m_arrivalLeft = 0;
    m_flinches.clear();
}

std::optional<BrickMotion::Shift> BrickMotion::shiftOf(int brick, Vec at) const
{
    if (m_arrivalLeft > 0) {
        // In a wave from the top's middle.
        const double lateness = std::min(1.0, length(at - Vec{field::width / 2, 0}) / 420);
        const double toGo = (m_arrivalLeft - (1 - lateness) * (arrivalSeconds - fallSeconds)) / fallSeconds;
        if (toGo > 0)
            return Shift{{0, -34 * toGo * toGo}, int(255 * std::max(0.0, 1 - toGo))};
    }
    const auto flinch = std::ranges::find(m_flinches, brick, &Flinch::brick);
    if (flinch == m_flinches.end())
        return std::nullopt;
    return Shift{flinch->way * (3 * std::sin(std::numbers::pi * flinch->left / flinchSeconds))};
}
