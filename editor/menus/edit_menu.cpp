#include "core/text.h"
#include "editor/dialogs/replace_dialog.h"
#include "editor/editor_dialog.h"
#include "editor/menus/menus.h"
#include "editor/model/area_edits.h"
#include "editor/model/clipboard.h"
#include "editor/model/shapes.h"
#include "editor/panels/level_list.h"
#include "editor/widgets/messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace editor {
namespace {

void addHistoryCommands(QMenu *menu, const MenuParts &parts)
{
    Easel &easel = parts.easel;
    QUndoStack &history = easel.document().history();
    QAction *undo = addCommand(menu, {}, {}, [&easel] { easel.undo(); });
    const auto describeUndo = [undo, &easel, &history] {
        undo->setEnabled(easel.isStroking() || history.canUndo());
        undo->setText(easel.isStroking() || !history.canUndo()
                          ? Text::tr("&Undo")
                          : Text::tr("&Undo %1").arg(plainMenuText(history.undoText())));
    };
    QObject::connect(&easel, &Easel::changed, undo, describeUndo);
    describeUndo();
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIconText(Text::tr("Undo"));
    QAction *redo = history.createRedoAction(menu, Text::tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIconText(Text::tr("Redo"));
    menu->addAction(redo);
    addButton(parts.workspace.toolBar, undo, "210325 036384866838");
    addButton(parts.workspace.toolBar, redo, "618365 832304062858");
}

/// The selection, or else the cell at the cursor.
void erase(Easel &easel)
{
    const QRect selected = easel.selection().area();
    const QRect area = selected.isEmpty() ? areaBetween(easel.cursor(), easel.cursor()) : selected;
    easel.document().editSurface(Text::tr("Delete"), erased(easel.document().surface(), area, easel.kit().layer));
}

/// Levels go to `take`; a picture or a file is taken as if it had been dropped on the window.
void pasteFrom(const MenuParts &parts, Status (*take)(Easel &, const Clipping &))
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const Result<Clipping> clipping = readClipping(data);
    if (!clipping && data && parts.window.takePicture(*data))
        return;
    reportFailure(parts, clipping ? take(parts.easel, *clipping) : clipping.failure());
    if (clipping && !clipping->warnings.isEmpty())
        parts.window.showNotes(clipping->warnings);
}

void addShiftMenu(QMenu *menu, Easel &easel)
{
    QMenu *shifts = menu->addMenu(Text::tr("&Shift"));
    const auto add = [&](const QString &text, Qt::Key key, QPoint step, const QString &stepName) {
        addCommand(shifts, text, Qt::CTRL | key, [&easel, step, stepName] { easel.selection().shift(stepName, step); });
    };
    add(Text::tr("&Left"), Qt::Key_Left, {-1, 0}, Text::tr("Shift left"));
    add(Text::tr("&Right"), Qt::Key_Right, {1, 0}, Text::tr("Shift right"));
    add(Text::tr("&Up"), Qt::Key_Up, {0, -1}, Text::tr("Shift up"));
    add(Text::tr("&Down"), Qt::Key_Down, {0, 1}, Text::tr("Shift down"));
}

} // namespace

void fillEditMenu(QMenu *menu, const MenuParts &parts)
{
    Easel &easel = parts.easel;
    addHistoryCommands(menu, parts);
    menu->addSeparator();
    addCommand(menu, Text::tr("Cu&t"), QKeySequence::Cut, [&easel] { cut(easel); });
    addCommand(menu, Text::tr("&Copy"), QKeySequence::Copy, [&easel] { copy(easel); });
    addCommand(menu, Text::tr("&Paste"), QKeySequence::Paste, [parts] { pasteFrom(parts, paste); });
    addCommand(menu, Text::tr("Paste as New &Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
               [parts] { pasteFrom(parts, pasteAsLevels); });
    addCommand(menu, Text::tr("&Delete"), Qt::Key_Delete, [parts] {
        if (parts.workspace.levels->hasFocus())
            parts.easel.document().removeLevel();
        else if (parts.easel.isArranging())
            parts.easel.arranger().remove();
        else
            erase(parts.easel);
    });
    menu->addSeparator();
    addCommand(menu, Text::tr("Select &All"), QKeySequence::SelectAll,
               [&easel] { easel.selection().select(areaOf(easel.document().surface().grid())); });
    addCommand(menu, Text::tr("Select &None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
               [&easel] { easel.selection().select({}); });
    menu->addSeparator();
    addCommand(menu, Text::tr("&Flip Left to Right"), Qt::Key_X, [&easel] { easel.selection().flip(Qt::Horizontal); });
    addCommand(menu, Text::tr("Flip Top to &Bottom"), Qt::Key_Y, [&easel] { easel.selection().flip(Qt::Vertical); });
    addShiftMenu(menu, easel);
    addCommand(menu, Text::tr("R&eplace…"), Qt::CTRL | Qt::Key_H,
               [parts] { askToReplace(&parts.window, parts.easel); });
}

} // namespace editor
