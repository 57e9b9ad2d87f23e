#pragma once

#include "core/level/objects.h"

constexpr std::size_t enemyCount = std::size_t(Enemy::Turret) + 1;

enum class Gait : std::uint8_t { Drift, Hover, Stand };
enum class Attack : std::uint8_t { None, Dive, Build, Shoot };

/// The numbers after `radius` are those of new games. The simulation reads them from its Rules.
struct EnemyKind {
    Enemy id;
    const char *key;
    Gait gait;
    Attack attack;
    double radius;
    int hits;
    int points;
    double speed;
    double restSeconds;    ///< Between its attacks.
    double warningSeconds; ///< For which it shows each before it comes.
    QRgb colour;
    const char *sourceName;
    const char *sourceDescription;
};

std::span<const EnemyKind> enemyKinds();
const EnemyKind &kindOf(Enemy enemy);
