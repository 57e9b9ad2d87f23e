#include "core/file/json_file.h"

#include "core/file/safe_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

Result<QString> setAside(const QString &path)
{
    QString aside = path + ".damaged";
    for (int n = 2; QFileInfo::exists(aside); ++n)
        aside = path + ".damaged-" + QString::number(n);
    if (!QFile::rename(path, aside))
        return fileFailure(path, Text::tr("the file is damaged, and cannot be set aside"));
    return fileFailure(path, Text::tr("the file is damaged, and was set aside as %1").arg(QFileInfo(aside).fileName()))
        .message;
}

Result<QJsonObject> JsonFile::read(const Notify &notify) const
{
    if (!QFileInfo::exists(path))
        return QJsonObject();
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    const QJsonObject object = QJsonDocument::fromJson(*bytes).object();
    if (object[u"format"].toDouble() > format)
        return fileFailure(path, Text::tr("the file comes from a newer Brickbat, and is left as it is"));
    if (object[u"format"].toInt() >= 1 && isSound(object))
        return object;
    const Result<QString> notice = setAside(path);
    if (!notice)
        return notice.failure();
    notify(*notice);
    return QJsonObject();
}

Status JsonFile::update(const std::function<void(QJsonObject &)> &change, const Notify &notify) const
{
    constexpr int patienceMs = 5000;
    if (Status folder = makeFolderFor(path); !folder)
        return folder;
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(patienceMs / 2); // A copy killed while it wrote the lock leaves one with no owner.
    if (!lock.tryLock(patienceMs)) {
        if (lock.error() == QLockFile::LockFailedError)
            return fileFailure(path, Text::tr("another Brickbat keeps it locked"));
        return fileFailure(path, lock.error() == QLockFile::PermissionError
                                     ? Text::tr("cannot be written: the folder is read-only")
                                     : Text::tr("cannot be written: the disk is full or failing"));
    }
    Result<QJsonObject> object = read(notify);
    if (!object)
        return object.failure();
    const QJsonObject before = *object;
    change(*object);
    object->insert(u"format", format);
    return *object == before ? Status() : writeFile(path, QJsonDocument(*object).toJson());
}

Status JsonFile::merge(const QJsonObject &values, const Notify &notify) const
{
    return update(
        [&](QJsonObject &object) {
            for (const QString &key : values.keys())
                object.insert(key, values[key]);
        },
        notify);
}
