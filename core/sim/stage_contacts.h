#pragma once

#include "core/sim/flight.h"

// Where balls meet objects and foes. Nothing here changes the game.

/// The earliest contact of a short sweep with the arena's stage.
std::optional<Hit> firstStageHit(const Arena &arena, const Sweep &sweep, int passing);

/// With one solid object, in its own frame.
std::optional<BrickContact> contactInOwnFrame(const Stage &stage, int object, const Sweep &sweep,
                                              Sight sight = Sight::Everything);
/// What such a contact at a place on the field is to a ball.
Hit hitOn(const StageView &view, int object, const BrickContact &contact, Vec place);

/// Whether a ball there would overlap the object. Of a portal, either end counts.
bool overlapsObject(const Stage &stage, int object, const Pose &pose, Vec centre, double radius);
