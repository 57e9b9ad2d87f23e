#include "core/store/safe_file.h"

#include "core/text.h"

#include <QDir>
#include <QSaveFile>

Failure fileFailure(const QString &path, const QString &cause)
{
    return {Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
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

QByteArray startOfFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // commit() alone reports success on a full disk; flush() does not.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return fileFailure(path, Text::tr("cannot be written (%1)").arg(file.errorString()));
}

Status writeUserFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath()); // If this fails, the write says why.
    return writeFile(path, bytes);
}
