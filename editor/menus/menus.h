#pragma once

#include "editor/files/document_file.h"
#include "editor/model/easel.h"
#include "editor/workspace.h"

#include <QKeySequence>

class EditorDialog;
class QAction;
class QMenu;

// Every command of the editor is in a menu. Each function fills one, and puts the common commands on a tool bar.
namespace editor {

struct MenuParts {
    EditorDialog &window;
    Workspace &workspace;
    Easel &easel;
    DocumentFile &file;
};

void fillFileMenu(QMenu *menu, const MenuParts &parts);
void fillEditMenu(QMenu *menu, const MenuParts &parts);
void fillToolsMenu(QMenu *menu, const MenuParts &parts);
void fillObjectsMenu(QMenu *menu, const MenuParts &parts);
void fillLevelMenu(QMenu *menu, const MenuParts &parts);
void fillViewMenu(QMenu *menu, const MenuParts &parts);
void fillPlayMenu(QMenu *menu, const MenuParts &parts);

QAction *addCommand(QMenu *menu, const QString &text, const QKeySequence &shortcut, const std::function<void()> &run);
/// Gives the action an icon, and a tooltip that names its shortcut.
void addButton(QToolBar *bar, QAction *action, const char *glyph, const QString &hint = {});
void reportFailure(const MenuParts &parts, const Status &status);

} // namespace editor
