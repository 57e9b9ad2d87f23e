#include "app/window/editor_link.h"

#include "core/bot/playtest.h"
#include "editor/editor_dialog.h"

#include <QFileInfo>

EditorLink::EditorLink(QWidget &window, GameHost &host) : m_window(window), m_host(host)
{
    connect(&host, &GameHost::changed, this,
            [this] { m_waiting = m_waiting && m_host.screen() != GameHost::Screen::Start; });
}

EditorDialog &EditorLink::open()
{
    if (m_waiting && m_host.session().purpose() != Purpose::Play)
        m_host.showStart();
    m_waiting = false;
    m_host.pause();
    if (!m_editor) {
        m_editor = new EditorDialog(&m_window);
        // Closing has settled its work.
        connect(m_editor, &QDialog::finished, this, [this] {
            m_lastPath = m_editor->path();
            std::exchange(m_editor, nullptr)->deleteLater();
        });
        if (QFileInfo::exists(m_lastPath))
            m_editor->openFile(m_lastPath);
        connect(m_editor, &EditorDialog::testPlayRequested, this, [this](const Level &level) {
            standAside([&] { m_host.play({.pack = Pack::of(level), .purpose = Purpose::TestPlay}); });
        });
        connect(m_editor, &EditorDialog::watchRequested, this, [this](const Level &level, quint64 seed, Skill skill) {
            standAside([&] { m_host.watch(Session(playtestSetup(level, seed, true), Purpose::Demo, {}, skill)); });
        });
        connect(m_editor, &EditorDialog::playRequested, this, [this](const Pack &pack, int level) {
            standAside([&] { m_host.play({.pack = pack, .level = level}); });
        });
    }
    m_editor->show();
    m_editor->raise();
    m_editor->activateWindow();
    return *m_editor;
}

void EditorLink::standAside(const std::function<void()> &startGame)
{
    m_editor->hide();
    m_window.activateWindow();
    m_waiting = true;
    startGame();
}

void EditorLink::goBack()
{
    m_host.showStart();
    open();
}

bool EditorLink::mayQuit()
{
    return !m_editor || m_editor->mayClose();
}

bool EditorLink::hasUnsavedWork() const
{
    return m_editor && m_editor->isWindowModified();
}

void EditorLink::keepDraft()
{
    if (m_editor)
        m_editor->keepDraft();
}
