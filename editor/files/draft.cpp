#include "editor/files/draft.h"

#include "core/file/folders.h"
#include "core/file/safe_file.h"
#include "core/level/pack_json.h"
#include "core/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace editor {
namespace {

/// Unsaved work may have outgrown what a pack's file can hold.
constexpr qint64 maxDraftBytes = 4 * maxFileBytes;
constexpr qint64 largestAlwaysWhole = 32 << 10;

/// Such a draft waits for the release that wrote it.
bool isFromNewerRelease(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxDraftBytes);
    const QJsonDocument draft = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    return draft[u"format"].toInt() > packFormat || draft[u"draft"][u"version"].toInt() > draftVersion;
}

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

/// `pack` stands in for the draft's own.
QJsonObject objectOf(const Draft &draft, const Pack &pack, QJsonObject header = {})
{
    QJsonArray typed;
    for (const WaitingText &text : draft.waitingText)
        typed << QJsonObject{{"level", text.level},
                             {"map", text.layer == Layer::Bricks ? "bricks" : "drops"},
                             {"text", text.text},
                             {"before", text.mapBeforeEdits}};
    QJsonObject object = packToObject(pack);
    header.insert(u"version", draftVersion);
    header.insert(u"level", draft.shownLevel);
    header.insert(u"typed", typed);
    header.insert(u"path", draft.origin.path);
    header.insert(u"fingerprint", QString::fromLatin1(draft.origin.fingerprint));
    header.insert(u"json", draft.origin.isJson);
    header.insert(u"displaced", object.take(u"draft")); // The pack may have such a key of its own.
    object.insert(u"draft", header);
    return object;
}

Result<Draft> draftOf(const QByteArray &json, QJsonObject &header)
{
    Result<PackFile> file = packFromJson(json);
    if (!file)
        return file.failure();
    header = QJsonObject::fromVariantMap(file->pack.unknownKeys.take("draft").toMap());
    if (const int version = header.value(u"version").toInt(); version < 1 || version > draftVersion)
        return Failure{Text::tr("it is from another version of Brickbat")};
    if (header.contains(u"displaced"))
        file->pack.unknownKeys.insert("draft", header.value(u"displaced").toVariant());
    Draft draft{file->pack,
                header.value(u"level").toInt(),
                {header.value(u"path").toString(), header.value(u"fingerprint").toString().toLatin1(),
                 header.value(u"json").toBool()}};
    for (const QJsonValue typed : header.value(u"typed").toArray())
        draft.waitingText << WaitingText{typed[u"level"].toInt(),
                                         typed[u"map"] == "drops" ? Layer::Drops : Layer::Bricks,
                                         typed[u"text"].toString(), typed[u"before"].toString()};
    return draft;
}

/// A line that puts some levels in the place of others. It is a draft too, of those levels and one spare.
QByteArray changeLine(const Draft &draft, const Pack &before, const QByteArray &follows)
{
    const QList<Level> &was = before.levels;
    const QList<Level> &now = draft.pack.levels;
    const qsizetype first = std::ranges::mismatch(was, now).in1 - was.begin();
    const qsizetype sameEnd =
        std::mismatch(was.rbegin(), was.rend() - first, now.rbegin(), now.rend() - first).first - was.rbegin();
    Pack changed = draft.pack;
    changed.unknownKeys = {};
    changed.levels = now.sliced(first, now.size() - first - sameEnd) << Level(Grid{1, 1});
    const QJsonObject place{
        {"follows", QString::fromLatin1(follows)}, {"first", first}, {"replaces", was.size() - first - sameEnd}};
    return QJsonDocument(objectOf(draft, changed, place)).toJson(QJsonDocument::Compact) + '\n';
}

/// False for a line that is torn, or left from an earlier pack.
bool applyChange(Draft &draft, const QByteArray &line, const QByteArray &follows)
{
    QJsonObject place;
    Result<Draft> change = draftOf(line, place);
    const int first = place.value(u"first").toInt(-1);
    const qint64 end = qint64(first) + place.value(u"replaces").toInt(-1);
    const QList<Level> &was = draft.pack.levels;
    if (!change || place.value(u"follows") != QString::fromLatin1(follows) || first < 0 || end < first ||
        end > was.size())
        return false;
    change->pack.levels.removeLast();
    change->pack.levels = was.first(first) + change->pack.levels + was.sliced(end);
    change->pack.unknownKeys = draft.pack.unknownKeys;
    draft = *change;
    return true;
}

} // namespace

DraftFile DraftFile::fresh()
{
    const QString path = userDataPath("drafts/" + QUuid::createUuid().toString(QUuid::Id128) + ".draft");
    static_cast<void>(makeFolderFor(path)); // If this fails, writing the draft says why.
    return DraftFile(path);
}

std::optional<DraftFile> DraftFile::abandoned()
{
    for (const QFileInfo &found : QDir(userDataPath("drafts")).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        if (DraftFile file(found.filePath());
            !file.m_claim.isHeldByAnother() && QFile::exists(file.path()) && !isFromNewerRelease(file.path()))
            return file;
    }
    return std::nullopt;
}

Result<Draft> DraftFile::read() const
{
    const Result<QByteArray> bytes = readFile(path(), maxDraftBytes);
    if (!bytes)
        return bytes.failure();
    QJsonObject header;
    Result<Draft> draft = draftOf(*bytes, header);
    if (!draft || !QFile::exists(changesPath()))
        return draft;
    const Result<QByteArray> changes = readFile(changesPath(), maxDraftBytes);
    if (!changes)
        return changes.failure();
    const QByteArray digest = digestOf(*bytes);
    for (const QByteArray &line : changes->split('\n')) {
        if (!applyChange(*draft, line, digest))
            break;
    }
    return draft;
}

Status DraftFile::write(const Draft &draft)
{
    if (m_wholeSize > largestAlwaysWhole && draft.pack.unknownKeys == m_written.unknownKeys && QFile::exists(path())) {
        const QByteArray line = changeLine(draft, m_written, m_digest);
        if (m_changesSize + line.size() <= m_wholeSize) {
            Status status = appendToFile(changesPath(), m_changesSize, line);
            if (status) {
                m_changesSize += line.size();
                m_written = draft.pack;
            }
            return status;
        }
    }
    const QByteArray json = QJsonDocument(objectOf(draft, draft.pack)).toJson();
    Status status = writeUserFile(path(), json);
    if (status) {
        QFile::remove(changesPath());
        m_written = draft.pack;
        m_digest = digestOf(json);
        m_wholeSize = json.size();
        m_changesSize = 0;
    }
    return status;
}

bool DraftFile::remove()
{
    const bool removed = QFile::remove(path());
    QFile::remove(changesPath());
    return removed;
}

} // namespace editor
