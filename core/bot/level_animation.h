#pragma once

#include "core/level/level.h"

/// Sets a still, symmetric picture in motion, and gives it a backdrop and some parts to play with.
/// The same seed gives the same motion at any `harshness`, from 0 to 1, which only quickens it.
Level animated(Level level, std::uint64_t seed, double harshness);
