#include "core/level/pack_json.h"

#include "core/file/json_text.h"
#include "core/level/brick_map.h"
#include "core/level/object_problems.h"
#include "core/level/problems.h"
#include "core/level/properties_json.h"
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

/// A file that gives none has format 1, unless it plainly has our objects.
int takeFormat(QJsonObject &object)
{
    const QJsonValue format = object.take(u"format");
    const QJsonArray levels = object.value(u"levels").toArray();
    const auto hasObjects = [](const QJsonValue &level) { return level[u"objects"][0][u"at"].isArray(); };
    if (format.isUndefined())
        return hasObjects(object) || std::any_of(levels.begin(), levels.end(), hasObjects) ? 2 : 1;
    if (!format.isDouble() || format.toDouble() < 1 || format.toDouble() != std::floor(format.toDouble()))
        throw Failure{Text::tr("\"format\" must be a whole number such as 1, without quotes")};
    if (format.toDouble() > packFormat)
        throw Failure{Text::tr("the file has format %1, from a newer Brickbat; this one reads format %2")
                          .arg(format.toDouble())
                          .arg(packFormat)};
    return format.toInt();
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

/// Of a level or of a group.
Level takeTiles(QJsonObject &object, int format, QStringList &warnings)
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
    if (format >= 2 && object.contains(u"marks"))
        level = takeMap(object, QLatin1String("marks"), warnings,
                        [&](const SplitMap &map) { return withMarkMap(level, map); });
    return level;
}

/// Puts `place` before the failure and the warnings of `read`.
template <typename Read>
auto within(const QString &place, QStringList &warnings, Read read)
try {
    QStringList own;
    auto value = read(own);
    for (const QString &warning : std::as_const(own))
        warnings << place.arg(warning);
    return value;
} catch (const Failure &failure) {
    throw Failure{place.arg(failure.message)};
}

Object readObject(const QJsonValue &value, QStringList &warnings)
{
    if (!value.isObject())
        throw Failure{Text::tr("an object must be such as {\"type\": \"bumper\", \"at\": [280, 200]}")};
    QJsonObject json = value.toObject();
    QList<Option> parts;
    for (const PartKind &kind : partKinds())
        parts << Option{kind.key};
    Object object = Object::of(Part(optionIn(json.take(u"type"), "type", parts)));
    if (object.part == Part::Group)
        object.tiles = takeTiles(json, packFormat, warnings).tiles();
    takeProperties(json, object);
    object.unknownKeys = json.toVariantMap();
    return object;
}

void takeObjects(QJsonObject &json, Level &level, QStringList &warnings)
{
    const QJsonValue objects = json.take(u"objects");
    if (!objects.isArray() && !objects.isUndefined())
        throw Failure{Text::tr("\"%1\" must be %2").arg("objects", Text::tr("a list of objects"))};
    int cells = 0;
    for (const auto &value : objects.toArray()) {
        level.objects << within(Text::tr("object %1: %2").arg(level.objects.size() + 1), warnings,
                                [&](QStringList &own) { return readObject(value, own); });
        cells += level.objects.last().tiles.grid().size();
        if (level.objects.size() > maxObjects || cells > maxGroupCells)
            break;
    }
    if (const Status sound = checkObjects(level); !sound)
        throw sound.failure();
}

Level readLevel(const QJsonValue &value, int format, QStringList &warnings)
{
    if (!value.isObject())
        throw Failure{Text::tr("a level must be an object such as {\"bricks\": \"RRRR|BBBB\"}")};
    QJsonObject object = value.toObject();
    Level level = takeTiles(object, format, warnings);
    if (format >= 2) {
        takeObjects(object, level, warnings);
        takeProperties(object, level.settings);
    }
    level.name = takeText(object, "name");
    level.author = takeText(object, "author");
    level.world = takeText(object, "world");
    level.unknownKeys = object.toVariantMap();
    return level;
}

PackFile readPackObject(QJsonObject object)
{
    const int format = takeFormat(object);
    PackFile file;
    const auto addLevel = [&](const QJsonValue &value) {
        file.pack.levels << within(Text::tr("level %1: %2").arg(file.pack.levels.size() + 1), file.warnings,
                                   [&](QStringList &own) { return readLevel(value, format, own); });
    };
    if (!object.contains(u"levels") && object.contains(u"bricks")) {
        addLevel(object);
        file.pack.name = file.pack.levels[0].name;
        return file;
    }
    const QJsonArray levels = object.take(u"levels").toArray();
    if (levels.isEmpty())
        throw Failure{Text::tr("the file needs \"levels\", an array of at least one level, or \"bricks\"")};
    if (levels.size() > maxLevels)
        throw tooManyLevels();
    file.pack = {.name = takeText(object, "name"), .author = takeText(object, "author")};
    if (format >= 2) {
        file.pack.description = takeText(object, "description");
        file.pack.ending = takeText(object, "ending");
    }
    file.pack.unknownKeys = object.toVariantMap();
    file.warnings = unknownKeyWarnings(file.pack.unknownKeys);
    for (const auto &level : levels)
        addLevel(level);
    return file;
}

void putText(QJsonObject &object, QStringView key, const QString &text)
{
    if (!text.isEmpty())
        object.insert(key, text);
}

/// In format 1 these keys meant nothing, and they must not come to mean something.
QJsonObject keptKeys(const QVariantMap &unknownKeys, int format)
{
    QJsonObject object;
    for (const auto &[key, value] : unknownKeys.asKeyValueRange()) {
        QString name = key;
        while (format >= 2 && (isKeyOfFormat2(name) || (name != key && unknownKeys.contains(name))))
            name.prepend("x-");
        object.insert(name, QJsonValue::fromVariant(value));
    }
    return object;
}

void putTiles(QJsonObject &object, const TileMap &tiles)
{
    putText(object, u"bricks", brickMap(tiles));
    putText(object, u"drops", tiles.placesDrops ? dropMap(tiles) : QString());
    putText(object, u"marks", tiles.hasMarks() ? markMap(tiles) : QString());
    if (tiles.grid().stagger)
        object.insert(u"stagger", true);
}

QJsonObject writeLevel(const Level &level, int format)
{
    QJsonObject json = keptKeys(level.unknownKeys, format);
    putTiles(json, level);
    putText(json, u"author", level.author);
    putText(json, u"name", level.name);
    putText(json, u"world", level.world);
    if (format < 2)
        return json;
    putProperties(json, level.settings);
    QJsonArray objects;
    for (const Object &object : level.objects) {
        QJsonObject written = QJsonObject::fromVariantMap(object.unknownKeys);
        written.insert(u"type", kindOf(object.part).key);
        if (object.part == Part::Group)
            putTiles(written, object.tiles);
        putProperties(written, object);
        objects << written;
    }
    if (!objects.isEmpty())
        json.insert(u"objects", objects);
    return json;
}

} // namespace

bool needsFormat2(const Level &level)
{
    return !level.objects.isEmpty() || level.settings != LevelSettings() || level.hasMarks();
}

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
    const int format =
        !pack.description.isEmpty() || !pack.ending.isEmpty() || std::ranges::any_of(pack.levels, needsFormat2) ? 2 : 1;
    QJsonArray levels;
    for (const Level &level : pack.levels)
        levels << writeLevel(level, format);
    QJsonObject object = keptKeys(pack.unknownKeys, format);
    putText(object, u"description", pack.description);
    putText(object, u"ending", pack.ending);
    putText(object, u"name", pack.name);
    putText(object, u"author", pack.author);
    object.insert(u"format", format);
    object.insert(u"levels", levels);
    return object;
}

QByteArray packToJson(const Pack &pack)
{
    return QJsonDocument(packToObject(pack)).toJson();
}
