#pragma once

#include "core/sim/game.h"

/// Sixteen hex digits of all the state that a game had in release 1.0, taken as that release took them.
QByteArray firstReleaseHash(const Game &game);
