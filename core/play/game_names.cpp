#include "core/play/game_names.h"

#include "core/level/properties.h"
#include "core/record/recording.h"
#include "core/text.h"

#include <QLocale>

QString nameOf(Difficulty difficulty)
{
    return QStringList{Text::tr("Child"), Text::tr("Easy"), Text::tr("Normal"), Text::tr("Hard")}[int(difficulty)];
}

QString nameOf(Opponent opponent)
{
    return QStringList{Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard"), Text::tr("Two people")}[int(opponent)];
}

QString nameOf(Feat feat)
{
    return QStringList{Text::tr("Bank shot"), Text::tr("Curve shot"), Text::tr("Behind the wall"),
                       Text::tr("Narrow save"), Text::tr("Clean finish")}[int(feat)];
}

QString shortened(const QString &name)
{
    constexpr int longest = 60;
    const QString line = name.left(4 * longest).simplified();
    return line.size() > longest ? line.left(longest - 1) + u'…' : line;
}

QString describeGame(Mode mode, const QString &packName, int grade, bool together)
{
    const ModeKind &kind = kindOf(mode);
    // The packs that come with the game are named after their mode.
    const bool named = !packName.isEmpty() && packName.toLower() != QLatin1String(kind.key);
    QStringList parts;
    if (!kind.followsPack || !named)
        parts << (kind.followsPack && packName.isEmpty() ? Text::tr("Untitled pack") : kind.name());
    if (named)
        parts << shortened(packName);
    if (kind.grading != Grading::None)
        parts << (kind.grading == Grading::Opponent ? nameOf(Opponent(grade)) : nameOf(Difficulty(grade)));
    if (together)
        parts << Text::tr("Co-op");
    return parts.join(" · ");
}

QString scoreText(Mode mode, qint64 score, qint64 conceded)
{
    return kindOf(mode).versus ? QString("%1 : %2").arg(score).arg(conceded) : QLocale().toString(score);
}

QString goalText(const Game &game)
{
    if (!game.stage().script)
        return {};
    const LevelSettings &settings = game.stage().script->settings;
    const Goal goal = game.stage().script->goal;
    QStringList parts;
    if (settings.bonus)
        parts << Text::tr("Bonus round");
    if (goal != Goal::Clear || settings.seconds > 0 || settings.shots > 0)
        parts << Text::tr(optionsOf(goal)[int(goal)].sourceName);
    if (settings.seconds > 0)
        parts << Text::tr("Time: %1").arg(clockText(ticksIn(settings.seconds)));
    if (settings.shots > 0)
        parts << Text::tr("Shots: %1").arg(settings.shots);
    return parts.join(" · ");
}

QString gemsText(const Level &level, int taken)
{
    const auto gems = std::ranges::count(level.objects, Part::Gem, &Object::part);
    return gems > 0 ? Text::tr("Gems: %1 of %2").arg(taken).arg(gems) : QString();
}
