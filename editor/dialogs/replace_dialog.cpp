#include "editor/dialogs/replace_dialog.h"

#include "core/text.h"
#include "editor/icons.h"
#include "editor/model/area_edits.h"
#include "editor/model/shapes.h"
#include "editor/widgets/dialog_buttons.h"

#include <QComboBox>
#include <QFormLayout>

namespace editor {
namespace {

QComboBox *inkChoice(const QString &name, const QList<Ink> &inks, Ink chosen)
{
    auto *choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setIconSize(inkIconSize);
    for (const Ink ink : inks)
        choice->addItem(inkIcon(ink), ink.name());
    choice->setCurrentIndex(std::max(0, int(inks.indexOf(chosen))));
    return choice;
}

} // namespace

void askToReplace(QWidget *window, Easel &easel)
{
    const Level level = easel.document().surface();
    const QRect area = easel.selection().areaOrAll();
    const Layer layer = easel.kit().layer;
    const QList<Ink> all = Ink::all(layer) << Ink{layer};
    const QList<Cell> cells = rectangleCells(area, true);
    QList<Ink> present = all;
    present.removeIf([&](Ink ink) {
        return std::ranges::none_of(cells, [&](Cell cell) { return Ink::of(layer, level.at(cell)) == ink; });
    });
    const Ink atCursor = Ink::of(layer, level.at(easel.cursor()));

    QDialog dialog(window);
    dialog.setWindowTitle(easel.selection().area().isEmpty() ? Text::tr("Replace in Level")
                                                             : Text::tr("Replace in Selection"));
    QComboBox *from = inkChoice(Text::tr("Kind to replace"), present, atCursor.isBlank() ? present.first() : atCursor);
    QComboBox *to = inkChoice(Text::tr("New kind"), all, easel.kit().ink());
    auto *form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&Replace"), from);
    form->addRow(Text::tr("&With"), to);
    form->addRow(newOkAndCancel(dialog));
    if (dialog.exec() != QDialog::Accepted)
        return;
    easel.document().editSurface(Text::tr("Replace %1 with %2").arg(from->currentText(), to->currentText()),
                                 replaced(level, area, present.at(from->currentIndex()), all.at(to->currentIndex())));
}

} // namespace editor
