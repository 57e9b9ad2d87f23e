#include "core/text.h"
#include "editor/dialogs/generate_dialog.h"
#include "editor/editor_dialog.h"
#include "editor/menus/menus.h"
#include "editor/panels/level_list.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace editor {

void fillLevelMenu(QMenu *menu, const MenuParts &parts)
{
    Document &document = parts.easel.document();
    QToolBar *bar = parts.workspace.levelBar;
    const auto add = [parts, &document] {
        parts.easel.chooseLayer(Layer::Bricks); // There is nothing yet to put a drop in.
        Level level;
        level.world = document.level().world;
        reportFailure(parts, document.insertLevels(Text::tr("Add level"), {level}));
    };
    const auto duplicate = [parts, &document] {
        reportFailure(parts, document.insertLevels(Text::tr("Duplicate level"), {document.level()}));
    };
    addButton(bar, addCommand(menu, Text::tr("&Add Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, add), "4147 1474");
    addButton(bar, addCommand(menu, Text::tr("D&uplicate Level"), Qt::CTRL | Qt::Key_D, duplicate),
              "0262680802 2220808666");
    addButton(bar, addCommand(menu, Text::tr("&Delete Level"), {}, [&document] { document.removeLevel(); }),
              "0282 12286872 32305052 4446");
    addCommand(menu, Text::tr("&Rename Level"), Qt::Key_F2, [parts] { parts.workspace.editLevelName(); });
    const auto generate = [parts, &document] {
        if (GenerateDialog dialog(&parts.window); dialog.exec() == QDialog::Accepted)
            reportFailure(parts, document.adoptLevel(Text::tr("Generate level"), dialog.level()));
    };
    addButton(bar, addCommand(menu, Text::tr("&Generate Level…"), Qt::CTRL | Qt::Key_G, generate),
              "0080880800 22 44 66");
    addCommand(menu, Text::tr("Move &Earlier"), Qt::CTRL | Qt::Key_PageUp,
               [&document] { document.moveLevel(document.shownIndex() - 1); });
    addCommand(menu, Text::tr("Move &Later"), Qt::CTRL | Qt::Key_PageDown,
               [&document] { document.moveLevel(document.shownIndex() + 1); });
    parts.workspace.levels->addActions(menu->actions());
    parts.workspace.levels->setContextMenuPolicy(Qt::ActionsContextMenu);

    menu->addSeparator();
    addCommand(menu, Text::tr("&Previous Level"), Qt::Key_PageUp,
               [&document] { document.showLevel(document.shownIndex() - 1); });
    addCommand(menu, Text::tr("&Next Level"), Qt::Key_PageDown,
               [&document] { document.showLevel(document.shownIndex() + 1); });
}

void fillPlayMenu(QMenu *menu, const MenuParts &parts)
{
    // Copies, as the receiver may go on to change the document.
    QAction *test = addCommand(menu, Text::tr("&Test Level"), Qt::Key_F5, [parts] {
        Q_EMIT parts.window.testPlayRequested(
            fromPhase(parts.easel.document().level(), parts.easel.isArranging() ? parts.easel.arranger().phase() : 0));
    });
    addCommand(menu, Text::tr("&Play Pack from Here"), Qt::SHIFT | Qt::Key_F5, [parts] {
        const Document &document = parts.easel.document();
        Q_EMIT parts.window.playRequested(Pack(document.pack()), document.shownIndex());
    });
    QToolBar *bar = parts.workspace.toolBar;
    bar->addSeparator();
    test->setIconText(Text::tr("Test"));
    addButton(bar, test, "f108418", Text::tr("Plays this level as it is now. Esc comes back."));
    static_cast<QToolButton *>(bar->widgetForAction(test))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace editor
