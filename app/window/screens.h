#pragma once

#include "app/game_host.h"
#include "app/window/actions.h"
#include "app/window/menu_panel.h"

#include <QTimer>

class EditorLink;
class PageStack;
class Playfield;

/// Shows the start, pause and end menus over the field, as the host's screen changes.
class Screens : public QObject
{
    Q_OBJECT

public:
    Screens(GameHost &host, const Actions &actions, const EditorLink &editor, Playfield &playfield,
            const PageStack &pages);

    void showDuelChoice();
    /// Gives the game up, asking first if it has got anywhere.
    void stop();
    /// Esc on a page that has a way back. False if this one has none.
    bool goBack();
    /// Whether a game has just ended, and its result is still to appear. No key may skip it.
    bool resultPending() const { return m_endDelay.isActive(); }

Q_SIGNALS:
    void continueRequested(const QString &path);
    void leaveRequested();
    void endingRequested();
    void buildRequested();
    void promptChanged(const QString &prompt);

private:
    void sync();
    MenuPage duelPage();
    MenuPage pausePage();
    MenuPage stopPage();
    MenuPage endPage();
    MenuPage triedPage(const LevelTry &tried);
    MenuPage tablePage();
    void showPage(const MenuPage &page);
    void hidePage();
    void placePanel();
    QList<MenuEntry> waysOut();
    QList<NameField> nameFields();
    MenuEntry leaveEntry();

    GameHost &m_host;
    const Actions &m_actions;
    const EditorLink &m_editor;
    Playfield &m_playfield;
    const PageStack &m_pages;
    MenuPanel &m_panel; ///< The playfield's child.
    QTimer m_endDelay;
    bool m_choosingDuel = false;
    bool m_askingToStop = false;
};
