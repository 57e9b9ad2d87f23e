#include "core/play/recording_file.h"

#include "core/file/file_kind.h"
#include "core/file/safe_file.h"
#include "core/level/pack_json.h"
#include "core/play/squeeze.h"
#include "core/sim/archive.h"
#include "core/sim/snapshot.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace {

constexpr QByteArrayView magic = recordingMagic;
constexpr qsizetype headerSize = magic.size() + sizeof(qint32);
constexpr int mostChapters = 1 << 18;
/// More than a level file: with its short rows padded, the largest pack takes 41 MiB.
constexpr qsizetype largestLevels = 3 * maxFileBytes;

template <typename Archive>
void store(Archive &a, RecordingContents &contents)
{
    GameLabel &label = contents.label;
    QByteArray packKey = label.packKey.toUtf8();
    a.field(label.rules, 1, 1 << 20);
    a.field(label.id);
    a.bytes(packKey, 1024);
    label.packKey = QString::fromUtf8(packKey);
    a.field(label.speedPercent, 10, 400);
    a.field(label.ranked);
    a.bytes(contents.levels, maxRecordingBytes);
    a.list(contents.chapters, mostChapters,
           [&](Recording::Chapter &chapter) { a.bytes(chapter.packed, maxRecordingBytes); });
}

Recording recordingOf(RecordingContents contents)
{
    const Result<PackFile> levels = packFromJson(expand(contents.levels, largestLevels));
    archive::require(levels && !contents.chapters.isEmpty());
    const auto pack = std::make_shared<const Pack>(levels->pack);

    std::optional<Game> last;
    int tick = 0;
    for (Recording::Chapter &chapter : contents.chapters) {
        const Recording::OpenChapter open = Recording::unpackChapter(chapter.packed);
        const Result<Game> game = restoreSnapshot(open.snapshot, pack);
        archive::require(game && game->tick == tick && open.inputs.empty() == (&chapter == &contents.chapters.last()));
        archive::require(!last ||
                         (game->setup.mode == last->setup.mode && game->players.size() == last->players.size()));
        chapter.firstTick = tick;
        tick += int(open.inputs.size());
        last = *game;
    }
    contents.chapters.removeLast();
    Recording recording(contents.chapters, *last);
    recording.label = contents.label;
    return recording;
}

} // namespace

QByteArray packedLevels(const Pack &pack)
{
    return squeeze(packToJson(pack));
}

QByteArray recordingChecksum(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).first(recordingChecksumSize);
}

QByteArray contentsToBytes(RecordingContents contents)
{
    QByteArray bytes = magic.toByteArray();
    archive::Writer writer(bytes);
    writer.field(recordingFormat);
    store(writer, contents);
    return bytes + recordingChecksum(bytes);
}

QByteArray recordingToBytes(const Recording &recording, const Game &last, const QByteArray &levels)
{
    const Recording::Chapter end{last.tick, Recording::packChapter({snapshotOf(last), {}})};
    return contentsToBytes({recording.label, levels, recording.chapters() << end});
}

Status saveRecording(const QString &path, const Recording &recording, const Game &last)
{
    return writeFile(path, recordingToBytes(recording, last, packedLevels(*recording.pack())));
}

bool isRecording(const QByteArray &bytes)
{
    return bytes.startsWith(magic);
}

bool isNewerRecording(const QByteArray &bytes)
{
    return isRecording(bytes) && bytes.size() >= headerSize &&
           qFromBigEndian<qint32>(bytes.constData() + magic.size()) > recordingFormat;
}

Result<RecordingContents> contentsFromBytes(const QByteArray &bytes)
{
    if (!isRecording(bytes))
        return Failure{Text::tr("this is not a Brickbat replay or saved game")};
    if (isNewerRecording(bytes))
        return Failure{Text::tr("the file comes from a newer Brickbat")};
    const qsizetype end = bytes.size() - recordingChecksumSize;
    if (end < headerSize || recordingChecksum(QByteArrayView(bytes).first(end)) != bytes.sliced(end))
        return archive::damaged();
    try {
        archive::Reader reader(QByteArray::fromRawData(bytes.constData() + magic.size(), end - magic.size()));
        int format = 0;
        reader.field(format, 1, recordingFormat);
        RecordingContents contents;
        store(reader, contents);
        reader.require(reader.atEnd());
        return contents;
    } catch (const Failure &failure) {
        return failure;
    }
}

Result<Recording> recordingFromBytes(const QByteArray &bytes)
{
    const Result<RecordingContents> contents = contentsFromBytes(bytes);
    if (!contents)
        return contents.failure();
    try {
        return recordingOf(*contents);
    } catch (const Failure &failure) {
        return failure;
    }
}

Result<Recording> loadRecording(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxRecordingBytes);
    if (!bytes)
        return bytes.failure();
    Result<Recording> recording = recordingFromBytes(*bytes);
    if (!recording)
        return fileFailure(path, recording.error());
    return recording;
}

Result<Game> verifyRecording(const Recording &recording)
{
    if (recording.label.rules != rulesVersion)
        return Failure{Text::tr("it was made under other rules, so it can be watched but not verified")};
    Game game(recording.stateAt(0).setup);
    for (int tick = 0, agreed = 0;;) {
        int firstTick = 0;
        const Recording::OpenChapter chapter = recording.chapterAt(tick, firstTick);
        if (snapshotOf(game) != chapter.snapshot) {
            return Failure{
                Text::tr(
                    "the game parts from the record between %1 and %2, where the score is %3 and the record says %4")
                    .arg(clockText(agreed), clockText(tick), QString::number(game.player().score),
                         QString::number(recording.stateAt(tick).player().score))};
        }
        for (const Input &input : chapter.inputs)
            game.advance(input);
        agreed = tick;
        tick += int(chapter.inputs.size());
        if (tick == recording.length() && (chapter.inputs.empty() || recording.endsMidChapter()))
            return game;
    }
}

QString clockText(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}
