#pragma once

#include "core/level/level.h"

/// Something that a designer should know about a level. The editor and `check` both list these.
struct Problem {
    enum class Kind { NothingToBreak, BehindSteel, WalledIn, UnknownKey, OfObject, OfGoal };

    Kind kind;
    QString message;
    QList<Cell> cells;
    int object = -1;
};

QList<Problem> findProblems(const Level &level);

bool isKeyOfFormat2(const QString &key);
QStringList unknownKeyWarnings(const QVariantMap &unknownKeys);
