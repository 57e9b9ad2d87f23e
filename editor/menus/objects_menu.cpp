#include "core/text.h"
#include "editor/canvas/canvas_view.h"
#include "editor/menus/menus.h"
#include "editor/panels/object_panel.h"

#include <QMenu>

namespace editor {

void fillObjectsMenu(QMenu *menu, const MenuParts &parts)
{
    Easel &easel = parts.easel;
    Arranger &arranger = easel.arranger();
    Canvas *canvas = parts.workspace.view->canvas();
    QMenu *additions = menu->addMenu(Text::tr("&Add"));
    additions->addActions(newAddActions(easel, additions));
    QObject::connect(menu, &QMenu::triggered, canvas, [canvas] { canvas->setFocus(); });
    const auto add = [&](const QString &text, const QKeySequence &keys, const std::function<void()> &run) {
        return addCommand(menu, text, keys, [&easel, run] {
            easel.chooseTool(Tool::Arrange);
            run();
        });
    };
    QAction *group = addCommand(menu, Text::tr("Make Group from Selection"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                                [&easel] { easel.groupSelection(); });
    menu->addSeparator();
    QAction *inside = add(Text::tr("Paint Inside Group"), Qt::CTRL | Qt::Key_Return, [&easel] { easel.paintInside(); });
    const QList<QAction *> forChosen{
        add(Text::tr("Add path point"), Qt::Key_Insert, [&arranger] { arranger.addPathPoint(); }),
        add(Text::tr("Duplicate Object"), Qt::CTRL | Qt::Key_J, [&arranger] { arranger.duplicate(); }),
        add(Text::tr("Centre on What It Rides"), Qt::CTRL | Qt::Key_K, [&arranger] { arranger.centreOnCarrier(); }),
        add(Text::tr("Next Handle"), Qt::Key_F8, [&arranger] { arranger.chooseNextHandle(); })};
    menu->addSeparator();
    add(Text::tr("Next Object"), Qt::Key_F7, [&arranger] { arranger.chooseNext(1); });
    add(Text::tr("Previous Object"), Qt::SHIFT | Qt::Key_F7, [&arranger] { arranger.chooseNext(-1); });

    const auto enable = [&easel, &arranger, group, inside, forChosen] {
        group->setEnabled(!easel.selection().area().isEmpty() && easel.document().paintedGroup() < 0);
        inside->setEnabled(arranger.object() && arranger.object()->part == Part::Group);
        for (QAction *action : forChosen)
            action->setEnabled(arranger.object() != nullptr);
    };
    QObject::connect(&easel, &Easel::changed, menu, enable);
    enable();
}

} // namespace editor
