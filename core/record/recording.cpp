#include "core/record/recording.h"

#include "core/record/snapshot.h"

namespace {

Game playedOn(Game game, std::span<const Input> inputs)
{
    for (const Input &input : inputs)
        game.advance(input);
    game.events.clear();
    return game;
}

} // namespace

Recording::Recording(const Game &start) : Recording(start.setup, {Chapter::of(0, {}, snapshotOf(start))}) {}

Recording::Recording(const Setup &setup, QList<Chapter> chapters) : m_fresh(setup), m_chapters(std::move(chapters)) {}

void Recording::record(const Game &game, const Input &input)
{
    if (game.phase == Phase::Over)
        return;
    if (m_openInputs.size() >= chapterTicks)
        m_chapters << Chapter::of(m_chapters.last().endTick(), std::exchange(m_openInputs, {}), snapshotOf(game));
    m_openInputs.push_back(input);
}

Recording Recording::closedAt(const Game &last) const
{
    Recording closed = *this;
    if (!m_openInputs.empty())
        closed.m_chapters << Chapter::of(m_chapters.last().endTick(), std::exchange(closed.m_openInputs, {}),
                                         snapshotOf(last));
    return closed;
}

qsizetype Recording::chaptersEndingBy(int tick) const
{
    return std::ranges::upper_bound(m_chapters, std::max(0, tick), {}, &Chapter::endTick) - m_chapters.begin();
}

void Recording::cutAt(const Game &game)
{
    if (const qsizetype kept = chaptersEndingBy(game.tick); kept < m_chapters.size()) {
        m_openInputs = m_chapters.at(kept).inputs();
        m_chapters.resize(kept);
    }
    m_openInputs.resize(game.tick - m_chapters.constLast().endTick());
}

Game Recording::endOf(const Chapter &chapter) const
{
    return *restoreSnapshot(chapter.endSnapshot(), m_fresh);
}

Recording::Passage Recording::passageAt(int tick) const
{
    const qsizetype index = chaptersEndingBy(tick);
    Passage passage{endOf(m_chapters[index - 1]), m_openInputs};
    if (index < m_chapters.size()) {
        passage.inputs = m_chapters[index].inputs();
        passage.faithful = agreesWith(m_chapters[index].endSnapshot(), playedOn(passage.start, passage.inputs));
    }
    return passage;
}

Game Recording::stateAt(int tick) const
{
    const Passage passage = passageAt(tick);
    const int ticks = passage.faithful ? std::clamp(tick - passage.start.tick, 0, int(passage.inputs.size())) : 0;
    return playedOn(passage.start, std::span(passage.inputs).first(ticks));
}

Result<Game> Recording::verify() const
{
    Game game = m_fresh;
    for (const Chapter &chapter : m_chapters) {
        game = playedOn(std::move(game), chapter.inputs());
        if (!agreesWith(chapter.endSnapshot(), game)) {
            return Failure{
                Text::tr(
                    "the game parts from the record between %1 and %2, where the score is %3 and the record says %4")
                    .arg(clockText(chapter.firstTick), clockText(chapter.endTick()),
                         QString::number(game.player().score), QString::number(endOf(chapter).player().score))};
        }
    }
    return playedOn(game, m_openInputs);
}

QString clockText(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}
