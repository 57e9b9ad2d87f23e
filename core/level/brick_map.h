#pragma once

#include "core/level/level.h"
#include "core/result.h"

/// A mistake in a map such as "RRRR|BBBB".
struct MapFailure {
    QString message;      ///< With the row and the column.
    qsizetype offset = 0; ///< Of the character at fault, in the text given.
};

/// Takes every spelling in docs/file-formats.md. A full shifted row widens a staggered grid: no brick is lost.
Result<Level, MapFailure> parseBrickMap(QStringView map, bool stagger = false);
/// For a map that is already parted into rows.
Result<Level, MapFailure> parseBrickRows(const QList<QStringView> &rows, bool stagger);

/// The level with its drops replaced by those of `map`.
Result<Level, MapFailure> withDropMap(Level level, QStringView map);
Result<Level, MapFailure> withDropRows(Level level, const QList<QStringView> &rows);

/// The one written form: bars, capitals and dots.
QString brickMap(const Level &level);
QString dropMap(const Level &level);
