#include "editor/files/draft.h"

#include "core/level/pack_json.h"
#include "core/store/folders.h"
#include "core/store/safe_file.h"
#include "core/text.h"

#include <QDir>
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
    QJsonObject header{{"version", draftVersion},
                       {"level", draft.shownLevel},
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
    Result<Pack> pack = packFromJson(*bytes);
    if (!pack)
        return Failure{pack.error()};
    const QJsonObject header = pack->unknownKeys.take(u"draft").toObject();
    if (header[u"version"] != draftVersion)
        return Failure{Text::tr("it is from another version of Brickbat")};
    pack->unknownKeys.insert(u"draft", header[u"displaced"]);
    return Draft{*pack,
                 header[u"level"].toInt(),
                 {header[u"path"].toString(), header[u"fingerprint"].toString().toLatin1(), header[u"json"].toBool()}};
}

DraftClaim::DraftClaim(const QString &path) : m_path(path), m_lock(std::make_unique<QLockFile>(path + ".lock"))
{
    m_lock->setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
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
