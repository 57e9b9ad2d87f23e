#include "core/level/enemies.h"

namespace {

// clang-format off
constexpr EnemyKind table[] = {
    {.id = Enemy::Drifter, .key = "drifter", .gait = Gait::Drift, .attack = Attack::None, .radius = 11, .hits = 1, .points = 200,
     .speed = 46, .restSeconds = 0, .warningSeconds = 0, .colour = 0xff7de0c0, .sourceName = QT_TRANSLATE_NOOP("Text", "Drifter"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Wanders down the field, and turns the ball that hits it.")},
    {.id = Enemy::Diver, .key = "diver", .gait = Gait::Hover, .attack = Attack::Dive, .radius = 11, .hits = 1, .points = 400,
     .speed = 60, .restSeconds = 4, .warningSeconds = 1.1, .colour = 0xffff6b57, .sourceName = QT_TRANSLATE_NOOP("Text", "Diver"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Hovers, takes aim, and dives to stun the paddle.")},
    {.id = Enemy::Builder, .key = "builder", .gait = Gait::Hover, .attack = Attack::Build, .radius = 11, .hits = 1, .points = 500,
     .speed = 85, .restSeconds = 2.5, .warningSeconds = 1.2, .colour = 0xffffc145, .sourceName = QT_TRANSLATE_NOOP("Text", "Builder"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Flies to bricks that were broken, and lays them again.")},
    {.id = Enemy::Turret, .key = "turret", .gait = Gait::Stand, .attack = Attack::Shoot, .radius = 13, .hits = 2, .points = 600,
     .speed = 0, .restSeconds = 3.5, .warningSeconds = 1, .colour = 0xffc58cff, .sourceName = QT_TRANSLATE_NOOP("Text", "Turret"),
     .sourceDescription = QT_TRANSLATE_NOOP("Text", "Stays on its spawner, and fires bolts that stun the paddle.")},
};
// clang-format on
static_assert(std::size(table) == enemyCount);

} // namespace

std::span<const EnemyKind> enemyKinds()
{
    return table;
}

const EnemyKind &kindOf(Enemy enemy)
{
    return table[std::size_t(enemy)];
}
