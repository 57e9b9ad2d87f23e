#include "core/play/recording.h"

#include "core/play/squeeze.h"
#include "core/sim/archive.h"
#include "core/sim/snapshot.h"

namespace {

constexpr int chapterTicks = ticksIn(4);
constexpr int longestChapter = 4 * chapterTicks;
constexpr qsizetype largestSnapshot = 1 << 20;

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
        planes[i] = char(int(input.paddles[0].fire) | int(input.paddles[1].fire) << 1 | int(input.practice) << 2);
        for (int side = 0; side < 2; ++side) {
            const int change = input.paddles[side].steps - before.paddles[side].steps;
            planes[(1 + 2 * side) * count + i] = char((change + 128) >> 8);
            planes[(2 + 2 * side) * count + i] = char(change);
        }
        before = input;
    }
    return planes;
}

std::vector<Input> inputsOf(const QByteArray &planes)
{
    const qsizetype count = planes.size() / planeCount;
    std::vector<Input> inputs;
    inputs.reserve(count);
    Input input;
    for (qsizetype i = 0; i < count; ++i) {
        input.practice = (planes[i] & 4) != 0;
        for (int side = 0; side < 2; ++side) {
            PaddleInput &paddle = input.paddles[side];
            paddle.fire = (planes[i] & (1 << side)) != 0;
            paddle.steps = std::int16_t(paddle.steps + qint8(planes[(1 + 2 * side) * count + i]) * 256 +
                                        qint8(planes[(2 + 2 * side) * count + i]));
        }
        inputs.push_back(input);
    }
    return inputs;
}

} // namespace

QByteArray Recording::packChapter(const OpenChapter &chapter)
{
    QByteArray bytes;
    archive::Writer writer(bytes);
    writer.bytes(chapter.snapshot, largestSnapshot);
    writer.bytes(planesOf(chapter.inputs), 0);
    return squeeze(bytes);
}

Recording::OpenChapter Recording::unpackChapter(const QByteArray &packed)
{
    const QByteArray bytes = expand(packed, 2 * largestSnapshot);
    archive::Reader reader(bytes);
    OpenChapter chapter;
    QByteArray planes;
    reader.bytes(chapter.snapshot, largestSnapshot);
    reader.bytes(planes, planeCount * longestChapter);
    reader.require(reader.atEnd() && planes.size() % planeCount == 0);
    chapter.inputs = inputsOf(planes);
    return chapter;
}

Recording::Recording(const Game &start) : Recording({}, start) {}

Recording::Recording(QList<Chapter> chapters, const Game &last) : m_pack(last.setup.pack), m_sealed(std::move(chapters))
{
    startChapter(last);
}

void Recording::startChapter(const Game &game)
{
    m_openTick = game.tick;
    m_open = {snapshotOf(game), {}};
}

void Recording::record(const Game &game, const Input &input)
{
    if (game.phase == Phase::Over)
        return;
    if (m_open.inputs.size() >= chapterTicks) {
        m_sealed = chapters();
        startChapter(game);
    }
    m_open.inputs.push_back(input);
}

void Recording::cutAt(const Game &game)
{
    m_open = chapterAt(game.tick, m_openTick);
    m_open.inputs.resize(game.tick - m_openTick);
    m_sealed.removeIf([&](const Chapter &chapter) { return chapter.firstTick >= m_openTick; });
}

QList<Recording::Chapter> Recording::chapters() const
{
    if (m_open.inputs.empty())
        return m_sealed;
    return m_sealed + QList<Chapter>{{m_openTick, packChapter(m_open)}};
}

Recording::OpenChapter Recording::chapterAt(int tick, int &firstTick) const
{
    if (tick >= m_openTick || m_sealed.isEmpty()) {
        firstTick = m_openTick;
        return m_open;
    }
    const Chapter &chapter =
        *(std::ranges::upper_bound(m_sealed.begin() + 1, m_sealed.end(), tick, {}, &Chapter::firstTick) - 1);
    firstTick = chapter.firstTick;
    return unpackChapter(chapter.packed);
}

Game Recording::stateAt(int tick) const
{
    int firstTick = 0;
    const OpenChapter chapter = chapterAt(tick, firstTick);
    Game game = *restoreSnapshot(chapter.snapshot, m_pack);
    for (int i = 0; i < tick - firstTick && i < int(chapter.inputs.size()); ++i)
        game.advance(chapter.inputs[i]);
    game.events.clear();
    return game;
}
