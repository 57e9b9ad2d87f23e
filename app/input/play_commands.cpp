#include "app/input/play_commands.h"

#include "app/input/controller_keys.h"
#include "app/pages/page.h"

#include <QApplication>

namespace {

using Button = Gamepads::Button;

std::optional<Command> commandOf(Button button)
{
    switch (button) {
    case Button::Accept:
        return Command::Serve;
    case Button::Start:
        return Command::Pause;
    case Button::Practice:
        return Command::Practice;
    case Button::FastForward:
        return Command::FastForward;
    case Button::Rewind:
        return Command::Rewind;
    case Button::Trigger:
        return Command::Pull;
    default:
        return std::nullopt;
    }
}

} // namespace

void connectControls(Controls &controls, GameHost &host)
{
    host.loop.hands = [&controls](const Game &game) { return controls.take(game); };
    QObject::connect(&controls, &Controls::pressed, &host, [&](Command command) {
        const bool paused = host.screen() == GameHost::Screen::Paused;
        if (command == Command::Pause || (command == Command::Serve && host.session().purpose() == Purpose::Replay))
            paused ? host.resume() : host.pause();
        else if ((command == Command::Left || command == Command::Right) && host.session().purpose() == Purpose::Replay)
            host.loop.seek(host.session().position() + ticksIn(command == Command::Left ? -5 : 5));
        else if (command == Command::Practice && host.takesInput())
            controls.setPractice(!controls.practice());
    });
    QObject::connect(&controls, &Controls::retryPressed, &host, &GameHost::retry);
    QObject::connect(&controls, &Controls::changed, &host, [&] {
        using Shuttle = GameLoop::Shuttle;
        if (host.screen() != GameHost::Screen::Playing)
            host.loop.setShuttle(Shuttle::Play);
        else if (controls.isHeld(Command::Rewind) && controls.practice())
            host.loop.setShuttle(Shuttle::Rewind);
        else
            host.loop.setShuttle(controls.isHeld(Command::FastForward) ? Shuttle::FastForward : Shuttle::Play);
    });
    QObject::connect(&host, &GameHost::sessionStarted, &controls, [&] {
        controls.releaseAll();
        controls.setShared(host.game().setup.partner == Partner::Person);
        controls.setPractice(host.game().practice && !host.session().isWatched());
    });
    QObject::connect(&host, &GameHost::changed, &controls, [&] {
        if (host.loop.state() == GameLoop::State::Paused || host.screen() == GameHost::Screen::Choosing)
            controls.releaseAll();
    });
}

void connectGamepads(Gamepads &gamepads, Controls &controls, GameHost &host)
{
    QObject::connect(&gamepads, &Gamepads::tilted, &controls, &Controls::tiltStick);
    QObject::connect(&gamepads, &Gamepads::unplugged, &host, &GameHost::pause);
    QObject::connect(&gamepads, &Gamepads::buttonChanged, &controls, [&](Button button, bool down) {
        const std::optional<Command> command = commandOf(button);
        const bool playing = host.screen() == GameHost::Screen::Playing;
        if (button == Button::Retry && down && !QApplication::activeModalWidget() &&
            !Page::holds(QApplication::focusWidget()))
            host.retry();
        else if (command && (playing || !down))
            controls.hold(*command, down);
        else if (down && (!playing || button == Button::Back))
            pressControllerKey(button);
    });
}
