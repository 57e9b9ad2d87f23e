#pragma once

#include "app/game_host.h"

#include <QToolBar>

/// Pause, speed and a seek bar, for the replay that is on now.
class ReplayBar : public QToolBar
{
    Q_OBJECT

public:
    /// For `unit`, see Page.
    ReplayBar(GameHost &host, double unit);
};
