#include "core/store/pack_library.h"

#include "core/file/folders.h"
#include "core/level/level_ids.h"
#include "core/level/pack_file.h"

#include <QDir>
#include <QStandardPaths>

namespace {

QFileInfoList filesIn(const QStringList &folders)
{
    QFileInfoList files;
    for (const QString &folder : folders) {
        // QDir would pass over a name that is not UTF-8, and the player would never learn why.
        std::error_code absent;
        for (const auto &entry : std::filesystem::directory_iterator(QDir(folder).filesystemPath(), absent)) {
            if (const QFileInfo file(entry.path()); entry.is_regular_file(absent) && !file.fileName().startsWith('.'))
                files << file;
        }
    }
    // Of twins, LBreakoutHD's comes first.
    std::ranges::sort(files, {}, [](const QFileInfo &file) {
        return std::pair(file.fileName().toLower(), !file.path().contains("lbreakouthd"));
    });
    return files;
}

QStringList lbreakoutFolders()
{
    QStringList folders;
    for (const QString &data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        for (const char *game : {"lbreakouthd", "lbreakout2"})
            folders << data + "/games/" + game + "/levels" << data + '/' + game + "/levels";
    }
    for (const QDir &apps : {QDir("/var/lib/flatpak/app"), QDir(QDir::home().filePath(".local/share/flatpak/app"))}) {
        for (const QString &app : apps.entryList({"*lbreakouthd*"}, QDir::Dirs))
            folders << apps.filePath(app + "/current/active/files/share/lbreakouthd/levels");
    }
    return folders << QDir::home().filePath(".lbreakouthd/levels")
                   << QDir::home().filePath(".lgames/lbreakout2-levels");
}

QString authorsOf(const Pack &pack)
{
    QStringList authors{pack.author};
    for (const Level &level : pack.levels)
        authors << level.author;
    authors.removeDuplicates();
    authors.removeAll(QString());
    return authors.join(", ");
}

ShelvedPack shelve(const QFileInfo &file, ShelvedPack::Origin origin)
{
    const Result<PackFile> read = loadPack(file.filePath());
    ShelvedPack shelved{read ? read->pack : Pack(),           {}, origin, file.filePath(), {}, read.error(),
                        read ? read->warnings : QStringList()};
    shelved.key = read ? contentKey(shelved.pack) : file.filePath();
    shelved.levelIds = levelIds(shelved.pack);
    shelved.authors = authorsOf(shelved.pack);
    if (shelved.pack.name.isEmpty())
        shelved.pack.name = file.completeBaseName();
    return shelved;
}

} // namespace

void scanPacks(const std::function<bool(const ShelvedPack &)> &found)
{
    for (const char *key : {"campaign", "bonus", "boss-rush", "gallery", "workshop"}) {
        if (const Pack pack = builtInPack(key);
            !found({pack, key, ShelvedPack::Origin::BuiltIn, {}, authorsOf(pack), {}, {}, levelIds(pack)}))
            return;
    }
    for (const QFileInfo &file : filesIn({userPacksFolder()})) {
        if (!found(shelve(file, ShelvedPack::Origin::User)))
            return;
    }
    QSet<QString> seen;
    for (const QFileInfo &file : filesIn(lbreakoutFolders())) {
        if (file.fileName().startsWith("N_")) // An arena for two players over a network, with no ceiling.
            continue;
        const ShelvedPack set = shelve(file, ShelvedPack::Origin::LBreakout);
        if (seen.contains(set.key))
            continue;
        seen << set.key;
        if (!found(set))
            return;
    }
}
