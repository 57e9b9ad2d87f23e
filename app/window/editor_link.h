#pragma once

#include "app/game_host.h"

#include <QPointer>
#include <QWidget>

class EditorDialog;

/// Opens the editor beside the game's window, plays what it asks for, and brings it back afterwards.
class EditorLink : public QObject
{
public:
    EditorLink(QWidget &window, GameHost &host);

    /// Shows the editor, which is made when first needed.
    EditorDialog &open();
    /// Whether the game that is on came from the editor, which waits hidden.
    bool waiting() const { return m_waiting; }
    void goBack();
    /// Asks about unsaved work.
    bool mayQuit();
    bool hasUnsavedWork() const;
    void keepDraft();

private:
    void standAside(const std::function<void()> &startGame);

    QWidget &m_window;
    GameHost &m_host;
    QPointer<EditorDialog> m_editor;
    bool m_waiting = false;
    QString m_lastPath;
};
