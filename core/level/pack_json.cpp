#include "core/level/pack_json.h"

#include "core/level/brick_map.h"
#include "core/store/safe_file.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

// The readers below throw Failure, and packFromJson catches it.
namespace {

Failure syntaxFailure(const QByteArray &json, const QJsonParseError &error)
{
    const QByteArrayView before = QByteArrayView(json).first(std::clamp<qsizetype>(error.offset - 1, 0, json.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    const char next = before.size() < json.size() ? json[before.size()] : ' ';
    // Qt's words for the commonest slip point away from it.
    const QString cause = before.trimmed().endsWith(',') && (next == '}' || next == ']')
                              ? Text::tr("a comma before a closing bracket")
                              : error.errorString();
    return {
        Text::tr("line %1, column %2: this is not valid JSON (%3)")
            .arg(QString::number(before.count('\n') + 1), QString::number(QString::fromUtf8(line).size() + 1), cause)};
}

/// Parsed, a tiny value takes fifty times its size and a text five times, so they are measured first.
Status checkBulk(const QByteArray &json)
{
    qsizetype values = 0;     // Errs on the high side.
    qsizetype containers = 0; // Each costs far more memory than a plain value.
    for (qsizetype i = 0; i < json.size(); ++i) {
        values += int(json[i] == ',');
        containers += int(json[i] == '[' || json[i] == '{');
        if (values + containers > maxJsonValues || containers > maxJsonContainers)
            return Failure{Text::tr("the file is past the limit of %L1 JSON values, or of %L2 arrays and objects")
                               .arg(maxJsonValues)
                               .arg(maxJsonContainers)};
        if (json[i] != '"')
            continue;
        const qsizetype start = ++i;
        while (i < json.size() && json[i] != '"')
            i += json[i] == '\\' ? 2 : 1;
        if (i - start > maxFileBytes)
            return Failure{Text::tr("a text is past the limit of %1 MiB").arg(maxFileBytes >> 20)};
    }
    return {};
}

QString takeText(QJsonObject &object, const char *key)
{
    const QJsonValue value = object.take(QLatin1String(key));
    if (!value.isString() && !value.isUndefined())
        throw Failure{Text::tr("\"%1\" must be text in quotes").arg(key)};
    return value.toString();
}

void takeFormat(QJsonObject &object)
{
    const QJsonValue format = object.take(u"format");
    if (format.isUndefined())
        return;
    if (!format.isDouble() || format.toDouble() < 1 || format.toDouble() != std::floor(format.toDouble()))
        throw Failure{Text::tr("\"format\" must be a whole number such as 1, without quotes")};
    if (format.toDouble() > packFormat)
        throw Failure{Text::tr("the file has format %1, from a newer Brickbat; this one reads format %2")
                          .arg(format.toDouble())
                          .arg(packFormat)};
}

/// Reads a map that is one string by `fromText`, and an array of rows by `fromRows`.
template <typename FromText, typename FromRows>
Level readMap(const QJsonValue &value, const char *key, FromText fromText, FromRows fromRows)
{
    const auto wrongType = [&] {
        return Failure{Text::tr("\"%1\" must be a map in quotes, or an array of rows in quotes").arg(key)};
    };
    if (!value.isString() && !value.isArray())
        throw wrongType();
    QStringList rows;
    for (const auto &row : value.toArray()) {
        if (!row.isString())
            throw wrongType();
        rows << row.toString();
        if (rows.size() > maxGridSide)
            break;
    }
    auto level =
        value.isString() ? fromText(value.toString()) : fromRows(QList<QStringView>(rows.cbegin(), rows.cend()));
    if (!level)
        throw Failure{Text::tr("\"%1\", %2").arg(key, level.error())};
    return *std::move(level);
}

Level readLevel(QJsonObject object)
{
    const QJsonValue stagger = object.take(u"stagger");
    if (!stagger.isBool() && !stagger.isUndefined())
        throw Failure{Text::tr("\"stagger\" must be true or false, without quotes")};
    if (!object.contains(u"bricks"))
        throw Failure{Text::tr("\"bricks\" is missing")};
    Level level = readMap(
        object.take(u"bricks"), "bricks", [&](const QString &map) { return parseBrickMap(map, stagger.toBool()); },
        [&](const auto &rows) { return parseBrickRows(rows, stagger.toBool()); });
    if (object.contains(u"drops")) {
        level = readMap(
            object.take(u"drops"), "drops", [&](const QString &map) { return withDropMap(level, map); },
            [&](const auto &rows) { return withDropRows(level, rows); });
    }
    level.name = takeText(object, "name");
    level.author = takeText(object, "author");
    level.world = takeText(object, "world");
    if (!object.isEmpty())
        level.unknownKeys = object;
    return level;
}

Level readNumberedLevel(const QJsonValue &value, qsizetype index)
{
    try {
        if (!value.isObject())
            throw Failure{Text::tr("a level must be an object such as {\"bricks\": \"RRRR|BBBB\"}")};
        return readLevel(value.toObject());
    } catch (const Failure &failure) {
        throw Failure{Text::tr("level %1: %2").arg(QString::number(index + 1), failure.message)};
    }
}

Pack readPackObject(QJsonObject object)
{
    takeFormat(object);
    if (!object.contains(u"levels") && object.contains(u"bricks"))
        return Pack::of(readNumberedLevel(object, 0));

    const QJsonArray levels = object.take(u"levels").toArray();
    if (levels.isEmpty())
        throw Failure{Text::tr("the file needs \"levels\", an array of at least one level, or \"bricks\"")};
    if (levels.size() > maxLevels)
        throw tooManyLevels();
    Pack pack{.name = takeText(object, "name"), .author = takeText(object, "author")};
    pack.unknownKeys = object;
    for (const auto &level : levels)
        pack.levels << readNumberedLevel(level, pack.levels.size());
    return pack;
}

void putText(QJsonObject &object, QStringView key, const QString &text)
{
    if (!text.isEmpty())
        object.insert(key, text);
}

QJsonObject writeLevel(const Level &level)
{
    QJsonObject object = level.unknownKeys;
    putText(object, u"author", level.author);
    putText(object, u"bricks", brickMap(level));
    putText(object, u"drops", level.placesDrops ? dropMap(level) : QString());
    putText(object, u"name", level.name);
    putText(object, u"world", level.world);
    if (level.grid().stagger)
        object.insert(u"stagger", true);
    return object;
}

} // namespace

Result<Pack> packFromJson(const QByteArray &json)
{
    if (const Status bulk = checkBulk(json); !bulk)
        return bulk.failure();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        return syntaxFailure(json, error);
    try {
        return readPackObject(document.object());
    } catch (const Failure &failure) {
        return failure;
    }
}

QByteArray packToJson(const Pack &pack)
{
    QJsonArray levels;
    for (const Level &level : pack.levels)
        levels << writeLevel(level);
    QJsonObject object = pack.unknownKeys;
    putText(object, u"name", pack.name);
    putText(object, u"author", pack.author);
    object.insert(u"format", packFormat);
    object.insert(u"levels", levels);
    return QJsonDocument(object).toJson();
}
