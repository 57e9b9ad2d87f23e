#include "core/play/game_names.h"

#include "core/level/brick_map.h"
#include "core/text.h"

#include <QCryptographicHash>
#include <QLocale>

QString nameOf(Mode mode)
{
    return QStringList{Text::tr("Classic"), Text::tr("Campaign"), Text::tr("Duel")}[int(mode)];
}

QString nameOf(Difficulty difficulty)
{
    return QStringList{Text::tr("Child"), Text::tr("Easy"), Text::tr("Normal"), Text::tr("Hard")}[int(difficulty)];
}

QString nameOf(Opponent opponent)
{
    return QStringList{Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard"), Text::tr("Two people")}[int(opponent)];
}

QStringList modeKeys()
{
    return {"classic", "campaign", "duel"};
}

QString contentKey(const Pack &pack)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Level &level : pack.levels)
        hash.addData((brickMap(level) + (level.grid().stagger ? '/' : ':') +
                      (level.placesDrops ? dropMap(level) : QString()) + '\n')
                         .toLatin1());
    return hash.result().first(8).toHex();
}

int gradeOf(const Setup &setup)
{
    if (setup.mode == Mode::Classic)
        return 0;
    return setup.mode == Mode::Duel ? int(setup.opponent) : int(setup.difficulty);
}

QString describeGame(Mode mode, const QString &packName, int grade)
{
    // The packs that come with the game are named after their mode.
    const bool named = !packName.isEmpty() && packName.toLower() != modeKeys()[int(mode)];
    QStringList parts;
    if (mode != Mode::Campaign || !named)
        parts << (mode == Mode::Campaign && packName.isEmpty() ? Text::tr("Untitled pack") : nameOf(mode));
    if (named)
        parts << packName;
    if (mode != Mode::Classic)
        parts << (mode == Mode::Duel ? nameOf(Opponent(grade)) : nameOf(Difficulty(grade)));
    return parts.join(" · ");
}

QString scoreText(Mode mode, qint64 score, qint64 conceded)
{
    return mode == Mode::Duel ? QString("%1 : %2").arg(score).arg(conceded) : QLocale().toString(score);
}
