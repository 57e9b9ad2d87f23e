#pragma once

class QWindow;

// What Qt cannot ask of an X server. Elsewhere these do nothing.
namespace x11 {

/// Keeps the pointer inside the window. False if the system does not allow it now.
bool confinePointer(const QWindow &window);
void releasePointer();

/// Counts as the user's activity, which puts off the server's screen saver and its power saving.
void resetIdleTime();

} // namespace x11
