#pragma once

#include <QJsonObject>

#include <array>
#include <optional>

class QKeyEvent;

enum class Command : std::uint8_t {
    Left,
    Right,
    LeftUp,
    LeftDown,
    RightUp,
    RightDown,
    Serve,
    Pull,
    Pause,
    Practice,
    FastForward,
    Rewind
};
constexpr int commandCount = int(Command::Rewind) + 1;

/// X11 does not mark every repeat as one, but its release and its press share a timestamp.
bool isRepeat(const QKeyEvent &press, quint64 lastRelease);

/// Which keys do what in play. Each command has up to two.
class KeyBindings
{
public:
    static constexpr int keysPerCommand = 2;

    KeyBindings();

    bool operator==(const KeyBindings &) const = default;

    static QString nameOf(Command command);
    /// 0 if there is none.
    int key(Command command, int slot) const { return m_keys[int(command)][slot]; }
    /// The name of its first key, for messages.
    QString keyName(Command command) const;
    /// A command that had this key gets the one that is freed in exchange.
    void bind(Command command, int slot, int key);

    /// A key with no command acts as the letter in its place on a US keyboard, so that every layout can play.
    std::optional<Command> commandFor(const QKeyEvent &event) const;

    QJsonObject toJson() const;
    static KeyBindings fromJson(const QJsonObject &object);

private:
    std::optional<Command> commandFor(int key) const;

    std::array<std::array<int, keysPerCommand>, commandCount> m_keys{};
};
