#pragma once

#include "core/level/level.h"

#include <vector>

enum class Reach : std::uint8_t {
    Open,        ///< An ordinary ball gets there, breaking bricks on its way.
    BehindSteel, ///< Only an energy ball does.
    WalledIn,    ///< No ball does.
};

/// For each cell, by Grid::index, how a ball gets there from below. `bricks` has the same order.
std::vector<Reach> findReach(const Grid &grid, std::span<const Brick> bricks);
std::vector<Reach> findReach(const Level &level);
