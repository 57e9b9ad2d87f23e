#pragma once

#include "app/cli/console.h"
#include "core/level/level.h"

// Each takes the program's name and the words after the verb. None needs a display.

ExitStatus checkVerb(const QStringList &words);
ExitStatus convertVerb(const QStringList &words);
ExitStatus renderVerb(const QStringList &words);
ExitStatus playtestVerb(const QStringList &words);
/// Only `replay --verify`, and calls that just print help or an error.
ExitStatus verifyVerb(const QStringList &words);

/// Shared by `replay --verify` and the viewer.
Arguments replayArguments(const QStringList &words);

/// Prints the file's warnings to standard error.
Result<Pack> loadPackAndWarn(const QString &path);
