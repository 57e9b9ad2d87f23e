#include "app/pages/build_page.h"

#include "app/pages/plain_table.h"
#include "core/art/perk_art.h"
#include "core/art/sprites.h"
#include "core/play/perk_texts.h"
#include "core/sim/perk_rules.h"
#include "core/text.h"

#include <QHeaderView>

QString stackedText(Perk perk, int stacks, bool amongKin)
{
    perk.percent *= stacks;
    const int strength = stacks * (amongKin ? 2 : 1);
    return strength == 1 ? sentenceOf(perk)
                         : sentenceOf(perk) + '\n' + BuildPage::tr("Each trigger counts %1 times.").arg(strength);
}

BuildPage::BuildPage(const Game &game) : Page(Text::tr("Perks"), 640)
{
    const Rules &rules = *game.setup.rules;
    auto *table = new PlainTable(accessibleName(), {{}, {}}, 1);
    table->horizontalHeader()->hide();
    for (const Build::Held &held : game.build.held) {
        const Perk &perk = rules.perks[held.perk];
        const QImage icon =
            paintedImage({128, 128}, [&](QPainter &painter, const QRectF &box) { paintPerk(painter, box, perk); });
        table->addRow({nameOf(perk), stackedText(perk, held.stacks, kinOf(game, perk.family) >= rules.kin)},
                      QPixmap::fromImage(icon));
    }
    setBody(table);
}
