#include "core/record/chapter.h"

#include "core/record/snapshot.h"
#include "core/record/squeeze.h"

namespace {

// Inputs are stored as five planes of one byte a tick: the buttons, then the high and low byte of each paddle's
// change. Most of those bytes are zero.
constexpr int planeCount = 5;

QByteArray planesOf(const std::vector<Input> &inputs)
{
    const auto count = qsizetype(inputs.size());
    QByteArray planes(planeCount * count, 0);
    Input before;
    for (qsizetype i = 0; i < count; ++i) {
        const Input &input = inputs[i];
        planes[i] = char(int(input.paddles[0].fire) | int(input.paddles[1].fire) << 1 | int(input.practice) << 2 |
                         int(input.paddles[0].pull) << 3 | int(input.paddles[1].pull) << 4 | input.choice << 5);
        for (int side = 0; side < 2; ++side) {
            const int change = input.paddles[side].steps - before.paddles[side].steps;
            planes[(1 + 2 * side) * count + i] = char((change + 128) >> 8);
            planes[(2 + 2 * side) * count + i] = char(change);
        }
        before = input;
    }
    return planes;
}

} // namespace

std::vector<Input> inputsOfPlanes(const QByteArray &planes, int ticks)
{
    const qsizetype count = ticks;
    require(planes.size() == planeCount * count);
    std::vector<Input> inputs;
    inputs.reserve(count);
    Input input;
    for (qsizetype i = 0; i < count; ++i) {
        input.practice = (planes[i] & 4) != 0;
        input.choice = std::uint8_t(planes[i]) >> 5;
        for (int side = 0; side < 2; ++side) {
            PaddleInput &paddle = input.paddles[side];
            paddle.fire = (planes[i] & (1 << side)) != 0;
            paddle.pull = (planes[i] & (8 << side)) != 0;
            paddle.steps = std::int16_t(paddle.steps + qint8(planes[(1 + 2 * side) * count + i]) * 256 +
                                        qint8(planes[(2 + 2 * side) * count + i]));
        }
        inputs.push_back(input);
    }
    return inputs;
}

Chapter Chapter::of(int firstTick, const std::vector<Input> &inputs, const QByteArray &endSnapshot)
{
    return {firstTick, int(inputs.size()), squeeze(planesOf(inputs)), squeeze(endSnapshot)};
}

std::vector<Input> Chapter::inputs() const
{
    return inputsOfPlanes(expand(packedInputs, planeCount * ticks), ticks);
}

QByteArray Chapter::endSnapshot() const
{
    return expand(packedEnd, largestSnapshot);
}

QList<Chapter> joined(const QList<Chapter> &chapters, int ticks)
{
    QList<Chapter> fewer = chapters.first(1);
    std::vector<Input> inputs;
    for (qsizetype i = 1; i < chapters.size(); ++i) {
        std::ranges::copy(chapters[i].inputs(), std::back_inserter(inputs));
        if (i + 2 < chapters.size() && int(inputs.size()) + chapters[i + 1].ticks <= ticks)
            continue;
        fewer << Chapter{fewer.last().endTick(), int(inputs.size()), squeeze(planesOf(inputs)), chapters[i].packedEnd};
        inputs.clear();
    }
    return fewer;
}
