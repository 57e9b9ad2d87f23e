#pragma once

#include "core/level/level.h"

#include <vector>

enum class Reach : std::uint8_t {
    Open,        ///< An ordinary ball gets there, breaking bricks on its way.
    BehindSteel, ///< Only an energy ball does.
    WalledIn,    ///< No ball does.
};

/// For each cell, by Grid::index, how a ball gets there from below or through portals. `bricks` has the same order.
std::vector<Reach> findReach(const Grid &grid, std::span<const Brick> bricks, const QList<Object> &objects = {});
std::vector<Reach> findReach(const Level &level);
/// For a group, which a ball can come at from every side.
std::vector<Reach> findReachFromAllSides(const TileMap &tiles);
/// Of a place on the field, given what findReach found.
Reach reachAt(const Grid &grid, const std::vector<Reach> &reach, Vec place);
