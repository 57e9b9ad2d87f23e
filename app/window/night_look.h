#pragma once

/// Gives every window of the program the field's dark colours.
void useNightLook();
