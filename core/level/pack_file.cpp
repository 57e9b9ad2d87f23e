#include "core/level/pack_file.h"

#include "core/level/brick_map.h"
#include "core/level/lbreakout_set.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"
#include "core/store/safe_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace {

QStringDecoder decoderFor(const QByteArray &bytes, QStringConverter::Encoding unmarked)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(unmarked),
                          QStringConverter::Flag::Stateless);
}

std::optional<QString> decode(const QByteArray &bytes, QStringConverter::Encoding unmarked)
{
    QStringDecoder decoder = decoderFor(bytes, unmarked);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return std::nullopt;
    return text;
}

/// Such sets are Latin-1, so they are recognised before the text is decoded as anything else.
bool isLBreakoutSet(const QByteArray &bytes)
{
    constexpr int markerBytes = 64;
    const QString start = decoderFor(bytes, QStringConverter::Latin1)(bytes.left(markerBytes));
    return startsLikeLBreakoutSet(start);
}

/// Also behind a comment or a code fence, so that the message is about JSON and not about brick symbols.
bool isMeantAsJson(QStringView text)
{
    return text.trimmed().startsWith('{') || text.trimmed().startsWith('[') || text.contains(u"\"bricks\"");
}

} // namespace

Result<PackFile> readPack(const QByteArray &bytes, const QString &fileName)
{
    const bool lbreakout = isLBreakoutSet(bytes);
    const std::optional<QString> text = decode(bytes, lbreakout ? QStringConverter::Latin1 : QStringConverter::Utf8);
    if (!text)
        return Failure{Text::tr("this is not a text file; save it as UTF-8")};
    if (lbreakout)
        return readLBreakoutSet(*text, fileName);

    if (isMeantAsJson(*text)) {
        const Result<Pack> pack = packFromJson(text->toUtf8());
        if (!pack)
            return pack.failure();
        return PackFile{*pack, PackSource::Json, unknownKeyWarnings(pack->unknownKeys)};
    }
    const auto level = parseBrickMap(*text);
    if (!level)
        return Failure{level.error()};
    return PackFile{Pack::of(*level), PackSource::Map};
}

Result<PackFile> loadPack(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    Result<PackFile> file = readPack(*bytes, QFileInfo(path).fileName());
    if (!file)
        return fileFailure(path, file.error());
    return file;
}

Status savePack(const QString &path, const Pack &pack)
{
    if (pack.levels.size() > maxLevels)
        return fileFailure(path, tooManyLevels().message);
    if (const Result<QByteArray> old = readFile(path); old && isLBreakoutSet(*old))
        return fileFailure(path, Text::tr("this is an LBreakout set; save the JSON under another name"));
    const QByteArray json = packToJson(pack);
    if (json.size() > maxFileBytes)
        return fileFailure(
            path, Text::tr("the pack would be larger than the limit of %1 MiB; split it").arg(maxFileBytes >> 20));
    return writeFile(path, json);
}

Pack builtInPack(const QString &name)
{
    return loadPack(":/levels/" + name + ".json")->pack;
}
