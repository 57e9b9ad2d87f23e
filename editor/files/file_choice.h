#pragma once

#include <QStringList>

class QWidget;

// Each choice gives an empty path if it is cancelled. A name typed with no extension gets one.
namespace editor {

QString choosePackToOpen(QWidget *window);
QString choosePackToSave(QWidget *window, const QString &suggestion);
QString choosePictureToOpen(QWidget *window);
QString choosePictureToSave(QWidget *window, const QString &suggestion);

/// A path in the user's packs folder for something with this title.
QString suggestedPath(QString title, const QString &extension);

/// The latest first.
QStringList recentFiles();
void rememberRecentFile(const QString &path);

} // namespace editor
