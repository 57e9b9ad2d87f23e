#include "app/window/main_window.h"

#include "app/input/play_commands.h"
#include "app/pages/help_page.h"
#include "app/pages/level_browser.h"
#include "app/pages/records_page.h"
#include "app/pages/settings_page.h"
#include "app/window/replay_bar.h"

#include "app/pages/build_page.h"
#include "app/pages/choice_page.h"
#include "app/pages/ending_page.h"
#include "app/pages/map_page.h"
#include "app/pages/run_page.h"
#include "app/window/night_look.h"
#include "core/file/folders.h"
#include "editor/editor_dialog.h"
#include "editor/widgets/file_drops.h"
#include "editor/widgets/messages.h"
#include "editor/widgets/window_size.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSessionManager>
#include <QStatusBar>
#include <QWindow>

using Screen = GameHost::Screen;

MainWindow::MainWindow()
{
    setWindowTitle("Brickbat");
    useNightLook();
    setCentralWidget(m_pages);
    setMinimumSize(400, 300);
    acceptFileDrops(
        *this, [this](const QString &path) { openFile(path); },
        [this](const QImage &picture) { m_editor.open().adoptPicture(picture, {}); });
    setContextMenuPolicy(Qt::NoContextMenu);
    resizeWithinScreen(*this, sizeHint());

    connectControls(m_controls, m_host);
    connectGamepads(m_gamepads, m_controls, m_host);
    m_host.loop.restless = [this] {
        return m_playfield->animating() || (m_host.takesInput() && m_controls.restless(m_host.game()));
    };
    connectGameActions();
    connectPageActions();

    connect(&m_host, &GameHost::changed, this, &MainWindow::sync);
    connect(m_pages, &PageStack::changed, &m_host, &GameHost::changed);
    connect(&m_screens, &Screens::promptChanged, &m_status, &StatusLabels::setPrompt);
    connect(&m_controls, &Controls::changed, this, [this] { m_actions.practice->setChecked(m_controls.practice()); });
    connect(&m_host, &GameHost::sessionStarted, this, [this] {
        if (m_host.screen() != Screen::Start)
            m_pages->closePage(); // Which may bring the first choice of a run.
        m_replayBar.reset();
        if (m_host.session().purpose() == Purpose::Replay) {
            m_replayBar = std::make_unique<ReplayBar>(m_host, std::max(1.0, height() / 640.0));
            addToolBar(Qt::BottomToolBarArea, m_replayBar.get());
        }
    });
    connect(&m_host.writer, &BackgroundWriter::notice, this, &MainWindow::announce);
    connect(&m_host, &GameHost::notice, this, &MainWindow::announce);
    connect(m_pages, &PageStack::changed, m_notice, &QWidget::raise);
    connect(&m_screens, &Screens::endingRequested, this, [this] {
        m_host.showStart();
        m_pages->open(new EndingPage(m_host));
    });
    connect(&m_screens, &Screens::buildRequested, this, &MainWindow::showBuild);
    connect(&m_screens, &Screens::continueRequested, this, &MainWindow::continueSaved);

    m_attention.setSingleShot(true);
    m_attention.setInterval(90000);
    connect(&m_attention, &QTimer::timeout, this, [this] { m_host.setAttended(false); });
    create();
    windowHandle()->installEventFilter(this);
    windowHandle()->installEventFilter(&m_pointer);
    connectDesktop();
}

void MainWindow::connectDesktop()
{
    const auto followScreen = [this] { m_host.loop.setFrameRate(windowHandle()->screen()->refreshRate()); };
    const auto watchScreen = [this, followScreen](QScreen *screen) {
        connect(screen, &QScreen::refreshRateChanged, this, followScreen);
    };
    std::ranges::for_each(QGuiApplication::screens(), watchScreen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watchScreen);
    connect(windowHandle(), &QWindow::screenChanged, this, followScreen);
    followScreen();

    connect(qGuiApp, &QGuiApplication::focusWindowChanged, &m_gamepads,
            [this](const QWindow *focused) { m_gamepads.setListening(focused != nullptr); });
    connect(&m_gamepads, &Gamepads::buttonChanged, this, &MainWindow::noteAttention);
    connect(&m_gamepads, &Gamepads::buttonChanged, &m_waker, &ScreenWaker::noteActivity);
    connect(&m_host.loop, &GameLoop::advanced, &m_waker, [this] {
        if (m_host.screen() == Screen::Playing)
            m_waker.noteActivity();
    });
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager &session) {
        m_editor.keepDraft();
        const bool settled = m_host.saveForQuitting() && !m_editor.hasUnsavedWork();
        if (!settled && session.allowsInteraction())
            settleForQuitting() ? session.release() : session.cancel();
    });
#endif
}

MainWindow::~MainWindow()
{
    // The children use the members, and would outlive them.
    m_host.writer.disconnect(this);
    windowHandle()->removeEventFilter(this);
    windowHandle()->removeEventFilter(&m_pointer);
    windowHandle()->disconnect(this);
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    m_pages->disconnect();
    delete m_pages;
}

void MainWindow::connectGameActions()
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_actions.start, [this] { startOrResume(); });
    on(m_actions.pause, [this] { m_host.pause(); });
    on(m_actions.stop, [this] { m_host.session().purpose() == Purpose::Play ? m_screens.stop() : leave(); });
    on(m_actions.leave, [this] { m_editor.waiting() ? leave() : m_host.showStart(); });
    connect(&m_screens, &Screens::leaveRequested, this, &MainWindow::leave);
    on(m_actions.practice, [this](bool wanted) { m_controls.setPractice(wanted); });
    on(m_actions.campaign, [this] {
        if (m_host.journey().progress().cleared() == 0 && !m_host.journey().isWorldOpen(1))
            m_host.tryLevel({"campaign", 0}); // A map of locks is no way to begin.
        else
            showMap({});
    });
    on(m_actions.classic, [this] { m_host.play({Mode::Classic}); });
    on(m_actions.duel, [this] { m_screens.showDuelChoice(); });
    on(m_actions.daily, [this] { m_host.play({.mode = Mode::Run, .run = {.day = QDate::currentDate()}}); });
    on(m_actions.quit, [this] { close(); });
    on(m_actions.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_actions.mute, [this](bool muted) { m_host.settings.set(&Preferences::muted, muted); });
    // After what they do, or a run's choice would come straight back.
    for (QAction *action : {m_actions.stop, m_actions.leave, m_actions.duel})
        on(action, [this] { m_pages->closePage(); });
    connect(&m_actions, &Actions::menuOpened, &m_host, &GameHost::pause);
}

void MainWindow::connectPageActions()
{
    const auto on = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, [this, act] {
            m_host.pause();
            act();
        });
    };
    on(m_actions.editor, [this] { m_editor.open(); });
    on(m_actions.settings, [this] { m_pages->open(new SettingsPage(m_host.settings)); });
    on(m_actions.run, [this] { m_pages->open(new RunPage(m_host)); });
    on(m_actions.help, [this] { m_pages->open(new HelpPage(*m_host.settings)); });
    on(m_actions.open, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open levels or a replay"), userPacksFolder());
        if (!path.isEmpty())
            openFile(path);
    });
    on(m_actions.levels, [this] {
        auto *browser = new LevelBrowser(m_host.scores.records(), m_host.settings);
        connect(browser, &LevelBrowser::playRequested, this, [this](const ShelvedPack &shelved, int level) {
            if (const LevelTry tried{shelved.key, level}; LevelTry::ofKey(tried.key()))
                m_host.tryLevel(tried);
            else
                m_host.play({.pack = shelved.pack, .packKey = shelved.key, .level = level});
            announceWarnings(shelved.warnings);
        });
        connect(browser, &LevelBrowser::editRequested, this, [this](const ShelvedPack &shelved, int level) {
            EditorDialog &editor = m_editor.open();
            if (shelved.path.isEmpty() ? editor.openPack(shelved.pack) : editor.openFile(shelved.path))
                editor.showLevel(level);
        });
        m_pages->open(browser);
    });
    on(m_actions.records, [this] {
        static_cast<void>(m_host.writer.flush()); // The replay of a game that has just ended may be on its way.
        m_host.scores.reload();
        auto *page = new RecordsPage(m_host.scores.records(), ScoreKeeper::tableOf(m_host.session()));
        connect(page, &RecordsPage::watchRequested, this, &MainWindow::openFile);
        connect(page, &RecordsPage::continueRequested, this, &MainWindow::continueSaved);
        m_pages->open(page);
    });
}

void MainWindow::sync()
{
    const Screen now = m_host.screen();
    const bool underWay = now != Screen::Start && now != Screen::Ended;
    m_actions.start->setEnabled(now != Screen::Playing && now != Screen::Choosing);
    m_actions.pause->setEnabled(now == Screen::Playing);
    m_actions.stop->setEnabled(underWay && now != Screen::Choosing);
    m_actions.leave->setEnabled(now != Screen::Start);
    m_actions.practice->setEnabled(underWay && !m_host.session().isWatched());
    m_actions.mute->setChecked(m_host.settings->muted);
    m_playfield->setAccessibleName(tr("Playfield"));
    statusBar()->setCursor(m_host.takesInput() ? Qt::BlankCursor : Qt::ArrowCursor);
    if (now == Screen::Choosing && !m_pages->showsPage())
        showChoice();
}

void MainWindow::showBuild()
{
    m_pages->open(new BuildPage(m_host.game()));
}

void MainWindow::showChoice()
{
    auto *page = new ChoicePage(m_host.game());
    connect(page, &Page::closeRequested, &m_host, &GameHost::showStart);
    connect(page, &ChoicePage::buildRequested, this, &MainWindow::showBuild);
    connect(page, &ChoicePage::chosen, this, [this](int choice) {
        m_host.loop.choose(choice);
        m_pages->closePage();
    });
    m_pages->open(page);
}

void MainWindow::startOrResume()
{
    if (m_screens.resultPending())
        return;
    m_pages->closePage();
    if (m_host.screen() == Screen::Paused)
        m_host.resume();
    else if (m_host.screen() == Screen::Ended)
        m_host.playAgain();
    else if (m_host.screen() == Screen::Start)
        m_actions.campaign->trigger();
}

void MainWindow::showMap(const std::optional<LevelTry> &at)
{
    auto *map = new MapPage(m_host, at);
    if (m_host.screen() != Screen::Start)
        m_host.showStart();
    m_pages->open(map);
}

void MainWindow::leave()
{
    if (m_editor.waiting())
        m_editor.goBack();
    else if (const std::optional<LevelTry> &tried = m_host.levelTry(); tried && !m_host.session().isWatched())
        showMap(tried->isOfCampaign() && m_host.game().player().won ? std::nullopt : tried);
    else
        m_host.showStart();
}

void MainWindow::escape()
{
    if (m_screens.resultPending() && m_host.session().purpose() == Purpose::Play)
        return;
    const Screen now = m_host.screen();
    if (now == Screen::Start) {
        if (!m_screens.goBack() && isFullScreen())
            m_actions.fullScreen->trigger();
    } else if (now == Screen::Ended || m_host.session().purpose() != Purpose::Play) {
        leave();
    } else {
        now == Screen::Paused ? m_host.resume() : m_host.pause();
    }
}

void MainWindow::continueSaved(const QString &path)
{
    if (const Status resumed = m_host.continueSaved(path); !resumed)
        showError(this, resumed.error());
}

void MainWindow::openFile(const QString &path)
{
    m_host.pause();
    const Result<Launch> launch = Launch::ofFile(path);
    if (!launch)
        showError(this, launch.error());
    else if (launch->edit)
        m_editor.open().openFile(path);
    else
        begin(*launch);
}

void MainWindow::begin(const Launch &launch)
{
    launch.startOn(m_host);
    announceWarnings(launch.warnings);
}

void MainWindow::announceWarnings(const QStringList &warnings)
{
    for (const QString &warning : firstWarnings(warnings))
        announce(warning);
}

void MainWindow::noteAttention()
{
    m_host.setAttended(isActiveWindow());
    m_attention.start();
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::KeyPress)
        noteAttention();
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange) {
        if (!isActiveWindow())
            m_controls.releaseAll();
        if (!isActiveWindow() && m_host.takesInput())
            m_host.pause();
        noteAttention();
    } else if (event->type() == QEvent::WindowStateChange) {
        m_actions.fullScreen->setChecked(isFullScreen());
        menuBar()->setVisible(!isFullScreen());
    } else if (event->type() == QEvent::LanguageChange) {
        m_actions.retranslate();
        Q_EMIT m_host.changed();
    }
}

bool MainWindow::settleForQuitting()
{
    const Status saved = m_host.saveForQuitting();
    if (!saved && ask(this, tr("%1\n\nQuit anyway, and lose what could not be saved?").arg(saved.error()),
                      {{QMessageBox::Cancel}, {QMessageBox::Discard, tr("Quit")}}) != QMessageBox::Discard)
        return false;
    return m_editor.mayQuit();
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    m_status.fitTo(height());
    m_notice->setFont(statusBar()->font());
    m_notice->fitToParent();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(settleForQuitting());
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        escape();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        startOrResume();
    else if (m_host.settings->keys.commandFor(*event) == Command::Rewind && !m_controls.practice())
        m_host.retry(); // From a menu.
    else
        QMainWindow::keyPressEvent(event);
}
