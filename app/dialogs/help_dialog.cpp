#include "app/dialogs/help_dialog.h"

#include "core/art/part_art.h"
#include "core/art/sprites.h"
#include "core/text.h"
#include "editor/widgets/plain_table.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace {

constexpr QSize iconSize(48, 24);

/// On the field's dark, for which the art is made.
QIcon iconOf(const QImage &sprite)
{
    return QPixmap::fromImage(paintedImage(sprite.size(), [&](QPainter &painter, const QRectF &box) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(ink::panel));
        painter.drawRoundedRect(box, box.height() / 6, box.height() / 6);
        painter.drawImage(0, 0, sprite);
    }));
}

PlainTable *keyTable(const KeyBindings &keys)
{
    auto *table = new PlainTable(HelpDialog::tr("Keys"), {HelpDialog::tr("Action"), HelpDialog::tr("Keys")}, 1);
    for (int i = 0; i < commandCount; ++i) {
        QStringList names;
        for (int slot = 0; slot < KeyBindings::keysPerCommand; ++slot) {
            if (const int key = keys.key(Command(i), slot); key != 0)
                names << QKeySequence(key).toString(QKeySequence::NativeText);
        }
        table->addRow({KeyBindings::nameOf(Command(i)), names.join(", ")});
    }
    table->addRow({HelpDialog::tr("Mouse"),
                   HelpDialog::tr(
                       "The paddle follows the pointer. The left button serves and shoots, and the right one pulls.")});
    table->addRow({HelpDialog::tr("Game controller"),
                   HelpDialog::tr("Stick or pad moves, A serves, a trigger pulls, Y retries, Start pauses, Back turns "
                                  "practice on, and the shoulder buttons wind.")});
    return table;
}

PlainTable *partTable(QSize pixels)
{
    auto *table = new PlainTable(Text::tr("Objects"), {Text::tr("Name"), HelpDialog::tr("What it does")}, 1);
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

HelpDialog::HelpDialog(const Preferences &preferences, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Help"));
    Sprites sprites(preferences.theme);
    const QSize pixels = iconSize * devicePixelRatio();

    auto *bricks = new PlainTable(tr("Bricks"), {tr("Brick"), tr("Hits"), tr("Points"), tr("What it does")}, 3);
    for (const BrickKind &kind : brickKinds())
        bricks->addRow({kind.name(), kind.required() ? QString::number(kind.hits) : "–", locale().toString(kind.points),
                        kind.description()},
                       iconOf(sprites.brick({kind.id}, pixels)));

    auto *drops = new PlainTable(tr("Power-ups"), {tr("Capsule"), tr("Kind"), tr("Seconds"), tr("What it does")}, 3);
    const QStringList worths{tr("Good"), tr("Bad"), tr("Either")};
    for (const DropKind &kind : dropKinds())
        drops->addRow({kind.name(), worths[int(kind.worth)], kind.seconds > 0 ? QString::number(kind.seconds) : "–",
                       kind.description()},
                      iconOf(sprites.capsule(kind.id, pixels)));

    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(windowTitle());
    for (PlainTable *table : {keyTable(preferences.keys), bricks, drops, partTable(pixels)}) {
        table->setIconSize(iconSize);
        tabs->addTab(table, table->accessibleName());
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
}
