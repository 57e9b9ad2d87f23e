#include "app/input/gamepads.h"

#ifdef BRICKBAT_SDL
#include "app/sdl.h"

#include <bitset>

namespace {

constexpr int searchMs = 500;
constexpr int pollMs = 8;
constexpr int buttonCount = int(Gamepads::Button::Right) + 1;

bool startControllers()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");               // Or SDL would swallow SIGTERM and SIGINT.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to have the focus.
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

double axisOf(SDL_GameController *device, SDL_GameControllerAxis axis, SDL_GameControllerButton back,
              SDL_GameControllerButton forth)
{
    constexpr double deadZone = 0.2;
    const double value = SDL_GameControllerGetAxis(device, axis) / double(SDL_JOYSTICK_AXIS_MAX);
    const double beyond = std::copysign(std::max(0.0, std::abs(value) - deadZone) / (1 - deadZone), value);
    return std::clamp(beyond + SDL_GameControllerGetButton(device, forth) - SDL_GameControllerGetButton(device, back),
                      -1.0, 1.0);
}

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device;
    std::bitset<buttonCount> down;
    Vec tilt;
};

Gamepads::Gamepads()
{
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.setInterval(searchMs); // The first search waits too, so that it does not delay the first picture.
}

Gamepads::~Gamepads()
{
    m_pads.clear();
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::setListening(bool listening)
{
    if (listening == m_timer.isActive())
        return;
    if (listening)
        m_timer.start();
    else
        m_timer.stop();
}

void Gamepads::poll()
{
    m_started = m_started || startControllers();
    if (!m_started) {
        m_timer.stop();
        return;
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // The state is read directly.
    if (std::erase_if(
            m_pads, [](const Pad &pad) { return SDL_GameControllerGetAttached(pad.device.get()) == SDL_FALSE; }) > 0) {
        for (int i = 0; i <= int(m_pads.size()); ++i) // The others may have moved up a place.
            Q_EMIT tilted(i, i < int(m_pads.size()) ? m_pads[i].tilt : Vec());
        Q_EMIT unplugged();
    }
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
        if (SDL_IsGameController(i) == SDL_FALSE ||
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)) != nullptr)
            continue;
        if (SDL_GameController *device = SDL_GameControllerOpen(i))
            m_pads.push_back({{device, SDL_GameControllerClose}});
    }
    for (int i = 0; i < int(m_pads.size()); ++i)
        read(m_pads[i], i);
    if (const int interval = m_pads.empty() ? searchMs : pollMs; interval != m_timer.interval())
        m_timer.setInterval(interval);
}

void Gamepads::read(Pad &pad, int controller)
{
    SDL_GameController *device = pad.device.get();
    const Vec tilt{
        axisOf(device, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
        axisOf(device, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    if (std::exchange(pad.tilt, tilt) != tilt)
        Q_EMIT tilted(controller, tilt);

    const auto isDown = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(device, button) != 0;
    };
    const auto isPressed = [&](SDL_GameControllerAxis trigger) {
        return SDL_GameControllerGetAxis(device, trigger) > SDL_JOYSTICK_AXIS_MAX * 0.55;
    };
    const std::array<bool, buttonCount> now{isDown(SDL_CONTROLLER_BUTTON_A),
                                            isDown(SDL_CONTROLLER_BUTTON_B),
                                            isDown(SDL_CONTROLLER_BUTTON_START),
                                            isDown(SDL_CONTROLLER_BUTTON_BACK),
                                            isDown(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
                                            isDown(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
                                            isPressed(SDL_CONTROLLER_AXIS_TRIGGERLEFT) ||
                                                isPressed(SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
                                            isDown(SDL_CONTROLLER_BUTTON_Y),
                                            tilt.y < -0.5,
                                            0.5 < tilt.y,
                                            tilt.x < -0.5,
                                            0.5 < tilt.x};
    for (int i = 0; i < buttonCount; ++i) {
        if (pad.down[i] != now[i]) {
            pad.down[i] = now[i];
            Q_EMIT buttonChanged(Button(i), now[i]);
        }
    }
}

#else

struct Gamepads::Pad {
};
Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;
void Gamepads::setListening(bool /*listening*/) {}

#endif
