#pragma once

#include "core/level/marks.h"
#include "core/result.h"

#include <QStringList>

// The grammar of maps, as docs/file-formats.md states it: from text to rows of symbols, whatever they stand for.

/// A mistake in a map such as "RRRR|BBBB".
struct MapFailure {
    QString message;      ///< With the row and the column.
    qsizetype offset = 0; ///< Of the character at fault, in the text given.
};

struct MapRows {
    struct Row {
        std::vector<Mark> cells;
        int offset = 0;
    };

    std::vector<Row> rows; ///< At most one past the limit of a grid.
    /// Each names a spelling that could be meant in two ways, and says how to write the other.
    QStringList warnings;

    int width() const;
    MapFailure failureAt(int row, int column, const QString &cause) const;
};

/// The cause given for a cell of several symbols.
QString crowdedCell();

Result<MapRows, MapFailure> splitMap(QStringView text);
/// For a map that is already parted into rows.
Result<MapRows, MapFailure> splitMap(const QStringList &rows);
