#pragma once

#include "app/input/gamepads.h"

/// Outside play, a controller's button stands in for whichever key works the control that has the focus.
void pressControllerKey(Gamepads::Button button);
