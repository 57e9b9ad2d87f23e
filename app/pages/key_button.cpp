#include "app/pages/key_button.h"

#include "app/pages/page.h"

#include <QKeyEvent>

KeyButton::KeyButton(Settings &settings, Command command, int slot)
    : MenuButton({}, nullptr), m_settings(settings), m_command(command), m_slot(slot)
{
    setAccessibleName((slot == 0 ? tr("%1: first key") : tr("%1: second key")).arg(KeyBindings::nameOf(command)));
    connect(this, &QPushButton::clicked, this, [this] { setListening(!m_listening); });
    connect(&settings, &Settings::changed, this, [this] { setListening(false); });
    setListening(false);
}

void KeyButton::setListening(bool listening)
{
    m_listening = listening;
    setProperty(takesEveryKey, listening);
    const int key = m_settings->keys.key(m_command, m_slot);
    setText(listening ? tr("Press a key") : key == 0 ? "–" : QKeySequence(key).toString(QKeySequence::NativeText));
    setAccessibleDescription(text());
}

void KeyButton::take(const QKeyEvent &press)
{
    setListening(false);
    const int key = press.key();
    // These work the menus; and what is not spontaneous is a controller's button.
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter || !press.spontaneous())
        return;
    KeyBindings keys = m_settings->keys;
    keys.bind(m_command, m_slot, key == Qt::Key_Delete ? 0 : key);
    m_settings.set(&Preferences::keys, keys);
}

bool KeyButton::event(QEvent *event)
{
    if (m_listening && event->type() == QEvent::KeyPress) {
        if (const auto *press = static_cast<QKeyEvent *>(event); !press->isAutoRepeat())
            take(*press);
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        setListening(false);
    return MenuButton::event(event);
}
