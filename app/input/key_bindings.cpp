#include "app/input/key_bindings.h"

#include "core/text.h"

#include <QJsonArray>
#include <QKeyEvent>

namespace {

struct Row {
    const char *storedName;
    const char *sourceName;
    std::array<int, KeyBindings::keysPerCommand> keys;
};

constexpr std::array<Row, commandCount> defaults{{
    {"left", QT_TRANSLATE_NOOP("Text", "Move left"), {Qt::Key_Left, Qt::Key_A}},
    {"right", QT_TRANSLATE_NOOP("Text", "Move right"), {Qt::Key_Right, Qt::Key_D}},
    {"leftUp", QT_TRANSLATE_NOOP("Text", "Duel: left paddle up"), {Qt::Key_W}},
    {"leftDown", QT_TRANSLATE_NOOP("Text", "Duel: left paddle down"), {Qt::Key_S}},
    {"rightUp", QT_TRANSLATE_NOOP("Text", "Duel: right paddle up"), {Qt::Key_Up}},
    {"rightDown", QT_TRANSLATE_NOOP("Text", "Duel: right paddle down"), {Qt::Key_Down}},
    {"serve", QT_TRANSLATE_NOOP("Text", "Serve or shoot"), {Qt::Key_Space}},
    {"pull", QT_TRANSLATE_NOOP("Text", "Pull the ball (hold)"), {Qt::Key_X, Qt::Key_Shift}},
    {"pause", QT_TRANSLATE_NOOP("Text", "Pause"), {Qt::Key_P, Qt::Key_Pause}},
    {"practice", QT_TRANSLATE_NOOP("Text", "Practice on or off"), {Qt::Key_T}},
    {"fastForward", QT_TRANSLATE_NOOP("Text", "Fast-forward (hold)"), {Qt::Key_F}},
    {"rewind", QT_TRANSLATE_NOOP("Text", "Retry, or rewind in practice (hold)"), {Qt::Key_R, Qt::Key_Backspace}},
}};

// Qt's own Japanese misspells this key's name; ours takes its place.
[[maybe_unused]] constexpr const char *backspace = QT_TRANSLATE_NOOP("QShortcut", "Backspace");

int usLetterAt([[maybe_unused]] quint32 scanCode)
{
#ifdef Q_OS_MACOS
    return 0; // It reports no scan codes.
#else
#ifdef Q_OS_WIN
    constexpr quint32 firstCode = 16;
#else
    constexpr quint32 firstCode = 24;
#endif
    constexpr std::string_view letters = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    const quint32 index = scanCode - firstCode;
    return index < letters.size() && letters[index] != '.' ? letters[index] : 0;
#endif
}

} // namespace

bool isRepeat(const QKeyEvent &press, quint64 lastRelease)
{
    return press.isAutoRepeat() || (press.timestamp() != 0 && press.timestamp() == lastRelease);
}

KeyBindings::KeyBindings()
{
    std::ranges::transform(defaults, m_keys.begin(), &Row::keys);
}

QString KeyBindings::nameOf(Command command)
{
    return Text::tr(defaults[int(command)].sourceName);
}

QString KeyBindings::keyName(Command command) const
{
    const int first = key(command, 0) != 0 ? key(command, 0) : key(command, 1);
    return first == 0 ? Text::tr("(no key)") : QKeySequence(first).toString(QKeySequence::NativeText);
}

void KeyBindings::bind(Command command, int slot, int key)
{
    const int freed = m_keys[int(command)][slot];
    for (auto &keys : m_keys)
        std::ranges::replace(keys, key, key == 0 ? 0 : freed);
    m_keys[int(command)][slot] = key;
}

std::optional<Command> KeyBindings::commandFor(int key) const
{
    for (int command = 0; command < commandCount && key != 0; ++command) {
        if (std::ranges::count(m_keys[command], key) > 0)
            return Command(command);
    }
    return std::nullopt;
}

std::optional<Command> KeyBindings::commandFor(const QKeyEvent &event) const
{
    const std::optional<Command> command = commandFor(event.key());
    return command ? command : commandFor(usLetterAt(event.nativeScanCode()));
}

QJsonObject KeyBindings::toJson() const
{
    QJsonObject object;
    for (int command = 0; command < commandCount; ++command) {
        QJsonArray names;
        for (const int key : m_keys[command])
            names << (key == 0 ? QString() : QKeySequence(key).toString());
        object.insert(defaults[command].storedName, names);
    }
    return object;
}

KeyBindings KeyBindings::fromJson(const QJsonObject &object)
{
    KeyBindings bindings;
    for (int command = 0; command < commandCount; ++command) {
        const QJsonArray names = object[defaults[command].storedName].toArray();
        for (int slot = 0; slot < std::min<qsizetype>(keysPerCommand, names.size()); ++slot) {
            const QKeySequence sequence = QKeySequence::fromString(names[slot].toString());
            bindings.bind(Command(command), slot, sequence.isEmpty() ? 0 : sequence[0].key());
        }
    }
    return bindings;
}
