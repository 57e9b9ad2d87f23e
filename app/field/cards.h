#pragma once

#include "app/field/field_art.h"
#include "app/game_host.h"

/// The countdown, title, summary or hint that belongs over the field now; mostly none.
Card cardFor(GameHost &host);
