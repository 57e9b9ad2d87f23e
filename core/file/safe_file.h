#pragma once

#include "core/result.h"

#include <QByteArray>

// Every error here starts with the file's path.

constexpr qint64 maxFileBytes = qint64(16) << 20;

/// A whole file, or a quick refusal of one past the limit.
Result<QByteArray> readFile(const QString &path, qint64 limit = maxFileBytes);

/// The first bytes of a file; empty if it cannot be read. A pipe is left untouched.
QByteArray startOfFile(const QString &path, qint64 size = 64);

/// Every file is written here. It replaces a file whole or not at all, keeps its owner, group and
/// mode, and refuses to replace one of another FileKind. A pipe or a device is written through.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Puts `bytes` in the place of all that follows `offset`, and waits until they are on the disk.
Status appendToFile(const QString &path, qint64 offset, const QByteArray &bytes);

/// As writeFile, for a file in the program's own folders, which are made as needed.
Status writeUserFile(const QString &path, const QByteArray &bytes);
/// Makes the folder that is to hold this file.
Status makeFolderFor(const QString &path);

/// "path: cause", the form of every message about a file.
Failure fileFailure(const QString &path, const QString &cause);
