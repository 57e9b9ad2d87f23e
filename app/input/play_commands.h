#pragma once

#include "app/game_host.h"
#include "app/input/controls.h"
#include "app/input/gamepads.h"

/// Lets the controls steer the host's game, pause it and wind it.
void connectControls(Controls &controls, GameHost &host);

/// In play a controller works the controls; in menus and dialogs it stands in for the keys.
void connectGamepads(Gamepads &gamepads, Controls &controls, GameHost &host);
