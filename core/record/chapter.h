#pragma once

#include "core/sim/input.h"

#include <QByteArray>
#include <QList>

#include <vector>

/// A stretch of play, compressed: its inputs, and a snapshot of the state that they led to.
struct Chapter {
    static constexpr int mostTicks = ticksIn(600);

    int firstTick = 0;
    int ticks = 0;
    QByteArray packedInputs;
    QByteArray packedEnd;

    bool operator==(const Chapter &) const = default;

    static Chapter of(int firstTick, const std::vector<Input> &inputs, const QByteArray &endSnapshot);

    int endTick() const { return firstTick + ticks; }
    // These throw Unreadable, but never for a chapter of a Recording.
    std::vector<Input> inputs() const;
    QByteArray endSnapshot() const;
};

/// The inputs that these planes hold; docs/file-formats.md describes them.
std::vector<Input> inputsOfPlanes(const QByteArray &planes, int ticks);

/// The same play in fewer chapters, each of up to `ticks`. The first and the last stay as they are.
QList<Chapter> joined(const QList<Chapter> &chapters, int ticks);
