#include "tests/support/sandbox.h"

#include "core/file/safe_file.h"
#include "core/level/brick_map.h"

#include <QSaveFile>

Sandbox::Sandbox()
{
    qputenv("BRICKBAT_HOME", path("home").toLocal8Bit());
}

QString Sandbox::write(const QString &name, const QByteArray &bytes) const
{
    QSaveFile file(path(name));
    if (!makeFolderFor(path(name)) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        qFatal("%s", qPrintable(file.errorString()));
    return path(name);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString fixture(const QString &name)
{
    return BRICKBAT_SOURCE_DIR "/tests/fixtures/" + name;
}

Level levelOf(const QString &bricks, const QString &drops, bool stagger)
{
    return *withDropMap(*parseBrickMap(bricks, stagger), drops);
}
