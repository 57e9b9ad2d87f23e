#include "core/store/records_json.h"

#include "core/record/format_one.h"

#include <QJsonArray>

// The readers take each key that they know out of its object, so that the unknown ones remain.
namespace {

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
    QJsonObject object(const QJsonValue &value)
    {
        require(value.isObject());
        return value.toObject();
    }
};

ScoreEntry readEntry(Checker &check, QJsonObject object)
{
    ScoreEntry entry{.name = check.text(object.take(u"name")),
                     .score = check.number(object.take(u"score"), qint64(1) << 53),
                     .conceded = int(check.number(object.take(u"conceded"))),
                     .level = int(check.number(object.take(u"level"))),
                     .date = QDate::fromString(object.take(u"date").toString(), Qt::ISODate),
                     .game = check.id(object.take(u"game")),
                     .player = int(check.number(object.take(u"player"), maxPlayers - 1)),
                     .unknown = object};
    check.require(entry.date.isValid());
    return entry;
}

ScoreTable readTable(Checker &check, QJsonObject object)
{
    ScoreTable table{{.mode = check.text(object.take(u"mode")),
                      .pack = check.text(object.take(u"pack")),
                      .grade = int(check.number(object.take(u"grade"))),
                      .speedPercent = int(check.number(object.take(u"speed"))),
                      .era = object.contains(u"era") ? int(check.number(object.take(u"era"))) : 1,
                      .together = object.take(u"together").toBool()},
                     check.text(object.take(u"packName"))};
    for (const auto &entry : check.array(object.take(u"entries")))
        table.entries << readEntry(check, check.object(entry));
    table.unknown = object;
    return table;
}

LevelRecord readLevel(Checker &check, QJsonObject object)
{
    const auto take = [&](QStringView key, qint64 most = 1 << 30) {
        return object.contains(key) ? check.number(object.take(key), most) : 0;
    };
    LevelRecord level{.gems = int(take(u"gems", maxObjects)),
                      .score = take(u"score", qint64(1) << 53),
                      .era = int(take(u"era")),
                      .ticks = int(take(u"ticks"))};
    for (int medal = 0; medal < medalCount; ++medal)
        level.medals[medal] = object.take(QLatin1String(medalKinds[medal].key)).toBool();
    level.firstEra = object.take(u"firstEra").toBool();
    level.unknown = object;
    return level;
}

/// A map from each key of an object to what `read` makes of its value.
template <typename Read>
auto readEach(const QJsonObject &object, Read read)
{
    QMap<QString, decltype(read(QJsonValue()))> map;
    for (auto item = object.begin(); item != object.end(); ++item)
        map.insert(item.key(), read(item.value()));
    return map;
}

template <typename Map, typename Write>
QJsonObject writeEach(const Map &map, Write write)
{
    QJsonObject object;
    for (const auto &[key, value] : map.asKeyValueRange())
        object.insert(key, write(value));
    return object;
}

QJsonObject merged(QJsonObject unknown, const QJsonObject &known)
{
    for (auto item = known.begin(); item != known.end(); ++item)
        unknown.insert(item.key(), item.value());
    return unknown;
}

/// What has not been won is left out.
QJsonObject writeLevel(const LevelRecord &level)
{
    QJsonObject object = level.unknown;
    for (const auto &[key, value] : {std::pair<const char *, qint64>("gems", level.gems),
                                     {"score", level.score},
                                     {"era", level.era},
                                     {"ticks", level.ticks}}) {
        if (value > 0)
            object.insert(key, value);
    }
    for (int medal = 0; medal < medalCount; ++medal) {
        if (level.medals[medal])
            object.insert(medalKinds[medal].key, true);
    }
    if (level.firstEra)
        object.insert("firstEra", true);
    return object;
}

QJsonObject writeTable(const ScoreTable &table)
{
    QJsonArray entries;
    for (const ScoreEntry &entry : table.entries) {
        entries << merged(entry.unknown, {{"name", entry.name},
                                          {"score", entry.score},
                                          {"conceded", entry.conceded},
                                          {"level", entry.level},
                                          {"date", entry.date.toString(Qt::ISODate)},
                                          {"game", idText(entry.game)},
                                          {"player", entry.player}});
    }
    QJsonObject object = table.unknown;
    if (table.key.together)
        object.insert("together", true);
    return merged(object, {{"mode", table.key.mode},
                           {"pack", table.key.pack},
                           {"grade", table.key.grade},
                           {"speed", table.key.speedPercent},
                           {"era", table.key.era},
                           {"packName", table.packName},
                           {"entries", entries}});
}

RunRecord readRuns(Checker &check, QJsonObject object)
{
    return {.tier = int(check.number(object.take(u"tier"))),
            .deeds = readEach(check.object(object.take(u"deeds")),
                              [&](const QJsonValue &count) { return int(check.number(count)); }),
            .lastDaily = QDate::fromString(object.take(u"lastDaily").toString(), Qt::ISODate),
            .streak = int(check.number(object.take(u"streak"))),
            .unknown = object};
}

QJsonObject writeRuns(const RunRecord &runs)
{
    return merged(runs.unknown, {{"tier", runs.tier},
                                 {"deeds", writeEach(runs.deeds, std::identity())},
                                 {"lastDaily", runs.lastDaily.toString(Qt::ISODate)},
                                 {"streak", runs.streak}});
}

} // namespace

QJsonObject recordsToJson(const Records &records)
{
    QJsonArray tables;
    for (const ScoreTable &table : records.tables)
        tables << writeTable(table);
    QJsonArray finished;
    for (const quint64 game : records.finished)
        finished << idText(game);
    const auto writeTally = [](const DuelTally &tally) {
        return merged(tally.unknown, {{"wins", tally.wins}, {"losses", tally.losses}});
    };
    QJsonObject object = records.unknown;
    if (records.runs != RunRecord())
        object.insert("runs", writeRuns(records.runs));
    return merged(object, {{"format", recordsFormat},
                           {"finished", finished},
                           {"tables", tables},
                           {"levels", writeEach(records.levels, writeLevel)},
                           {"levelsCleared", writeEach(records.firstLevelsCleared, std::identity())},
                           {"duels", writeEach(records.duels, writeTally)}});
}

std::optional<Records> recordsFromJson(const QJsonObject &object)
{
    Checker check;
    Records records{.unknown = object};
    const auto take = [&](const char *key) { return records.unknown.take(QLatin1String(key)); };
    for (const auto &table : check.array(take("tables")))
        records.tables << readTable(check, check.object(table));
    for (const auto &game : check.array(take("finished")))
        records.finished << check.id(game);
    records.firstLevelsCleared = readEach(check.object(take("levelsCleared")),
                                          [&](const QJsonValue &count) { return int(check.number(count, maxLevels)); });
    records.duels = readEach(check.object(take("duels")), [&](const QJsonValue &value) {
        QJsonObject tally = check.object(value);
        return DuelTally{int(check.number(tally.take(u"wins"))), int(check.number(tally.take(u"losses"))), tally};
    });
    if (object.contains(u"runs"))
        records.runs = readRuns(check, check.object(take("runs")));
    const bool first = take("format") == 1;
    if (!first || object.contains(u"levels")) {
        records.levels = readEach(check.object(take("levels")),
                                  [&](const QJsonValue &value) { return readLevel(check, check.object(value)); });
    }
    if (first)
        records.adoptProgress("campaign", formatOneCampaign());
    return check.sound ? std::optional(records) : std::nullopt;
}
