#include "core/file/safe_file.h"

#include "core/file/file_kind.h"
#include "core/text.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace {

/// Qt has replaced the bad bytes of such a name, so it no longer names the file that was meant.
Status checkName(const QString &path)
{
    if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
        return fileFailure(path, Text::tr("the name is not valid UTF-8; rename the file or its folder"));
    return {};
}

Failure writeFailure(const QString &path, const QString &cause)
{
    return fileFailure(path, Text::tr("cannot be written (%1)").arg(cause));
}

Status checkKind(const QString &path, const QByteArray &bytes)
{
    QFile old(path);
    if (old.size() == 0)
        return {};
    if (!old.open(QIODevice::ReadOnly))
        return writeFailure(path, old.errorString());
    FileKind kind = kindOfFile(old.peek(1024));
    if (kind == FileKind::OtherJson || kind == FileKind::Other) // The start may not tell.
        kind = kindOfFile(old.read(std::min(old.size(), 4 * maxFileBytes)));
    if (kind == kindOfFile(bytes))
        return {};
    return fileFailure(path, Text::tr("this is %1, and is not written over; choose another name").arg(nameOf(kind)));
}

void keepOwnership([[maybe_unused]] const QSaveFile &file)
{
#ifdef Q_OS_UNIX
    struct stat old = {};
    if (stat(QFile::encodeName(file.fileName()).constData(), &old) != 0)
        return;
    // Only root may give a file away, but any member may give it to the group.
    if (fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(file.handle(), uid_t(-1), old.st_gid);
    fchmod(file.handle(), old.st_mode & 07777);
#endif
}

/// QSaveFile::commit() alone reports success on a full disk; flush() does not.
bool writeAll(QFileDevice &file, const QByteArray &bytes)
{
    return file.write(bytes) == bytes.size() && file.flush();
}

} // namespace

Failure fileFailure(const QString &path, const QString &cause)
{
    return {Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    if (const Status named = checkName(path); !named)
        return named.failure();
    if (QFileInfo(path).isDir())
        return fileFailure(path, Text::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, Text::tr("cannot be read (%1)").arg(file.errorString()));
    // A pipe has no size, so the read is bounded too.
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(file.size() > 0 ? file.size() : limit + 1);
    if (file.size() > limit || bytes.size() > limit)
        return fileFailure(path, Text::tr("the file is larger than the limit of %1 MiB").arg(limit >> 20));
    if (file.error() != QFile::NoError)
        return fileFailure(path, Text::tr("cannot be read (%1)").arg(file.errorString()));
    return bytes;
}

QByteArray startOfFile(const QString &path, qint64 size)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        if (target.isDir())
            return fileFailure(path, Text::tr("this is a folder, not a file"));
        return stream.open(QIODevice::WriteOnly) && writeAll(stream, bytes) ? Status()
                                                                            : writeFailure(path, stream.errorString());
    }
    for (const Status &allowed : {checkName(path), checkKind(path, bytes)}) {
        if (!allowed)
            return allowed;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return writeFailure(path, file.errorString());
    keepOwnership(file);
    return writeAll(file, bytes) && file.commit() ? Status() : writeFailure(path, file.errorString());
}

Status appendToFile(const QString &path, qint64 offset, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || (file.size() != offset && !file.resize(offset)) ||
        !file.seek(offset) || !writeAll(file, bytes))
        return writeFailure(path, file.errorString());
#ifdef Q_OS_UNIX
    if (fsync(file.handle()) != 0)
        return writeFailure(path, qt_error_string(errno));
#endif
    return {};
}

Status makeFolderFor(const QString &path)
{
    std::error_code error; // QDir::mkpath would not say why.
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsolutePath(), error);
    return error ? writeFailure(path, qt_error_string(error.value())) : Status();
}

Status writeUserFile(const QString &path, const QByteArray &bytes)
{
    const Status folder = makeFolderFor(path);
    return folder ? writeFile(path, bytes) : folder;
}
