#pragma once

#include "core/result.h"

#include <QByteArray>

constexpr qint64 maxFileBytes = qint64(16) << 20;

/// A whole file, or a quick refusal of one past the limit. Errors name the file.
Result<QByteArray> readFile(const QString &path, qint64 limit = maxFileBytes);

/// Enough of a file to tell its kind; empty if it cannot be read. A pipe is left untouched.
QByteArray startOfFile(const QString &path);

/// Replaces the file whole or not at all. Every write in the program goes through here. Errors name the file.
Status writeFile(const QString &path, const QByteArray &bytes);

/// As writeFile, for a file in the program's own folders, which are made as needed.
Status writeUserFile(const QString &path, const QByteArray &bytes);

/// "path: cause", the form of every message about a file.
Failure fileFailure(const QString &path, const QString &cause);
