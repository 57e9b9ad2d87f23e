#pragma once

#include <QString>

// Everything is kept in the platform's standard folders, or below $BRICKBAT_HOME if that is set.

/// The path of a file or folder among the user's Brickbat data. Nothing is created.
QString userDataPath(const QString &name);

/// Where the editor offers to save packs, and where the level browser looks for them.
QString userPacksFolder();

/// The same among the user's settings.
QString userConfigPath(const QString &name);
