#pragma once

#include "core/level/level.h"

/// A pack that is on this computer.
struct ShelvedPack {
    enum class Origin { BuiltIn, User, LBreakout };

    Pack pack;
    QString key; ///< In score tables.
    Origin origin = Origin::BuiltIn;
    QString path;
    QString authors;
    QString error; ///< If it cannot be read; it then has no levels.
    QStringList warnings;
    QStringList levelIds;
};

/// The built-in packs, the user's packs, then the LBreakout sets that are installed, each given to `found` once even if
/// it is installed twice. Stops when `found` answers false. Reads many files: call it off the interface thread.
void scanPacks(const std::function<bool(const ShelvedPack &)> &found);
