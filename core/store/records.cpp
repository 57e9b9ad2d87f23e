#include "core/store/records.h"

#include "core/play/game_names.h"

#include <QJsonArray>

namespace {

constexpr std::array opponentKeys{u"easy", u"medium", u"hard"};

/// Notes whether every value that it was asked for was there and possible.
struct Checker {
    bool sound = true;

    void require(bool holds) { sound = sound && holds; }

    qint64 number(const QJsonValue &value, qint64 most = 1 << 30)
    {
        const qint64 found = value.toInteger(-1);
        require(found >= 0 && found <= most);
        return std::clamp<qint64>(found, 0, most);
    }
    QString text(const QJsonValue &value)
    {
        require(value.isString());
        return value.toString();
    }
    quint64 id(const QJsonValue &value)
    {
        bool isId = false;
        const quint64 found = value.toString().toULongLong(&isId, 16);
        require(isId);
        return found;
    }
    QJsonArray array(const QJsonValue &value)
    {
        require(value.isArray());
        return value.toArray();
    }
};

ScoreEntry readEntry(Checker &check, const QJsonValue &value)
{
    ScoreEntry entry{check.text(value[u"name"]),
                     check.number(value[u"score"], qint64(1) << 53),
                     int(check.number(value[u"conceded"])),
                     int(check.number(value[u"level"])),
                     QDate::fromString(value[u"date"].toString(), Qt::ISODate),
                     check.id(value[u"game"]),
                     int(check.number(value[u"player"], maxPlayers - 1))};
    check.require(entry.date.isValid());
    return entry;
}

ScoreTable readTable(Checker &check, const QJsonValue &value)
{
    const qsizetype mode = modeKeys().indexOf(value[u"mode"].toString());
    check.require(mode >= 0);
    ScoreTable table{{Mode(std::max<qsizetype>(0, mode)), check.text(value[u"pack"]),
                      int(check.number(value[u"grade"], int(Difficulty::Hard))), int(check.number(value[u"speed"]))},
                     check.text(value[u"packName"])};
    for (const auto &entry : check.array(value[u"entries"]))
        table.entries << readEntry(check, entry);
    return table;
}

QJsonObject writeTable(const ScoreTable &table)
{
    QJsonArray entries;
    for (const ScoreEntry &entry : table.entries) {
        entries << QJsonObject{{"name", entry.name},
                               {"score", entry.score},
                               {"conceded", entry.conceded},
                               {"level", entry.level},
                               {"date", entry.date.toString(Qt::ISODate)},
                               {"game", idText(entry.game)},
                               {"player", entry.player}};
    }
    return {{"mode", modeKeys()[int(table.key.mode)]}, {"pack", table.key.pack},     {"grade", table.key.grade},
            {"speed", table.key.speedPercent},         {"packName", table.packName}, {"entries", entries}};
}

} // namespace

QString idText(quint64 game)
{
    return QString("%1").arg(game, 16, 16, QChar('0'));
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
        if (table.key.pack == packKey && table.key.mode == Mode::Campaign)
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

bool Records::noteFinished(quint64 game)
{
    constexpr int remembered = 100;
    if (finished.contains(game))
        return false;
    finished = QList{game} + finished.mid(0, remembered - 1);
    return true;
}

void Records::enter(const TableKey &key, const QString &packName, const ScoreEntry &entry)
{
    const auto found = std::ranges::find(tables, key, &ScoreTable::key);
    QList<ScoreEntry> &list = (found == tables.end() ? tables.emplace_back(ScoreTable{key, packName}) : *found).entries;
    const auto rank = [](const ScoreEntry &e) { return e.score - e.conceded; };
    list.insert(std::ranges::upper_bound(list, rank(entry), std::greater(), rank), entry);
    list = list.mid(0, ScoreTable::length);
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

QJsonObject Records::toJson() const
{
    QJsonArray tableList;
    for (const ScoreTable &table : tables)
        tableList << writeTable(table);
    QJsonObject progress;
    for (const auto &[pack, level] : levelsCleared.asKeyValueRange())
        progress.insert(pack, level);
    QJsonObject tallies;
    for (std::size_t i = 0; i < duels.size(); ++i)
        tallies.insert(QStringView(opponentKeys[i]), QJsonObject{{"wins", duels[i].wins}, {"losses", duels[i].losses}});
    QJsonArray games;
    for (const quint64 game : finished)
        games << idText(game);
    return {{"finished", games}, {"tables", tableList}, {"levelsCleared", progress}, {"duels", tallies}};
}

std::optional<Records> Records::fromJson(const QJsonObject &object)
{
    Checker check;
    Records records;
    for (const auto &table : check.array(object[u"tables"]))
        records.tables << readTable(check, table);
    for (const auto &game : check.array(object[u"finished"]))
        records.finished << check.id(game);
    check.require(object[u"levelsCleared"].isObject());
    const QJsonObject progress = object[u"levelsCleared"].toObject();
    for (const QString &pack : progress.keys())
        records.levelsCleared.insert(pack, int(check.number(progress[pack], maxLevels)));
    for (std::size_t i = 0; i < records.duels.size(); ++i) {
        const QJsonValue tally = object[u"duels"][QStringView(opponentKeys[i])];
        records.duels[i] = {int(check.number(tally[u"wins"])), int(check.number(tally[u"losses"]))};
    }
    return check.sound ? std::optional(records) : std::nullopt;
}
