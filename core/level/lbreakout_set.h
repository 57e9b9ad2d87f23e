#pragma once

#include "core/level/pack_file.h"

/// A level set of LBreakout2 or LBreakoutHD. The levels before a damaged one are kept, and a warning names it.
Result<PackFile> readLBreakoutSet(QStringView text, const QString &name);
