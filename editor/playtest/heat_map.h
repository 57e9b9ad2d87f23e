#pragma once

#include "core/bot/playtest.h"

#include <QRect>

class QPainter;

namespace editor {

/// How late a brick goes: none for other cells, then from 1 (first) to Last.
enum class Heat : std::uint8_t { None = 0, Last = 8, Never };
/// By the bricks' numbers; see Stage.
using HeatMap = QHash<int, Heat>;

/// By Grid::index.
HeatMap heatOf(const Level &level, const LevelReport &report);

/// Later bricks get a larger and brighter spot; those that never went get a ring.
void paintHeat(QPainter &painter, const QRectF &box, Heat heat);

} // namespace editor
