#include "app/pages/help_page.h"

#include "app/pages/plain_table.h"
#include "core/art/part_art.h"
#include "core/art/sprites.h"
#include "core/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QTabWidget>

namespace {

constexpr QSize largestIcon(192, 96);

QIcon iconOf(const QImage &sprite)
{
    QIcon icon(QPixmap::fromImage(sprite));
    icon.addPixmap(QPixmap::fromImage(sprite), QIcon::Selected); // Untinted.
    return icon;
}

PlainTable *rulesTable()
{
    auto *table = new PlainTable(HelpPage::tr("How to play"), {{}, {}}, 1);
    table->horizontalHeader()->hide();
    table->setObjectName("prose");
    table->addRow({HelpPage::tr("Aim"), Text::tr("The nearer to a tip the ball lands, the flatter it leaves.")});
    table->addRow({Text::tr("Pull"), HelpPage::tr("Bends every ball toward the paddle. Tap it to curve a shot, or hold "
                                                  "it to call a ball back. Hits refill it.")});
    table->addRow(
        {Text::tr("Multiplier"), HelpPage::tr("Rises when your return hits something directly, off one wall or on a "
                                              "curve. It falls with time, and when a ball comes back without a hit.")});
    table->addRow({Text::tr("Finale"), HelpPage::tr("The last bricks glow. Each return then charges a strike of "
                                                    "lightning, which lands with the ball's next hit.")});
    table->addRow(
        {HelpPage::tr("Medals"),
         HelpPage::tr("Each level has three: for clearing it, for losing no ball, and for beating its par time.")});
    table->addRow({HelpPage::tr("Capsules"), Text::tr("Round capsules help. Spiked ones harm.")});

    for (int row = 0; row < table->rowCount(); ++row)
        table->item(row, 0)->setForeground(QColor(ink::accent));
    return table;
}

PlainTable *keyTable(const KeyBindings &keys)
{
    auto *table = new PlainTable(HelpPage::tr("Keys"), {HelpPage::tr("Action"), HelpPage::tr("Keys")}, 1);
    for (int i = 0; i < commandCount; ++i) {
        QStringList names;
        for (int slot = 0; slot < KeyBindings::keysPerCommand; ++slot) {
            if (const int key = keys.key(Command(i), slot); key != 0)
                names << QKeySequence(key).toString(QKeySequence::NativeText);
        }
        table->addRow({KeyBindings::nameOf(Command(i)), names.join(", ")});
    }
    table->addRow(
        {HelpPage::tr("Mouse"),
         HelpPage::tr("The paddle follows the pointer. The left button serves and shoots, and the right one pulls.")});
    table->addRow({HelpPage::tr("Game controller"),
                   HelpPage::tr("Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns "
                                "practice on, and the shoulder buttons wind.")});
    return table;
}

PlainTable *partTable(QSize pixels)
{
    auto *table = new PlainTable(Text::tr("Objects"), {Text::tr("Name"), HelpPage::tr("What it does")}, 1);
    const auto icon = [pixels](const std::function<void(QPainter &, const QRectF &)> &paint, bool flat) {
        return iconOf(paintedImage(pixels, [&](QPainter &painter, const QRectF &box) {
            const QSizeF size = flat ? QSizeF(box.width(), box.height() / 2) : QSizeF(box.height(), box.height());
            paint(painter, {box.center() - QPointF(size.width(), size.height()) / 2, size});
        }));
    };
    for (const PartKind &kind : partKinds())
        table->addRow({kind.name(), kind.description()},
                      icon([&](QPainter &painter, const QRectF &box) { paintPart(painter, box, kind.id); },
                           kind.id == Part::Plate));
    for (const EnemyKind &kind : enemyKinds())
        table->addRow({Text::tr(kind.sourceName), Text::tr(kind.sourceDescription)},
                      icon([&](QPainter &painter, const QRectF &box) { paintEnemy(painter, box, kind.id); }, false));
    return table;
}

} // namespace

HelpPage::HelpPage(const Preferences &preferences) : Page(tr("Help"), 680)
{
    setWorld(1);
    Sprites sprites(preferences.look());
    const QSize pixels = largestIcon;

    auto *bricks = new PlainTable(tr("Bricks"), {tr("Brick"), tr("Hits"), tr("Points"), tr("What it does")}, 3);
    std::vector<BrickKind> kinds(brickKinds().begin(), brickKinds().end());
    std::ranges::rotate(kinds,
                        std::ranges::find(kinds, BrickTrait::Hard, &BrickKind::trait)); // The plain ones need no help.
    for (const BrickKind &kind : kinds)
        bricks->addRow({kind.name(), kind.required() ? QString::number(kind.hits) : "–", locale().toString(kind.points),
                        kind.description()},
                       iconOf(sprites.brick({kind.id}, pixels)));

    auto *drops = new PlainTable(tr("Power-ups"), {tr("Capsule"), tr("Kind"), tr("Seconds"), tr("What it does")}, 3);
    const QStringList worths{tr("Good"), tr("Bad"), tr("Either")};
    std::vector<DropKind> capsules(dropKinds().begin(), dropKinds().end());
    std::ranges::rotate(capsules, std::ranges::find(capsules, 0, &DropKind::points));
    for (const DropKind &kind : capsules)
        drops->addRow({kind.name(), worths[int(kind.worth)], kind.seconds > 0 ? QString::number(kind.seconds) : "–",
                       kind.description()},
                      iconOf(sprites.capsule(kind.id, pixels)));

    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(accessibleName());
    for (PlainTable *table : {rulesTable(), keyTable(preferences.keys), bricks, drops, partTable(pixels)}) {
        table->setCurrentCell(0, 0);
        tabs->addTab(table, table->accessibleName());
    }
    setBody(tabs);
    addFootnote("Brickbat " BRICKBAT_VERSION " · " + tr("Free software under the MIT licence"));
}
