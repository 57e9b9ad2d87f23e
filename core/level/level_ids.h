#pragma once

#include "core/level/level.h"

// Names that follow from what is played alone, so a level or a pack may be moved, renamed or converted.

/// What progress belongs to, in any place of any pack. A level that a pack repeats has another id each time.
QString levelId(const Pack &pack, int index);
QStringList levelIds(const Pack &pack);

/// What score tables belong to.
QString contentKey(const Pack &pack);
