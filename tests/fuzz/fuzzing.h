#pragma once

#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"
#include "core/record/recording_file.h"
#include "core/record/snapshot.h"
#include "tests/support/physics_watch.h"
#include "tests/support/sample_games.h"

#include <cstring>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t maxSize);

inline QByteArray bytesOf(const std::uint8_t *data, std::size_t size)
{
    return {reinterpret_cast<const char *>(data), qsizetype(size)};
}

/// libFuzzer's own mutation, for a part of an input.
inline QByteArray mutated(QByteArray bytes)
{
    constexpr int roomToGrow = 64;
    const qsizetype size = bytes.size();
    bytes.append(roomToGrow, 0);
    bytes.resize(qsizetype(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t *>(bytes.data()), size, bytes.size())));
    return bytes;
}

/// Ends a custom mutator.
inline std::size_t handBack(const QByteArray &bytes, std::uint8_t *data, std::size_t maxSize)
{
    const std::size_t size = std::min(std::size_t(bytes.size()), maxSize);
    std::memcpy(data, bytes.constData(), size);
    return size;
}

inline void demand(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// Whatever loads can be played. A state from a file may start with a ball in a brick, so it is not `watched`.
inline void playOn(Game game, bool watched)
{
    ShakyHand hand(1);
    PhysicsWatch watch;
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        game.advance(hand.play(game));
        const char *fault = watched ? watch.fault(game) : nullptr;
        demand(fault == nullptr, fault);
    }
    demand(!watched || restoreSnapshot(snapshotOf(game), Game(game.setup)), "a saved game opens");
}

/// Whatever opens can be checked, saved, opened again and played.
inline void exercise(const Pack &pack)
{
    const QByteArray json = packToJson(pack);
    const Result<PackFile> again = readPack(json);
    demand(again && again->pack.levels.size() == pack.levels.size(), "a saved pack opens");
    demand(packToJson(again->pack) == json, "a saved pack stays the same");
    findProblems(pack.levels[0]);
    playOn(Game(setupFor(pack.levels[0], 1, everyMode[json.size() % everyMode.size()])), true);
}

inline void exerciseRecording(const QByteArray &bytes)
{
    const auto file = recordingFromBytes(bytes);
    if (!file)
        return;
    const Recording &recording = file->recording;
    const Result<Game> verified = recording.verify();
    demand(!verified || verified->tick == recording.length(), "a verified game is played to its end");
    demand(bool(recordingToBytes(recording, {})), "what was read can be written");
    playOn(recording.stateAt(recording.length() / 2), false);
    playOn(recording.stateAt(recording.length()), false);
}
