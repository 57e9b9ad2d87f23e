#pragma once

#include "app/desktop/screen_waker.h"
#include "app/input/gamepads.h"
#include "app/input/window_pointer.h"
#include "app/launch.h"
#include "app/sound/game_sound.h"
#include "app/window/actions.h"
#include "app/window/editor_link.h"
#include "app/window/field_notice.h"
#include "app/window/page_stack.h"
#include "app/window/screens.h"
#include "app/window/status_labels.h"

#include <QMainWindow>
#include <QToolBar>

/// The game's window. It joins the parts, and says what each action does. Call begin(), then show it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    GameHost &host() { return m_host; }
    Playfield &playfield() { return *m_playfield; }
    EditorLink &editor() { return m_editor; }
    const GameSound &sound() const { return m_sound; }

    void begin(const Launch &launch);
    /// Plays a level file, shows a replay, or takes a picture to the editor.
    /// A bad file is reported, and changes nothing.
    void openFile(const QString &path);
    void announce(const QString &notice) { m_notice->announce(notice); }

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectGameActions();
    void connectPageActions();
    void connectDesktop();
    void sync();
    void announceWarnings(const QStringList &warnings);
    bool settleForQuitting();
    void startOrResume();
    void showBuild();
    void showChoice();
    void showMap(const std::optional<LevelTry> &at);
    void leave();
    void escape();
    void continueSaved(const QString &path);
    void noteAttention();

    GameHost m_host;
    Controls m_controls{*m_host.settings};
    Gamepads m_gamepads;
    GameSound m_sound{m_host};
    Actions m_actions{*this};
    Playfield *m_playfield = new Playfield(m_host, m_controls);
    PageStack *m_pages = new PageStack(m_playfield);
    WindowPointer m_pointer{*this, *m_playfield, m_host, m_controls};
    ScreenWaker m_waker;
    EditorLink m_editor{*this, m_host};
    Screens m_screens{m_host, m_actions, m_editor, *m_playfield, *m_pages};
    StatusLabels m_status{*statusBar(), m_host};
    FieldNotice *m_notice = new FieldNotice(m_pages);
    std::unique_ptr<QToolBar> m_replayBar;
    QTimer m_attention;
};
