#pragma once

#include "core/level/level.h"

/// A symmetric level with no Problems that the average bot has cleared: of those tried, the nearest to `difficulty`,
/// which is on the scale of LevelReport::difficulty. The same arguments give the same level in every build.
/// It plays its games on the calling thread.
Level generateLevel(std::uint64_t seed, double difficulty);
