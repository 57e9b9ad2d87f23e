#pragma once

#include "app/pages/menu_button.h"
#include "app/preferences.h"

/// Shows one key of a command. Pressed, it takes the next key; Delete leaves none, and Esc keeps the old one.
class KeyButton : public MenuButton
{
    Q_OBJECT

public:
    KeyButton(Settings &settings, Command command, int slot);

protected:
    bool event(QEvent *event) override;

private:
    void setListening(bool listening);
    void take(const QKeyEvent &press);

    Settings &m_settings;
    Command m_command;
    int m_slot;
    bool m_listening = false;
};
