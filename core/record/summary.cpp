#include "core/record/summary.h"

#include "core/record/tags.h"

namespace {

template <typename Tags>
void storeSummary(Tags &tags, GameSummary &summary)
{
    tags.field("id", summary.label.id);
    tags.text("packKey", summary.label.packKey);
    tags.field("speed", summary.label.speedPercent, 10, 400);
    tags.field("ranked", summary.label.ranked);
    storeMode(tags, summary.mode);
    tags.text("packName", summary.packName);
    tags.field("grade", summary.grade, 0, difficultyCount - 1);
    tags.field("era", summary.era, 1, 1000);
    tags.field("tick", summary.tick, 0, std::numeric_limits<int>::max());
    const int leastPlayers = kindOf(summary.mode).versus ? 2 : 1;
    tags.list("players", summary.players, leastPlayers, maxPlayers, [](Tags &inner, GameSummary::Standing &player) {
        inner.field("score", player.score, 0, qint64(1) << 53);
        inner.field("level", player.level, 0, maxLevels - 1);
        inner.field("won", player.won);
    });
    require(summary.players.size() >= leastPlayers);
    tags.field("turn", summary.turn, 0, int(summary.players.size()) - 1);

    if (Tags::reads || summary.together)
        tags.field("together", summary.together);

    Filing &filing = summary.filing;
    qint64 written = filing.written.toSecsSinceEpoch();
    tags.field("serial", filing.serial, 0, qint64(1) << 53);
    tags.field("written", written, -(qint64(1) << 37), qint64(1) << 37);
    tags.field("ended", filing.ended);
    tags.list("names", filing.names, 0, maxPlayers, [](Tags &inner, QString &name) { inner.text("name", name); });
    tags.text("levelsFile", filing.levelsFile);
    filing.written = QDateTime::fromSecsSinceEpoch(written, Qt::UTC);
}

} // namespace

GameSummary GameSummary::of(const GameLabel &label, const Game &game, const Filing &filing)
{
    constexpr int longestName = 200;
    const Setup &setup = game.setup;
    GameSummary summary{
        label,     setup.mode, setup.pack->name.left(longestName), game.mode().gradeOf(setup), game.rules().era,
        game.tick, game.turn};
    for (const Player &player : game.players)
        summary.players << Standing{player.score, game.placeOf(player), player.won};
    summary.filing = filing;
    summary.together = game.hasPartner();
    return summary;
}

GameSummary GameSummary::of(const Recording &recording, const Filing &filing)
{
    return of(recording.label, recording.endOf(recording.chapters().last()), filing);
}

QCborMap GameSummary::toTags() const
{
    GameSummary copy = *this;
    return TagWriter::write([&](TagWriter &tags) { storeSummary(tags, copy); });
}

GameSummary GameSummary::fromTags(const QCborValue &tags)
{
    GameSummary summary;
    TagReader::read(tags, [&](TagReader &reader) { storeSummary(reader, summary); });
    return summary;
}
