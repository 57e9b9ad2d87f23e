#pragma once

#include "core/record/unreadable.h"
#include "core/sim/game.h"

constexpr qsizetype largestSnapshot = 4 << 20; ///< Four players, each with the most bricks that a level can have.

/// A game's World, as CBOR that is the same on every machine.
QByteArray snapshotOf(const Game &game);

/// `game`, which must have the same setup, with all that the snapshot holds. A field that is missing, as it is in a
/// snapshot of an earlier release, keeps its value. Refuses a state that no game can be in.
Result<Game, Unreadable> restoreSnapshot(const QByteArray &bytes, Game game);

/// Whether the game is in the snapshot's state, in every field that the snapshot has.
bool agreesWith(const QByteArray &snapshot, const Game &game);
