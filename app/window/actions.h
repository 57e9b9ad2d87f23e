#pragma once

#include <QAction>

class QMainWindow;

/// The window's actions, laid out in its menus. The window says what each does.
class Actions : public QObject
{
    Q_OBJECT

public:
    explicit Actions(QMainWindow &window);

    void retranslate();

    QAction *start, *pause, *stop, *leave, *practice;
    QAction *campaign, *classic, *duel, *run, *daily, *levels, *open, *editor;
    QAction *records, *quit, *fullScreen, *mute, *settings, *help;

Q_SIGNALS:
    void menuOpened();

private:
    QAction *add(const char *name, const char *sourceText, const QKeySequence &shortcut = {});
    void addMenu(const char *sourceTitle, const QList<QAction *> &actions);

    QMainWindow &m_window;
    QList<std::pair<QAction *, const char *>> m_sourceTexts;
};
