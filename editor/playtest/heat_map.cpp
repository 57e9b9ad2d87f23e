#include "editor/playtest/heat_map.h"

#include "core/art/glyph.h"
#include "core/art/theme.h"

#include <QPainter>

namespace editor {

std::vector<Heat> heatOf(const Level &level, const LevelReport &report)
{
    const Grid &grid = level.grid();
    std::vector<double> lateness(grid.size(), -1);
    std::vector<Heat> heat(grid.size());
    double earliest = 1;
    double latest = 0;
    grid.forEachCell([&](Cell cell) {
        const int index = grid.index(cell);
        if (!kindOf(level.at(cell).brick).required())
            return;
        double sum = 0;
        bool everBroken = false;
        for (const GameReport &game : report.games) {
            everBroken = everBroken || game.brokenAt[index] >= 0;
            sum += game.brokenAt[index] < 0 ? 1 : game.brokenAt[index];
        }
        heat[index] = Heat::Never;
        if (!everBroken)
            return;
        lateness[index] = sum / double(report.games.size());
        earliest = std::min(earliest, lateness[index]);
        latest = std::max(latest, lateness[index]);
    });
    for (std::size_t i = 0; i < heat.size(); ++i) {
        if (lateness[i] >= 0)
            heat[i] =
                Heat(1 + qRound((int(Heat::Last) - 1) * (lateness[i] - earliest) / std::max(1e-9, latest - earliest)));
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
