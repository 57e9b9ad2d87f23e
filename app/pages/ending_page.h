#pragma once

#include "app/game_host.h"
#include "app/pages/page.h"

/// What follows the last boss: all eight of them, the last words, and the player's totals.
class EndingPage : public Page
{
    Q_OBJECT

public:
    explicit EndingPage(GameHost &host);

    void takeFocus() override;
};
