#include "core/store/records.h"

#include <numeric>

namespace {

QString keyOf(Opponent opponent)
{
    return std::array{"easy", "medium", "hard", "person"}[std::size_t(opponent)];
}

/// Keeps the entry if it is among the best. Of equal scores the older ranks higher.
void enter(ScoreTable &table, const ScoreEntry &entry)
{
    const auto rank = [](const ScoreEntry &e) { return e.score - e.conceded; };
    table.entries.insert(std::ranges::upper_bound(table.entries, rank(entry), std::greater(), rank), entry);
    table.entries = table.entries.mid(0, ScoreTable::length);
}

} // namespace

QString idText(quint64 game)
{
    return QString("%1").arg(game, 16, 16, QChar('0'));
}

TableKey TableKey::of(const GameSummary &game)
{
    return {kindOf(game.mode).key, game.label.packKey, game.grade, game.label.speedPercent, game.era, game.together};
}

std::optional<Mode> TableKey::knownMode() const
{
    return grade < difficultyCount ? modeFromKey(mode) : std::nullopt;
}

bool TableKey::isOfThisEra() const
{
    return knownMode() && kindOf(*knownMode()).rules(Difficulty::Normal).era == era;
}

LevelRecord LevelRecord::of(const Game &game, const Player &player, int parTicks)
{
    LevelRecord record{.gems = player.stage.gems,
                       .score = player.score - player.tally.startScore,
                       .era = game.rules().era,
                       .ticks = player.board.clock};
    record.medals.set(int(Medal::Cleared));
    record.medals.set(int(Medal::Flawless), player.tally.ballsLost == 0);
    record.medals.set(int(Medal::UnderPar), player.board.clock < parTicks);
    return record;
}

void LevelRecord::improve(const LevelRecord &other)
{
    firstEra = firstEra || (clearedInFirstEra() && other.era > 1);
    medals |= other.medals;
    gems = std::max(gems, other.gems);
    std::tie(era, score) = std::max(std::pair(era, score), std::pair(other.era, other.score));
    ticks = ticks == 0 || other.ticks == 0 ? std::max(ticks, other.ticks) : std::min(ticks, other.ticks);
}

bool RunRecord::hasOpened(const PerkKind &kind) const
{
    const FamilyKind &family = kindOf(kind.perk.family);
    return kind.starter || kind.perk.isFusion() || deeds.value(family.key) >= family.deedCount;
}

void RunRecord::noteDeeds(const Build &build)
{
    for (int i = 0; i < familyCount; ++i) {
        const FamilyKind &family = kindOf(Family(i));
        deeds[family.key] = std::max(deeds.value(family.key), build.counts[int(family.deed)]);
    }
}

void RunRecord::noteDaily(QDate day)
{
    if (day <= lastDaily)
        return;
    streak = streakOn(day) + 1;
    lastDaily = day;
}

int Progress::reached() const
{
    return int(levels.rend() - std::ranges::find_if(levels.rbegin(), levels.rend(), &LevelRecord::cleared));
}

int Progress::cleared() const
{
    return int(std::ranges::count_if(levels, &LevelRecord::cleared));
}

int Progress::medals() const
{
    return std::accumulate(levels.begin(), levels.end(), 0,
                           [](int sum, const LevelRecord &level) { return sum + int(level.medals.count()); });
}

int Progress::gems() const
{
    return std::accumulate(levels.begin(), levels.end(), 0,
                           [](int sum, const LevelRecord &level) { return sum + level.gems; });
}

QList<ScoreEntry> Records::entries(const TableKey &key) const
{
    const auto table = std::ranges::find(tables, key, &ScoreTable::key);
    return table == tables.end() ? QList<ScoreEntry>() : table->entries;
}

qint64 Records::bestScore(const QString &packKey) const
{
    qint64 best = 0;
    for (const ScoreTable &table : tables) {
        if (table.key.pack == packKey && !table.key.together && table.key.isOfThisEra() &&
            kindOf(*table.key.knownMode()).followsPack)
            best = std::max(best, table.entries.value(0).score);
    }
    return best;
}

bool Records::mentions(quint64 game) const
{
    return std::ranges::any_of(tables, [&](const ScoreTable &table) {
        return std::ranges::count(table.entries, game, &ScoreEntry::game) > 0;
    });
}

DuelTally Records::tallyAgainst(Opponent opponent) const
{
    return duels.value(keyOf(opponent));
}

Progress Records::progress(const QString &packKey, const QStringList &levelIds) const
{
    Progress progress;
    const int first = firstLevelsCleared.value(packKey);
    for (const QString &id : levelIds) {
        LevelRecord &level = progress.levels.emplace_back(levels.value(id));
        if (progress.levels.size() <= first)
            level.medals.set(int(Medal::Cleared));
    }
    return progress;
}

void Records::adoptProgress(const QString &packKey, const QStringList &levelIds)
{
    for (const QString &id : levelIds.mid(0, firstLevelsCleared.take(packKey)))
        levels[id].medals.set(int(Medal::Cleared));
}

void Records::count(const GameSummary &game)
{
    constexpr int remembered = 100;
    if (finished.contains(game.label.id))
        return;
    finished = QList{game.label.id} + finished.mid(0, remembered - 1);
    const bool versus = kindOf(game.mode).versus;
    if (!game.label.ranked || game.label.packKey.startsWith(tryPrefix) ||
        (versus && Opponent(game.grade) == Opponent::Person))
        return;

    const TableKey key = TableKey::of(game);
    for (int i = 0; i < (versus ? 1 : game.players.size()); ++i) {
        const GameSummary::Standing &player = game.players[i];
        if (player.score == 0 && !versus)
            continue;
        const auto table = std::ranges::find(tables, key, &ScoreTable::key);
        enter(table == tables.end() ? tables.emplace_back(ScoreTable{key, game.packName}) : *table,
              {.name = game.filing.names.value(i),
               .score = player.score,
               .conceded = versus ? int(std::min<qint64>(game.players[1].score, 1 << 30)) : 0,
               .level = player.level + 1,
               .date = game.filing.written.toLocalTime().date(),
               .game = game.label.id,
               .player = i});
    }
    if (versus) {
        DuelTally &tally = duels[keyOf(Opponent(game.grade))];
        ++(game.players[0].won ? tally.wins : tally.losses);
    }
}

void Records::rename(quint64 game, int player, const QString &name)
{
    for (ScoreTable &table : tables) {
        for (ScoreEntry &entry : table.entries) {
            if (entry.game == game && entry.player == player)
                entry.name = name;
        }
    }
}
