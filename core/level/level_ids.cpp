#include "core/level/level_ids.h"

#include "core/level/brick_map.h"
#include "core/level/pack_json.h"

#include <QCryptographicHash>
#include <QHash>

namespace {

constexpr int digestSize = 8;

QByteArray mapsOf(const Level &level)
{
    if (const Level bare = level.bare(); needsFormat2(bare))
        return packToJson(Pack::of(bare));
    return (brickMap(level) + (level.grid().stagger ? '/' : ':') + (level.placesDrops ? dropMap(level) : QString()) +
            '\n')
        .toLatin1();
}

QString digestOf(const Level &level)
{
    return QCryptographicHash::hash(mapsOf(level), QCryptographicHash::Md5).first(digestSize).toHex();
}

QString numbered(const QString &digest, qsizetype earlier)
{
    return earlier == 0 ? digest : digest + '-' + QString::number(earlier + 1);
}

} // namespace

QString levelId(const Pack &pack, int index)
{
    const Level &level = pack.levels[index];
    return numbered(digestOf(level),
                    std::count_if(pack.levels.begin(), pack.levels.begin() + index, [&](const Level &other) {
                        return other.tiles() == level.tiles() && other.bare() == level.bare();
                    }));
}

QStringList levelIds(const Pack &pack)
{
    QStringList ids;
    QHash<QString, int> seen;
    for (const Level &level : pack.levels) {
        const QString digest = digestOf(level);
        ids << numbered(digest, seen[digest]++);
    }
    return ids;
}

QString contentKey(const Pack &pack)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Level &level : pack.levels)
        hash.addData(mapsOf(level));
    return hash.result().first(digestSize).toHex();
}
