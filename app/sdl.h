#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <mutex>

/// Sound starts on a thread of its own, and SDL's subsystem counts are not thread-safe.
inline std::mutex sdlSubsystems;

inline bool startSdl(Uint32 subsystem)
{
    const std::scoped_lock lock(sdlSubsystems);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");               // Or SDL would swallow SIGTERM and SIGINT.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to have the focus.
    return SDL_InitSubSystem(subsystem) == 0;
}

inline void stopSdl(Uint32 subsystem)
{
    const std::scoped_lock lock(sdlSubsystems);
    SDL_QuitSubSystem(subsystem);
}
