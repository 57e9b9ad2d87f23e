#include "tests/support/sandbox.h"

#include "core/level/brick_map.h"
#include "core/store/safe_file.h"

#include <QFile>

Sandbox::Sandbox()
{
    qputenv("BRICKBAT_HOME", path("home").toLocal8Bit());
}

QString Sandbox::write(const QString &name, const QByteArray &bytes) const
{
    if (const Status written = writeUserFile(path(name), bytes); !written)
        qFatal("%s", qPrintable(written.error()));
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
