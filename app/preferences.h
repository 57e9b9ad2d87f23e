#pragma once

#include "app/input/key_bindings.h"
#include "core/art/theme.h"
#include "core/sim/setup.h"
#include "core/store/background_writer.h"

/// All that the player has chosen.
struct Preferences {
    struct Range {
        int low;
        int high;
    };
    // In percent
    static constexpr Range speedRange{50, 150};
    static constexpr Range volumeRange{0, 100};
    static constexpr Range handlingRange{50, 250};
    static constexpr Range sensitivityRange{100, 300}; ///< Any less, and the paddle could not reach the walls.

    Theme theme = Theme::Modern;
    bool reducedMotion = false;
    bool noFlashing = false;
    QString language; ///< Empty: the system's.
    int gameSpeed = 100;
    int volume = 70;
    bool muted = false;
    int keySpeed = 100;
    int mouseSensitivity = 100;
    KeyBindings keys;
    Difficulty difficulty = Difficulty::Normal;
    int players = 1;
    bool duelWall = false;
    QStringList names; ///< By player; may be short.
    bool hints = true;
    int musicVolume = 70; ///< Within the volume.
    bool colourMarks = false;
    QStringList favourites;          ///< Keys of packs.
    Partner partner = Partner::None; ///< It counts only with one player.

    bool operator==(const Preferences &) const = default;

    Look look() const { return {theme, colourMarks}; }
    /// One for each possible player.
    QStringList playerNames() const;
};

/// The preferences in force. A change applies at once and is kept.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr int format = 1;

    explicit Settings(BackgroundWriter &writer);

    const Preferences &operator*() const { return m_preferences; }
    const Preferences *operator->() const { return &m_preferences; }

    template <typename Value>
    void set(Value Preferences::*member, const std::type_identity_t<Value> &value)
    {
        Preferences changed = m_preferences;
        changed.*member = value;
        adopt(changed);
    }

Q_SIGNALS:
    void changed(const Preferences &before);

private:
    void adopt(const Preferences &preferences);

    BackgroundWriter &m_writer;
    Preferences m_preferences;
};
