#include "app/input/controls.h"

#include <QKeyEvent>

bool Controls::takeKey(const QKeyEvent &event)
{
    std::optional<Command> command = m_preferences.keys.commandFor(event);
    if (m_shared && (command == Command::Left || command == Command::Right) &&
        event.key() != m_preferences.keys.key(*command, 0))
        command = command == Command::Left ? Command::LeftUp : Command::LeftDown;
    const bool down = event.type() == QEvent::KeyPress;
    if (!command || (down && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return false;
    // By its place if that is known: Shift may change what a key is called while it is down.
    const qint64 key = event.nativeScanCode() != 0 ? -qint64(event.nativeScanCode()) : event.key();
    if (!down) {
        m_lastRelease = {*command, event.timestamp()};
        if (!event.isAutoRepeat() && m_heldKeys.remove(key) && m_heldKeys.keys(*command).isEmpty())
            hold(*command, false);
        return true;
    }
    m_heldKeys.insert(key, *command);
    if (isRepeat(event, m_lastRelease.first == *command ? m_lastRelease.second : 0)) {
        m_pressedAt[int(*command)] = ++m_presses;
        Q_EMIT changed();
    } else {
        hold(*command, true);
        if (*command == Command::Rewind && !m_practice)
            Q_EMIT retryPressed();
    }
    return true;
}

void Controls::hold(Command command, bool down)
{
    m_pressedAt[int(command)] = down ? ++m_presses : 0;
    m_tapPending = m_tapPending || (down && command == Command::Serve);
    if (down)
        Q_EMIT pressed(command);
    Q_EMIT changed();
}

void Controls::movePointer(Vec fieldPoint)
{
    constexpr double nudge = 12;
    m_pointer = fieldPoint;
    if (m_pointerParkedAt && length(fieldPoint - *m_pointerParkedAt) < nudge)
        return;
    m_pointerParkedAt.reset();
    m_pointerSteers = true;
    Q_EMIT changed();
}

void Controls::holdButton(Qt::MouseButton button, bool down)
{
    m_buttons.setFlag(button, down);
    m_tapPending = m_tapPending || (down && button == Qt::LeftButton);
    Q_EMIT changed();
}

void Controls::tiltStick(int controller, Vec tilt)
{
    m_sticks[controller % 2] = tilt;
    Q_EMIT changed();
}

void Controls::releaseAll()
{
    m_pressedAt = {};
    m_heldKeys.clear();
    m_buttons = {};
    m_tapPending = m_pointerSteers = false;
    Q_EMIT changed();
}

void Controls::setPractice(bool practice)
{
    m_practice = practice;
    Q_EMIT changed();
}

bool Controls::restless(const Game &game) const
{
    const std::optional<double> target = pointerTarget(game);
    const bool pointerAhead = target && std::abs(*target - game.paddles[0].position) > 1 / PaddleInput::stepsPerUnit;
    return pointerAhead || m_tapPending || m_practice != game.practice || m_sticks != std::array<Vec, 2>{} ||
           std::ranges::any_of(m_pressedAt, [](int order) { return order != 0; });
}

std::optional<double> Controls::pointerTarget(const Game &game) const
{
    if (!m_pointerSteers)
        return std::nullopt;
    const Paddle &paddle = game.paddles[0];
    const double middle = paddle.trackLength() / 2;
    return paddle.confined(middle + (dot(m_pointer, paddle.along()) - middle) * m_preferences.mouseSensitivity / 100);
}

double Controls::keyDirection(Command back, Command forth) const
{
    // Of two opposite keys, the one pressed last wins.
    const int order = m_pressedAt[int(forth)] - m_pressedAt[int(back)];
    return int(order > 0) - int(order < 0);
}

double Controls::steering(const Game &game, int side) const
{
    if (game.paddles[side].side == Side::Bottom) {
        const double first = keyDirection(Command::LeftUp, Command::LeftDown) + m_sticks[1].x;
        const double second = keyDirection(Command::Left, Command::Right) + m_sticks[0].x;
        return m_shared ? (side == 0 ? first : second) : side == 0 ? second + m_sticks[1].x : 0;
    }
    const double left = keyDirection(Command::LeftUp, Command::LeftDown) + m_sticks[0].y;
    const double right = keyDirection(Command::RightUp, Command::RightDown) + m_sticks[1].y;
    if (game.setup.opponent == Opponent::Person)
        return side == 0 ? left : right;
    return side == 0 ? left + right : 0;
}

Input Controls::take(const Game &game)
{
    constexpr double topSpeed = 560;
    constexpr double rampTicks = ticksIn(0.12); // A tap moves the paddle only a little.
    Input input{.practice = m_practice};
    for (int side = 0; side < int(game.paddles.size()); ++side) {
        const double direction = std::clamp(steering(game, side), -1.0, 1.0);
        m_steeringTicks[side] = direction == 0 ? 0 : m_steeringTicks[side] + 1;
        if (direction == 0)
            continue;
        const double speed =
            topSpeed * m_preferences.keySpeed / 100 * std::min(1.0, 0.4 + 0.6 * m_steeringTicks[side] / rampTicks);
        input.paddles[side] = PaddleInput::at(game.paddles[side].position + direction * speed * secondsPerTick);
        if (side == 0) {
            m_pointerSteers = false;
            m_pointerParkedAt = m_pointer;
        }
    }
    if (const std::optional<double> target = pointerTarget(game))
        input.paddles[0] = PaddleInput::at(*target);

    // The game serves when the button goes down, so it must first see it up, even if it slept through the release.
    const bool mustRelease = m_tapPending && game.firing;
    input.paddles[0].fire =
        !mustRelease && (m_tapPending || m_buttons.testFlag(Qt::LeftButton) || isHeld(Command::Serve));
    input.paddles[0].pull = m_buttons.testFlag(Qt::RightButton) || isHeld(Command::Pull);
    m_tapPending = mustRelease;
    return input;
}
