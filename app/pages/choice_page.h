#pragma once

#include "app/game_host.h"
#include "app/pages/page.h"

#include <QElapsedTimer>

/// What a run asks between its levels: which perk, or which way.
class ChoicePage : public Page
{
    Q_OBJECT

public:
    /// A player who is still hammering the serve button must not choose by accident.
    static constexpr int calmDownMs = 350;

    explicit ChoicePage(const Game &game);

Q_SIGNALS:
    /// An Input::choice.
    void chosen(int choice);
    void buildRequested();

private:
    QElapsedTimer m_shown;
};
