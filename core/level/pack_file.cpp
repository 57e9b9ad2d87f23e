#include "core/level/pack_file.h"

#include "core/file/decoded_text.h"
#include "core/file/file_kind.h"
#include "core/file/json_text.h"
#include "core/file/safe_file.h"
#include "core/level/brick_map.h"
#include "core/level/lbreakout_set.h"
#include "core/level/pack_json.h"
#include "core/level/picture_level.h"
#include "core/text.h"

#include <QFileInfo>
#include <QHash>
#include <QMutex>
#include <QRegularExpression>

namespace {

/// Also behind a comment or a code fence, so that the message is about JSON and not about brick symbols.
bool isMeantAsJson(const QString &text)
{
    static const QRegularExpression opening(R"(^[ \t`]*(json *)?[{[])", QRegularExpression::MultilineOption);
    return text.trimmed().startsWith('{') || text.left(1 << 12).contains(opening) || text.contains(u"\"bricks\"");
}

} // namespace

Result<PackFile> readMap(QStringView text)
{
    const SplitMap map = splitMap(text);
    const auto level = parseBrickMap(map);
    if (!level)
        return Failure{level.error()};
    return PackFile{Pack::of(*level), PackSource::Map, map->warnings};
}

Result<PackFile> readPack(const QByteArray &bytes, const QString &fileName)
{
    const FileKind kind = kindOfFile(bytes);
    if (kind == FileKind::Recording || kind == FileKind::Png)
        return Failure{Text::tr("this is %1, not a level file").arg(nameOf(kind))};
    const auto [text, badLine] = DecodedText(bytes);
    if (text.contains(QChar::Null))
        return Failure{Text::tr("this is not a text file, or it is UTF-16 with no byte-order mark")};
    const QString misencoded = Text::tr("line %1: the text is not UTF-8; save the file as UTF-8").arg(badLine);
    if (kind == FileKind::LBreakoutSet) {
        // Some that are installed have such a title, and their levels are sound.
        Result<PackFile> set = readLBreakoutSet(text, fileName);
        if (set && badLine > 0)
            set->warnings.prepend(misencoded);
        return set;
    }
    if (badLine > 0)
        return Failure{misencoded};
    return isMeantAsJson(text) ? packFromJson(text.toUtf8()) : readMap(text);
}

Result<PackFile> loadPack(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    Result<PackFile> file = readPack(*bytes, QFileInfo(path).fileName());
    if (!file)
        return fileFailure(path, isPictureFile(path) && bytes->contains('\0')
                                     ? Text::tr("this is a picture; the editor can make a level of it")
                                     : file.error());
    return file;
}

Status savePack(const QString &path, const Pack &pack)
{
    if (pack.levels.size() > maxLevels)
        return fileFailure(path, tooManyLevels().message);
    const QByteArray json = packToJson(pack);
    if (json.size() > maxFileBytes)
        return fileFailure(
            path, Text::tr("the pack would be larger than the limit of %1 MiB; split it").arg(maxFileBytes >> 20));
    if (const Result<QJsonDocument> readable =
            std::ranges::any_of(pack.levels, needsFormat2) ? parseJson(json) : QJsonDocument();
        !readable)
        return fileFailure(path, readable.error());
    return writeFile(path, json);
}

Pack builtInPack(const QString &name)
{
    static QMutex mutex;
    static QHash<QString, Pack> packs;
    const QMutexLocker locked(&mutex);
    if (!packs.contains(name))
        packs[name] = loadPack(":/levels/" + name + ".json")->pack;
    return packs[name];
}
