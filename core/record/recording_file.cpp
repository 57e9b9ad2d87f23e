#include "core/record/recording_file.h"

#include "core/file/file_kind.h"
#include "core/file/safe_file.h"
#include "core/level/pack_json.h"
#include "core/record/bytes.h"
#include "core/record/format_one.h"
#include "core/record/pieces.h"
#include "core/record/snapshot.h"
#include "core/record/squeeze.h"
#include "core/record/stored_rules.h"
#include "core/record/tags.h"

#include <QDir>
#include <QJsonDocument>

namespace {

/// More than a level file: with its short rows padded, the largest pack takes 41 MiB.
constexpr qsizetype largestLevels = 3 * maxFileBytes;
constexpr int replayChapterTicks = 4 * Recording::chapterTicks;

template <typename Tags, typename Value>
void storeChapter(Tags &tags, Value &chapter)
{
    tags.field("from", chapter.firstTick, 0, 1 << 30);
    tags.field("ticks", chapter.ticks, 0, Chapter::mostTicks);
    tags.bytes("inputs", chapter.packedInputs);
    tags.bytes("end", chapter.packedEnd);
}

void checkChapters(const Setup &setup, const QList<Chapter> &chapters, int firstTick)
{
    const Game fresh(setup);
    for (const Chapter &chapter : chapters) {
        const Result<Game, Unreadable> end = restoreSnapshot(chapter.endSnapshot(), fresh);
        if (!end)
            throw end.failure();
        require(chapter.firstTick == std::exchange(firstTick, end->tick) && end->tick == chapter.endTick());
        require(int(chapter.inputs().size()) == chapter.ticks && chapter.ticks <= Chapter::mostTicks);
    }
}

int formatOf(QByteArrayView bytes)
{
    if (!bytes.startsWith(recordingMagic))
        throw Unreadable{{Text::tr("this is not a Brickbat replay or saved game")}, true};
    const int format = ByteReader(bytes.sliced(recordingMagic.size())).number<qint32>();
    if (format > recordingFormat)
        throw newer();
    require(format >= 1);
    return format;
}

/// All that a file says up to its last whole summary.
struct Contents {
    explicit Contents(QByteArrayView bytes)
    {
        QList<Chapter> unconfirmed;
        qsizetype at = recordingHeader().size();
        while (const std::optional<Piece> piece = Piece::first(bytes.sliced(at))) {
            at += piece->size;
            if (piece->kind == u"setup") {
                setup = piece->contents;
            } else if (piece->kind == u"levels") {
                levels = piece->contents.toByteArray();
            } else if (piece->kind == u"chapter") {
                TagReader::read(piece->contents,
                                [&](TagReader &tags) { storeChapter(tags, unconfirmed.emplace_back()); });
            } else if (piece->kind == u"summary") {
                summary = GameSummary::fromTags(piece->contents);
                confirm(std::exchange(unconfirmed, {}));
                soundSize = at;
            } else {
                throw newer();
            }
        }
        // An append tears only the end: a bad piece with good ones after it is damage.
        require(at == bytes.size() || !Piece::last(bytes.sliced(at)));
    }

    /// After a rewind, chapters take the place of those from their first tick on.
    void confirm(const QList<Chapter> &added)
    {
        const int keptUntil = added.isEmpty() ? summary->tick : added[0].firstTick;
        while (chapters.size() > 1 && chapters.last().endTick() > keptUntil)
            chapters.removeLast();
        chapters += added;
    }

    QCborValue setup;
    QByteArray levels;
    QList<Chapter> chapters;
    std::optional<GameSummary> summary;
    qint64 soundSize = 0;
};

QByteArray levelsBeside(const QString &folder, const QString &name)
{
    require(QFileInfo(name).fileName() == name);
    const QString path = QDir(folder).filePath(name);
    const Result<QByteArray> bytes = QFileInfo(path).isFile() ? readFile(path, maxRecordingBytes) : Failure();
    if (!bytes)
        throw Unreadable{{Text::tr("its levels are in \"%1\", which is missing from its folder").arg(name)}};
    formatOf(*bytes);
    return Contents(*bytes).levels;
}

RecordingFile recordingOf(const Contents &contents, const std::shared_ptr<const Pack> &pack)
{
    RecordingFile file{checkedRecording(setupFromTags(contents.setup, pack), contents.chapters),
                       contents.summary->filing, contents.soundSize};
    file.recording.label = contents.summary->label;
    require(GameSummary::of(file.recording, file.filing) == contents.summary);
    return file;
}

QByteArray levelsPiece(const QByteArray &levels)
{
    unpackLevels(levels); // Throws if they are past a limit.
    return Piece::toBytes("levels", levels);
}

QByteArray piecesOf(const QList<Chapter> &chapters, const GameSummary &summary)
{
    QByteArray bytes;
    for (const Chapter &chapter : chapters)
        bytes += Piece::toBytes("chapter", TagWriter::write([&](TagWriter &tags) { storeChapter(tags, chapter); }));
    return bytes + Piece::toBytes("summary", summary.toTags());
}

template <typename Make>
Result<QByteArray> ifReadable(Make make)
try {
    QByteArray bytes = make();
    require(bytes.size() <= maxRecordingBytes);
    return bytes;
} catch (const Unreadable &) {
    return Failure{Text::tr("the game has outgrown what a recording can hold")};
}

template <typename Value>
Result<Value, Unreadable> named(const QString &path, const Unreadable &failure)
{
    return Unreadable{fileFailure(path, failure.message), failure.isDamaged};
}

} // namespace

QByteArray recordingHeader()
{
    return recordingMagic.toByteArray() + bytesOf(qint32(recordingFormat));
}

QByteArray packLevels(const Pack &pack)
{
    return squeeze(QJsonDocument(packToObject(pack)).toJson(QJsonDocument::Compact));
}

Pack unpackLevels(QByteArrayView levels)
{
    const Result<PackFile> file = packFromJson(expand(levels, largestLevels));
    require(bool(file));
    return file->pack;
}

Recording checkedRecording(const Setup &setup, const QList<Chapter> &chapters)
{
    require(std::ranges::count(chapters, 0, &Chapter::ticks) == 1 && chapters[0].ticks == 0);
    checkChapters(setup, chapters, 0);
    return {setup, chapters};
}

Result<RecordingFile, Unreadable> recordingFromBytes(const QByteArray &bytes, const QString &folder)
try {
    if (formatOf(bytes) == 1)
        return RecordingFile{migrateFormatOne(bytes)};
    const Contents contents(bytes);
    require(contents.summary.has_value());
    const QString &levelsFile = contents.summary->filing.levelsFile;
    return recordingOf(contents, std::make_shared<const Pack>(unpackLevels(
                                     levelsFile.isEmpty() ? contents.levels : levelsBeside(folder, levelsFile))));
} catch (const Unreadable &failure) {
    return failure;
}

Result<RecordingFile, Unreadable> loadRecordingFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxRecordingBytes);
    if (!bytes)
        return Unreadable{bytes.failure()};
    Result<RecordingFile, Unreadable> file = recordingFromBytes(*bytes, QFileInfo(path).path());
    return file ? file : named<RecordingFile>(path, file.failure());
}

Result<Recording> loadRecording(const QString &path)
{
    const Result<RecordingFile, Unreadable> file = loadRecordingFile(path);
    return file ? Result<Recording>(file->recording) : file.failure();
}

Result<GameSummary, Unreadable> loadSummary(const QString &path)
try {
    constexpr qint64 tailSize = 4096;
    if (QFile file(path); file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) &&
                          formatOf(file.read(recordingHeader().size())) == recordingFormat &&
                          file.seek(std::max(file.pos(), file.size() - tailSize))) {
        if (const std::optional<Piece> last = Piece::last(file.read(tailSize)); last && last->kind == u"summary")
            return GameSummary::fromTags(last->contents);
    }
    const Result<QByteArray> bytes = readFile(path, maxRecordingBytes);
    if (!bytes)
        return Unreadable{bytes.failure()};
    if (formatOf(*bytes) == 1) {
        GameSummary summary = summaryOfFormatOne(*bytes);
        summary.filing.written = QFileInfo(path).lastModified();
        return summary;
    }
    const std::optional<GameSummary> beforeTheTear = Contents(*bytes).summary;
    require(beforeTheTear.has_value());
    return *beforeTheTear;
} catch (const Unreadable &failure) {
    return named<GameSummary>(path, failure);
}

Result<QByteArray> recordingToBytes(const Recording &recording, const Filing &filing, const QByteArray &levels,
                                    qint64 roomy)
{
    return ifReadable([&] {
        QByteArray start = recordingHeader();
        if (filing.levelsFile.isEmpty())
            start += levelsPiece(levels.isEmpty() ? packLevels(*recording.setup().pack) : levels);
        start += Piece::toBytes("setup", tagsOf(recording.setup()));
        checkChapters(recording.setup(), recording.chapters().last(1), recording.chapters().last().firstTick);
        const GameSummary summary = GameSummary::of(recording, filing);
        QByteArray bytes = start + piecesOf(recording.chapters(), summary);
        for (int ticks = replayChapterTicks; bytes.size() > roomy && ticks <= Chapter::mostTicks; ticks *= 3)
            bytes = start + piecesOf(joined(recording.chapters(), ticks), summary);
        recordingOf(Contents(bytes), recording.setup().pack);
        return bytes;
    });
}

Result<QByteArray> recordingAddition(const Recording &recording, qsizetype first, const Filing &filing)
{
    return ifReadable([&] {
        const QList<Chapter> added = recording.chapters().sliced(first);
        checkChapters(recording.setup(), added, recording.chapters()[first - 1].endTick());
        return piecesOf(added, GameSummary::fromTags(GameSummary::of(recording, filing).toTags()));
    });
}

Result<QByteArray> levelsFileBytes(const QByteArray &levels)
{
    return ifReadable([&] { return QByteArray(recordingHeader() + levelsPiece(levels)); });
}

Recording asReplay(const Recording &recording)
{
    Setup setup = recording.setup();
    Pack pack = *setup.pack;
    const int furthest =
        std::ranges::max(recording.endOf(recording.chapters().last()).players, {}, &Player::level).level;
    for (int i = 0; i < pack.levels.size(); ++i) {
        if (i >= setup.firstLevel && i <= furthest)
            continue;
        Level blank({1, 1});
        blank.world = pack.levels[i].world; // The backdrops are counted by worlds.
        pack.levels[i] = blank;
    }
    setup.pack = std::make_shared<const Pack>(pack);
    Recording replay(setup, joined(recording.chapters(), replayChapterTicks));
    replay.label = recording.label;
    return replay;
}

Status saveRecording(const QString &path, const Recording &recording, const Filing &filing)
{
    const Result<QByteArray> bytes = recordingToBytes(recording, filing);
    return bytes ? writeFile(path, *bytes) : fileFailure(path, bytes.error());
}
