#pragma once

#include "core/level/level.h"

/// Something that a designer should know about a level. The editor and `check` both list these.
struct Problem {
    enum class Kind { NothingToBreak, BehindSteel, WalledIn, UnknownKey };

    Kind kind;
    QString message;
    QList<Cell> cells;
};

QList<Problem> findProblems(const Level &level);

QStringList unknownKeyWarnings(const QVariantMap &unknownKeys);
