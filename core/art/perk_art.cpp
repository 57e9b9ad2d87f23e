#include "core/art/perk_art.h"

#include "core/art/glyph.h"
#include "core/art/theme.h"
#include "core/sim/perk_kinds.h"

#include <QPainter>

namespace {

// In the order of Effect. Those that give a power-up show that.
constexpr const char *effectGlyphs[] = {"44",
                                        "",
                                        "",
                                        "4048 0484 1177 1771",
                                        "o452 4240 2574",
                                        "o232 o652",
                                        "f5015353873436050",
                                        "0484 2126 6267",
                                        "4048 1272 2666",
                                        "1316 4045 7376 0888",
                                        "o443 44 4041 4748 0414 7484",
                                        "7566472615132241 f408242",
                                        "f4053845548350433"};
// In the order of Trigger.
constexpr const char *triggerGlyphs[] = {"44",
                                         "4741 144174",
                                         "114471 1777",
                                         "0282860602",
                                         "0282860602 3245 4556",
                                         "1018 611467",
                                         "4048 0484 1177 1771",
                                         "1215476572",
                                         "4147 144774",
                                         "f4053845548350433",
                                         "154275",
                                         "134673",
                                         "2127 6167",
                                         "o444 424464",
                                         "11143757 7471"};
static_assert(std::size(triggerGlyphs) == triggerCount && std::size(effectGlyphs) == int(Effect::Points) + 1);

} // namespace

void paintPerk(QPainter &painter, const QRectF &box, const Perk &perk, bool lit)
{
    const QColor colour = kindOf(perk.family).colour;
    const double unit = box.width() / 20;
    QLinearGradient shade(box.topLeft(), box.bottomLeft());
    shade.setStops(
        {{0, mix(colour, lit ? Qt::white : QColor(ink::night), 0.55F)}, {1, mix(colour, ink::night, lit ? 0 : 0.85F)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(shade);
    painter.setPen(QPen(perk.isFusion() ? QColor(ink::text) : colour, (perk.isFusion() ? 1.5 : 0.9) * unit));
    const double rounding = (perk.isFusion() ? 9 : 4) * unit;
    painter.drawRoundedRect(box.adjusted(unit, unit, -unit, -unit), rounding, rounding);
    paintGlyph(painter, box.adjusted(3.6 * unit, 3.4 * unit, -5.4 * unit, -5.6 * unit),
               perk.drop == Drop::None ? effectGlyphs[int(perk.does)] : kindOf(perk.drop).glyph,
               lit ? ink::night : ink::text, 1);

    const QRectF badge(box.bottomRight() - QPointF(8.4, 8.4) * unit, box.bottomRight());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(badge);
    paintGlyph(painter, badge.adjusted(1.7 * unit, 1.7 * unit, -1.7 * unit, -1.7 * unit), triggerGlyphs[int(perk.on)],
               ink::night, 1.5);
    painter.restore();
}
