#include "core/play/game_names.h"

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

QString describeGame(Mode mode, const QString &packName, int grade)
{
    const ModeKind &kind = kindOf(mode);
    // The packs that come with the game are named after their mode.
    const bool named = !packName.isEmpty() && packName.toLower() != QLatin1String(kind.key);
    QStringList parts;
    if (!kind.followsPack || !named)
        parts << (kind.followsPack && packName.isEmpty() ? Text::tr("Untitled pack") : kind.name());
    if (named)
        parts << packName;
    if (kind.grading != Grading::None)
        parts << (kind.grading == Grading::Opponent ? nameOf(Opponent(grade)) : nameOf(Difficulty(grade)));
    return parts.join(" · ");
}

QString scoreText(Mode mode, qint64 score, qint64 conceded)
{
    return kindOf(mode).versus ? QString("%1 : %2").arg(score).arg(conceded) : QLocale().toString(score);
}
