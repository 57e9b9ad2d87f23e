#include "core/store/folders.h"

#include <QStandardPaths>

namespace {

QString folder(QStandardPaths::StandardLocation location)
{
    return qEnvironmentVariable("BRICKBAT_HOME", QStandardPaths::writableLocation(location) + "/brickbat");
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
