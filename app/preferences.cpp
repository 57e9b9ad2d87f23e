#include "app/preferences.h"

#include "core/file/folders.h"
#include "core/file/json_file.h"
#include "core/language.h"
#include "core/text.h"

#include <QJsonArray>

namespace {

JsonFile settingsFile()
{
    return {userConfigPath("settings.json"), Settings::format};
}

/// The stored name of each preference, with what it may hold.
template <typename Value, typename Visit>
void forEachPreference(Value &p, Visit visit)
{
    visit("theme", p.theme, QStringList{"modern", "arcade", "highContrast"});
    visit("reducedMotion", p.reducedMotion);
    visit("noFlashing", p.noFlashing);
    visit("language", p.language);
    visit("gameSpeed", p.gameSpeed, Preferences::speedRange);
    visit("volume", p.volume, Preferences::volumeRange);
    visit("muted", p.muted);
    visit("keySpeed", p.keySpeed, Preferences::handlingRange);
    visit("mouseSensitivity", p.mouseSensitivity, Preferences::sensitivityRange);
    visit("keys", p.keys);
    visit("difficulty", p.difficulty, QStringList{"child", "easy", "normal", "hard"});
    visit("players", p.players, Preferences::Range{1, maxPlayers});
    visit("duelWall", p.duelWall);
    visit("names", p.names);
    visit("hints", p.hints);
    visit("musicVolume", p.musicVolume, Preferences::volumeRange);
    visit("colourMarks", p.colourMarks);
    visit("favourites", p.favourites);
    visit("partner", p.partner, QStringList{"none", "person", "bot"});
}

struct Storer {
    QJsonObject &object;

    void operator()(const char *key, const QJsonValue &value, Preferences::Range = {}) const
    {
        object.insert(key, value);
    }
    void operator()(const char *key, const QStringList &list) const
    {
        object.insert(key, QJsonArray::fromStringList(list));
    }
    void operator()(const char *key, const KeyBindings &keys) const { object.insert(key, keys.toJson()); }
    template <typename Enum>
    void operator()(const char *key, Enum value, const QStringList &names) const
    {
        object.insert(key, names[int(value)]);
    }
};

/// A value that is missing or of the wrong type keeps its default.
struct Loader {
    const QJsonObject &object;

    void operator()(const char *key, bool &value) const { value = object[key].toBool(value); }
    void operator()(const char *key, QString &value) const { value = object[key].toString(); }
    void operator()(const char *key, QStringList &list) const { list = object[key].toVariant().toStringList(); }
    void operator()(const char *key, KeyBindings &keys) const { keys = KeyBindings::fromJson(object[key].toObject()); }
    void operator()(const char *key, int &value, Preferences::Range range) const
    {
        value = std::clamp(object[key].toInt(value), range.low, range.high);
    }
    template <typename Enum>
    void operator()(const char *key, Enum &value, const QStringList &names) const
    {
        if (const qsizetype index = names.indexOf(object[key].toString()); index >= 0)
            value = Enum(index);
    }
};

QJsonObject toJson(const Preferences &preferences)
{
    QJsonObject object;
    forEachPreference(preferences, Storer{object});
    return object;
}

} // namespace

QStringList Preferences::playerNames() const
{
    QStringList all;
    for (int i = 0; i < maxPlayers; ++i)
        all << (names.value(i).isEmpty() ? Text::tr("Player %1").arg(i + 1) : names[i]);
    return all;
}

Settings::Settings(BackgroundWriter &writer) : m_writer(writer)
{
    if (const Result<QJsonObject> object = settingsFile().read(writer.notifier()))
        forEachPreference(m_preferences, Loader{*object});
    else
        writer.notifier()(object.error());
    useLanguage(m_preferences.language);
}

void Settings::adopt(const Preferences &preferences)
{
    if (preferences == m_preferences)
        return;
    const Preferences before = std::exchange(m_preferences, preferences);
    if (before.language != preferences.language)
        useLanguage(preferences.language);

    // Only what changed here is written, so that another running copy keeps its changes too.
    const QJsonObject old = toJson(before);
    const QJsonObject now = toJson(preferences);
    for (const QString &key : now.keys()) {
        if (now[key] != old[key])
            m_writer.post("settings/" + key, [file = settingsFile(), change = QJsonObject{{key, now[key]}},
                                              notify = m_writer.notifier()] { return file.merge(change, notify); });
    }
    Q_EMIT changed(before);
}
