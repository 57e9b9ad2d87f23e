#pragma once

#include "core/store/journey.h"

/// "Cleared · best 12,300 · fastest 0:41"; empty if nothing was won.
QString recordText(const Level &level, const LevelRecord &record);
/// "12/80 cleared · 30 medals · Gems: 9 of 85"
QString journeyText(const Journey &journey);
