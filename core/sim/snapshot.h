#pragma once

#include "core/sim/game.h"

/// A game's whole state but its pack, as bytes that are the same on every machine.
QByteArray snapshotOf(const Game &game);

/// Refuses bytes that are cut short or hold a state that no game can be in.
Result<Game> restoreSnapshot(const QByteArray &bytes, const std::shared_ptr<const Pack> &pack);

/// Sixteen hex digits that differ if the states do.
QByteArray stateHash(const Game &game);
