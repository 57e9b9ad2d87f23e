#pragma once

/// What the player wants to be spared.
struct Motion {
    bool reduced = false;
    bool noFlashing = false;
};
