#pragma once

#include "app/field/field_art.h"
#include "app/game_host.h"

/// The countdown, title, summary or hint that belongs over the field now; mostly none.
Card cardFor(GameHost &host);
/// A hint of a first game or of the finale, or nothing.
QString captionFor(const GameHost &host);
