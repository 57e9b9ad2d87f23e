#include "core/level/pack_json.h"

#include "core/file/json_text.h"
#include "core/level/brick_map.h"
#include "core/level/problems.h"
#include "core/text.h"

#include <QJsonArray>

// The readers below throw Failure, and packFromJson catches it.
namespace {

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

/// A row may be an array of cells. In a map of drops 0 is a symbol, so there numbers are no cells.
SplitMap splitValue(const QJsonValue &value, bool takesNumbers)
{
    if (value.isString())
        return splitMap(value.toString());
    const MapFailure wrongType{Text::tr("this must be a map in quotes, or an array of rows")};
    QStringList rows;
    for (const auto &row : value.toArray()) {
        if (!row.isString() && !row.isArray())
            return wrongType;
        QString &text = rows.emplace_back(row.toString());
        for (const auto &cell : row.toArray()) {
            if (!cell.isString() && !cell.isNull() && !(cell.isDouble() && takesNumbers))
                return wrongType;
            const QString symbol = cell.toVariant().toString().trimmed();
            if (marksOf(symbol).size() > 1 && row.toArray().size() > 1)
                return MapFailure{
                    Text::tr("row %1, column %2: %3").arg(rows.size()).arg(text.size() + 1).arg(crowdedCell())};
            text += symbol.isEmpty() ? "." : symbol;
        }
        if (rows.size() > maxGridSide)
            break;
    }
    return value.isArray() ? splitMap(rows) : wrongType;
}

template <typename Parse>
Level takeMap(QJsonObject &object, QLatin1String key, QStringList &warnings, Parse parse)
{
    const SplitMap map = splitValue(object.take(key), key == u"bricks");
    Result<Level, MapFailure> level = parse(map);
    if (!level)
        throw Failure{Text::tr("\"%1\", %2").arg(key, level.error())};
    for (const QString &warning : map->warnings)
        warnings << Text::tr("%1: %2").arg('"' + key + '"', warning);
    return *std::move(level);
}

Level readLevel(QJsonObject object, QStringList &warnings)
{
    const QJsonValue stagger = object.take(u"stagger");
    if (!stagger.isBool() && !stagger.isUndefined())
        throw Failure{Text::tr("\"stagger\" must be true or false, without quotes")};
    if (!object.contains(u"bricks"))
        throw Failure{Text::tr("\"bricks\" is missing")};
    Level level = takeMap(object, QLatin1String("bricks"), warnings,
                          [&](const SplitMap &map) { return parseBrickMap(map, stagger.toBool()); });
    if (object.contains(u"drops"))
        level = takeMap(object, QLatin1String("drops"), warnings,
                        [&](const SplitMap &map) { return withDropMap(level, map); });
    level.name = takeText(object, "name");
    level.author = takeText(object, "author");
    level.world = takeText(object, "world");
    level.unknownKeys = object.toVariantMap();
    return level;
}

void addLevel(PackFile &file, const QJsonValue &value)
{
    const auto about = [number = file.pack.levels.size() + 1](const QString &text) {
        return Text::tr("level %1: %2").arg(QString::number(number), text);
    };
    QStringList warnings;
    try {
        if (!value.isObject())
            throw Failure{Text::tr("a level must be an object such as {\"bricks\": \"RRRR|BBBB\"}")};
        file.pack.levels << readLevel(value.toObject(), warnings);
    } catch (const Failure &failure) {
        throw Failure{about(failure.message)};
    }
    std::ranges::transform(warnings, std::back_inserter(file.warnings), about);
}

PackFile readPackObject(QJsonObject object)
{
    takeFormat(object);
    PackFile file;
    if (!object.contains(u"levels") && object.contains(u"bricks")) {
        addLevel(file, object);
        file.pack.name = file.pack.levels[0].name;
        return file;
    }
    const QJsonArray levels = object.take(u"levels").toArray();
    if (levels.isEmpty())
        throw Failure{Text::tr("the file needs \"levels\", an array of at least one level, or \"bricks\"")};
    if (levels.size() > maxLevels)
        throw tooManyLevels();
    file.pack = {.name = takeText(object, "name"), .author = takeText(object, "author")};
    file.pack.unknownKeys = object.toVariantMap();
    file.warnings = unknownKeyWarnings(file.pack.unknownKeys);
    for (const auto &level : levels)
        addLevel(file, level);
    return file;
}

void putText(QJsonObject &object, QStringView key, const QString &text)
{
    if (!text.isEmpty())
        object.insert(key, text);
}

QJsonObject writeLevel(const Level &level)
{
    QJsonObject object = QJsonObject::fromVariantMap(level.unknownKeys);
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

Result<PackFile> packFromJson(const QByteArray &json)
try {
    const Result<QJsonDocument> document = parseJson(json);
    if (!document)
        return document.failure();
    if (document->isObject())
        return readPackObject(document->object());
    const QJsonArray items = document->array();
    PackFile file = readPackObject({{items.isEmpty() || items[0].isObject() ? "levels" : "bricks", items}});
    file.source = PackSource::Map;
    return file;
} catch (const Failure &failure) {
    return failure;
}

QJsonObject packToObject(const Pack &pack)
{
    QJsonArray levels;
    for (const Level &level : pack.levels)
        levels << writeLevel(level);
    QJsonObject object = QJsonObject::fromVariantMap(pack.unknownKeys);
    putText(object, u"name", pack.name);
    putText(object, u"author", pack.author);
    object.insert(u"format", packFormat);
    object.insert(u"levels", levels);
    return object;
}

QByteArray packToJson(const Pack &pack)
{
    return QJsonDocument(packToObject(pack)).toJson();
}
