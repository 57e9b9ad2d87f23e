#include "editor/files/draft.h"

#include "core/file/folders.h"
#include "core/file/safe_file.h"
#include "core/level/pack_json.h"
#include "core/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace editor {
namespace {

/// Unsaved work may have outgrown what a pack's file can hold.
constexpr qint64 maxDraftBytes = 4 * maxFileBytes;

/// Such a draft waits for the release that wrote it.
bool isFromNewerRelease(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxDraftBytes);
    const QJsonDocument draft = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    return draft[u"format"].toInt() > packFormat || draft[u"draft"][u"version"].toInt() > draftVersion;
}

QDir draftsFolder()
{
    return {userDataPath("drafts")};
}

} // namespace

Status writeDraft(const QString &path, const Draft &draft)
{
    QJsonArray typed;
    for (const WaitingText &text : draft.waitingText)
        typed << QJsonObject{{"level", text.level},
                             {"map", text.layer == Layer::Bricks ? "bricks" : "drops"},
                             {"text", text.text},
                             {"before", text.mapBeforeEdits}};
    QJsonObject header{{"version", draftVersion},
                       {"level", draft.shownLevel},
                       {"typed", typed},
                       {"path", draft.origin.path},
                       {"fingerprint", QString::fromLatin1(draft.origin.fingerprint)},
                       {"json", draft.origin.isJson}};
    Pack pack = draft.pack;
    header.insert(u"displaced", pack.unknownKeys.take(u"draft")); // The pack may have such a key of its own.
    pack.unknownKeys.insert(u"draft", header);
    return writeUserFile(path, packToJson(pack));
}

Result<Draft> readDraft(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, maxDraftBytes);
    if (!bytes)
        return bytes.failure();
    Result<PackFile> file = packFromJson(*bytes);
    if (!file)
        return file.failure();
    const QJsonObject header = file->pack.unknownKeys.take(u"draft").toObject();
    if (const int version = header[u"version"].toInt(); version < 1 || version > draftVersion)
        return Failure{Text::tr("it is from another version of Brickbat")};
    file->pack.unknownKeys.insert(u"draft", header[u"displaced"]);
    Draft draft{file->pack,
                header[u"level"].toInt(),
                {header[u"path"].toString(), header[u"fingerprint"].toString().toLatin1(), header[u"json"].toBool()}};
    for (const QJsonValue typed : header[u"typed"].toArray())
        draft.waitingText << WaitingText{typed[u"level"].toInt(),
                                         typed[u"map"] == "drops" ? Layer::Drops : Layer::Bricks,
                                         typed[u"text"].toString(), typed[u"before"].toString()};
    return draft;
}

DraftClaim::DraftClaim(const QString &path) : m_path(path), m_lock(std::make_unique<QLockFile>(path + ".lock"))
{
    m_lock->setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
    // A lock that names no process of this machine is never found stale. Removing it fails while its owner lives.
    if (!m_lock->tryLock() && m_lock->removeStaleLockFile())
        m_lock->tryLock();
}

DraftClaim DraftClaim::fresh()
{
    draftsFolder().mkpath("."); // If this fails, writing the draft says why.
    return DraftClaim(draftsFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".draft"));
}

std::optional<DraftClaim> DraftClaim::abandoned()
{
    for (const QFileInfo &file : draftsFolder().entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        if (DraftClaim claim(file.filePath());
            claim.m_lock->isLocked() && QFile::exists(claim.path()) && !isFromNewerRelease(claim.path()))
            return claim;
    }
    return std::nullopt;
}

} // namespace editor
