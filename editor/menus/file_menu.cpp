#include "core/art/level_picture.h"
#include "core/text.h"
#include "editor/editor_dialog.h"
#include "editor/files/file_choice.h"
#include "editor/menus/menus.h"
#include "editor/widgets/messages.h"

#include <QDir>
#include <QMenu>

namespace editor {
namespace {

void addRecentMenu(QMenu *menu, DocumentFile &file)
{
    QMenu *recent = menu->addMenu(Text::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &file] {
        recent->clear();
        for (const QString &path : recentFiles())
            addCommand(recent, plainMenuText(QDir::toNativeSeparators(path)), {}, [&file, path] { file.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

Status exportPicture(const MenuParts &parts)
{
    const Document &document = parts.easel.document();
    const QString title = document.pack().titleOf(document.shownIndex());
    const QString path = choosePictureToSave(&parts.window, suggestedPath(title, "png"));
    return path.isEmpty() ? Status() : exportLevelPicture(path, document.level());
}

} // namespace

void fillFileMenu(QMenu *menu, const MenuParts &parts)
{
    addCommand(menu, Text::tr("&New Pack"), QKeySequence::New, [parts] { parts.file.openUntitled({}); });
    QAction *open = addCommand(menu, Text::tr("&Open…"), QKeySequence::Open, [parts] {
        if (const QString path = choosePackToOpen(&parts.window); !path.isEmpty())
            parts.window.openFile(path);
    });
    addRecentMenu(menu, parts.file);
    QAction *save = addCommand(menu, Text::tr("&Save"), QKeySequence::Save, [parts] { parts.file.save(); });
    addCommand(menu, Text::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [parts] { parts.file.saveAs(); });
    menu->addSeparator();
    addCommand(menu, Text::tr("Level from &Picture…"), Qt::CTRL | Qt::Key_I, [parts] {
        if (const QString path = choosePictureToOpen(&parts.window); !path.isEmpty())
            parts.window.importPicture(path);
    });
    addCommand(menu, Text::tr("&Export Level as PNG…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
               [parts] { reportFailure(parts, exportPicture(parts)); });
    menu->addSeparator();
    addCommand(menu, Text::tr("&Close Editor"), Qt::CTRL | Qt::Key_W, [parts] { parts.window.close(); });

    addButton(parts.workspace.toolBar, open, "070131427274 0724847707");
    addButton(parts.workspace.toolBar, save, "006082880800 20225250 28256568");
}

} // namespace editor
