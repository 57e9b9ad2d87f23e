#pragma once

#include "core/level/level.h"

/// A symmetric level that nobody has played yet. The seed picks its shape and colours. `harshness`, from 0 to 1,
/// keeps that picture but lowers it, hardens its bricks and trades good drops for bad ones.
Level sketchLevel(std::uint64_t seed, double harshness);
