#include "core/file/folders.h"

#include <QStandardPaths>

namespace {

QString folder(QStandardPaths::StandardLocation location)
{
    const QString home = qEnvironmentVariable("BRICKBAT_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) + "/brickbat" : home;
}

} // namespace

QString userDataPath(const QString &name)
{
    return folder(QStandardPaths::GenericDataLocation) + '/' + name;
}

QString userConfigPath(const QString &name)
{
    return folder(QStandardPaths::GenericConfigLocation) + '/' + name;
}

QString userPacksFolder()
{
    return userDataPath("packs");
}
