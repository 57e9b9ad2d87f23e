#pragma once

#include "core/level/problems.h"
#include "core/level/reach.h"

/// Refuses objects that are past a limit, or that cannot be played at all. No level with such a fault is ever made.
Status checkObjects(const Level &level);

/// Of the level's objects and its goal. `reach` is that of its own tiles.
QList<Problem> findObjectProblems(const Level &level, const std::vector<Reach> &reach);
