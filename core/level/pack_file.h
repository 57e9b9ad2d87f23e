#pragma once

#include "core/level/level.h"

/// Only Json is a pack's own form; Map is any other text.
enum class PackSource { Json, Map, LBreakout };

struct PackFile {
    Pack pack;
    PackSource source = PackSource::Json;
    QStringList warnings; ///< About the file as a whole; see problems.h for each level's.
};

/// JSON, a bare map or an LBreakout set, told apart by content. A set takes its name from `fileName`.
Result<PackFile> readPack(const QByteArray &bytes, const QString &fileName = {});

/// A map that is known to be one, such as "RRRR|BBBB".
Result<PackFile> readMap(QStringView text);

/// Errors start with the path.
Result<PackFile> loadPack(const QString &path);

/// As JSON. Refuses to write what loadPack would refuse to read.
Status savePack(const QString &path, const Pack &pack);

/// One of the packs in resources/levels, such as "campaign".
Pack builtInPack(const QString &name);
