#include "app/window/actions.h"

#include "editor/widgets/messages.h"

#include <QMainWindow>
#include <QMenuBar>

Actions::Actions(QMainWindow &window) : QObject(&window), m_window(window)
{
    start = add("start", QT_TR_NOOP("&Start"));
    pause = add("pause", QT_TR_NOOP("&Pause"));
    stop = add("stop", QT_TR_NOOP("S&top"));
    leave = add("leave", QT_TR_NOOP("Start s&creen"), Qt::CTRL | Qt::Key_W);
    practice = add("practice", QT_TR_NOOP("P&ractice"));
    records = add("records", QT_TR_NOOP("Scores and saved &games…"), Qt::CTRL | Qt::Key_G);
    quit = add("quit", QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q);
    campaign = add("campaign", QT_TR_NOOP("&Campaign"), Qt::CTRL | Qt::Key_N);
    classic = add("classic", QT_TR_NOOP("C&lassic"));
    duel = add("duel", QT_TR_NOOP("&Duel…"));
    run = add("run", QT_TR_NOOP("&Run…"));
    daily = add("daily", QT_TR_NOOP("Dail&y game"));
    levels = add("levels", QT_TR_NOOP("&Levels…"), Qt::CTRL | Qt::Key_L);
    open = add("open", QT_TR_NOOP("&Open file…"), QKeySequence::Open);
    editor = add("editor", QT_TR_NOOP("&Editor…"), Qt::CTRL | Qt::Key_E);
    fullScreen = add("fullScreen", QT_TR_NOOP("&Full screen"), Qt::Key_F11);
    mute = add("mute", QT_TR_NOOP("&Mute"), Qt::CTRL | Qt::Key_M);
    settings = add("settings", QT_TR_NOOP("&Settings…"), Qt::CTRL | Qt::Key_Comma);
    help = add("help", QT_TR_NOOP("&Keys, bricks and power-ups"), Qt::Key_F1);
    for (QAction *toggle : {practice, fullScreen, mute})
        toggle->setCheckable(true);

    addMenu(QT_TR_NOOP("&Game"), {start, pause, stop, nullptr, practice, nullptr, leave, records, nullptr, quit});
    addMenu(QT_TR_NOOP("&Play"), {campaign, classic, duel, run, daily, nullptr, levels, open, nullptr, editor});
    addMenu(QT_TR_NOOP("&Options"), {fullScreen, mute, nullptr, settings});
    addMenu(QT_TR_NOOP("&Help"), {help});

    retranslate();
}

QAction *Actions::add(const char *name, const char *sourceText, const QKeySequence &shortcut)
{
    auto *action = new QAction(this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    m_window.addAction(action); // Its shortcut must work in full screen, where the menus are hidden.
    m_sourceTexts << std::pair(action, sourceText);
    return action;
}

void Actions::addMenu(const char *sourceTitle, const QList<QAction *> &actions)
{
    QMenu *menu = m_window.menuBar()->addMenu(QString());
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    connect(menu, &QMenu::aboutToShow, this, &Actions::menuOpened);
    m_sourceTexts << std::pair(menu->menuAction(), sourceTitle);
}

void Actions::retranslate()
{
    for (const auto &[action, sourceText] : std::as_const(m_sourceTexts)) {
        action->setText(tr(sourceText));
        action->setIconText(withoutMnemonic(action->text()));
    }
}
