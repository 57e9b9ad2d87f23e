#include "core/text.h"
#include "editor/canvas/canvas_view.h"
#include "editor/menus/menus.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace editor {
namespace {

void checkWhile(QAction *action, Easel &easel, const std::function<bool(const Kit &)> &holds)
{
    action->setCheckable(true);
    action->setChecked(holds(easel.kit()));
    QObject::connect(&easel, &Easel::kitChanged, action,
                     [action, &easel, holds] { action->setChecked(holds(easel.kit())); });
}

QAction *addSwitch(QMenu *menu, Easel &easel, const QString &text, const QKeySequence &key, bool Kit::*option)
{
    QAction *action = addCommand(menu, text, key, [&easel, option] {
        Kit kit = easel.kit();
        kit.*option = !(kit.*option);
        easel.setKit(kit);
    });
    checkWhile(action, easel, [option](const Kit &kit) { return kit.*option; });
    return action;
}

} // namespace

void fillToolsMenu(QMenu *menu, const MenuParts &parts)
{
    QToolBar *bar = parts.workspace.toolBar;
    Easel &easel = parts.easel;
    bar->addSeparator();
    auto *tools = new QActionGroup(menu);
    for (const ToolKind &tool : toolKinds()) {
        QAction *action = addCommand(menu, tool.name(), tool.shortcut, [parts, &tool] {
            parts.easel.chooseTool(tool.id);
            parts.workspace.view->canvas()->setFocus();
        });
        checkWhile(tools->addAction(action), easel, [&tool](const Kit &kit) { return kit.tool == tool.id; });
        addButton(bar, action, tool.glyph, tool.hint());
    }
    menu->addSeparator();
    bar->addSeparator();
    addButton(bar, addSwitch(menu, easel, Text::tr("&Filled Shapes"), Qt::Key_O, &Kit::filledShapes),
              "1171771711 f717717", Text::tr("Rectangles and ellipses are solid, or else outlines."));
    addButton(bar, addSwitch(menu, easel, Text::tr("&Mirror Left and Right"), Qt::Key_H, &Kit::mirrorLeftRight),
              "4048 f013407 81548781");
    addButton(bar, addSwitch(menu, easel, Text::tr("Mirror Top and &Bottom"), Qt::Key_V, &Kit::mirrorTopBottom),
              "0484 f104370 18457818");
}

void fillViewMenu(QMenu *menu, const MenuParts &parts)
{
    CanvasView *view = parts.workspace.view;
    Easel &easel = parts.easel;
    QAction *drops = addCommand(menu, Text::tr("&Drops Layer"), Qt::Key_D, [&easel] {
        easel.chooseLayer(easel.kit().layer == Layer::Drops ? Layer::Bricks : Layer::Drops);
    });
    checkWhile(drops, easel, [](const Kit &kit) { return kit.layer == Layer::Drops; });
    addSwitch(menu, easel, Text::tr("Colour &Marks"), {}, &Kit::colourMarks);
    addCommand(menu, Text::tr("Go to &Canvas"), Qt::Key_F6, [view] { view->canvas()->setFocus(); });
    menu->addSeparator();
    addCommand(menu, Text::tr("Zoom &In"), {}, [view] {
        view->zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, Text::tr("Zoom &Out"), QKeySequence::ZoomOut, [view] { view->zoomBy(-1); });
    addCommand(menu, Text::tr("&Fit in Window"), Qt::CTRL | Qt::Key_0, [view] { view->zoomToFit(); });
}

} // namespace editor
