#include "editor/playtest/heat_map.h"

#include "core/art/glyph.h"
#include "core/art/theme.h"
#include "core/sim/stage.h"

#include <QPainter>

namespace editor {

HeatMap heatOf(const Level &level, const LevelReport &report)
{
    QHash<int, double> earliness; // Summed over the games; one in which it stayed adds nothing.
    for (const GameReport &game : report.games) {
        const QHash<int, double> lastBroken(game.brokenAt.begin(), game.brokenAt.end());
        for (const auto &[brick, share] : lastBroken.asKeyValueRange())
            earliness[brick] += 1 - share;
    }
    const auto [least, most] =
        earliness.isEmpty() ? std::ranges::minmax_result<double>() : std::ranges::minmax(earliness.values());
    HeatMap heat;
    for (int object = -1; object < level.objects.size(); ++object) {
        const TileMap &tiles = object < 0 ? level : level.objects[object].tiles;
        tiles.grid().forEachCell([&, least = least, most = most](Cell cell) {
            const int brick = Stage::numberOf(object, tiles.grid().index(cell));
            const double lateness = (most - earliness.value(brick)) / std::max(1e-9, most - least);
            if (kindOf(tiles.at(cell).brick).required())
                heat[brick] =
                    earliness.contains(brick) ? Heat(1 + qRound((int(Heat::Last) - 1) * lateness)) : Heat::Never;
        });
    }
    return heat;
}

void paintHeat(QPainter &painter, const QRectF &box, Heat heat)
{
    if (heat == Heat::Never) {
        painter.fillRect(box, withAlpha(ink::danger, 230));
        paintGlyph(painter, box, "o443 2662", ink::text);
        return;
    }
    const float share = float(int(heat) - 1) / (int(Heat::Last) - 1);
    const QSizeF spot = box.size() * (0.2 + 0.68 * share);
    painter.fillRect(box, withAlpha(ink::night, 215));
    painter.setPen(Qt::NoPen);
    painter.setBrush(share < 0.5F ? mix(QColor(60, 80, 190), QColor(225, 75, 95), 2 * share)
                                  : mix(QColor(225, 75, 95), QColor(255, 235, 110), 2 * share - 1));
    painter.drawRoundedRect({box.center() - QPointF(spot.width(), spot.height()) / 2, spot}, spot.height() / 4,
                            spot.height() / 4);
}

} // namespace editor
