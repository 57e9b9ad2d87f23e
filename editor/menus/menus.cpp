#include "editor/menus/menus.h"

#include "core/text.h"
#include "editor/editor_dialog.h"
#include "editor/icons.h"
#include "editor/widgets/messages.h"

#include <QMenu>
#include <QToolBar>

namespace editor {

QAction *addCommand(QMenu *menu, const QString &text, const QKeySequence &shortcut, const std::function<void()> &run)
{
    QAction *action = menu->addAction(text);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, menu, run);
    return action;
}

void addButton(QToolBar *bar, QAction *action, const char *glyph, const QString &hint)
{
    action->setIcon(glyphIcon(glyph));
    action->setIconText(withoutMnemonic(action->text()));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString title = keys.isEmpty() ? action->iconText() : Text::tr("%1 (%2)").arg(action->iconText(), keys);
    action->setToolTip(hint.isEmpty() ? title : title + '\n' + hint);
    bar->addAction(action);
}

void reportFailure(const MenuParts &parts, const Status &status)
{
    if (!status)
        showError(&parts.window, status.error());
}

} // namespace editor
