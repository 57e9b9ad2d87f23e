#include "app/cli/verbs.h"

#include "core/art/level_picture.h"
#include "core/file/safe_file.h"
#include "core/level/pack_file.h"
#include "core/level/problems.h"
#include "core/record/recording_file.h"
#include "core/text.h"

Result<Pack> loadPackAndWarn(const QString &path)
{
    const Result<PackFile> file = loadPack(path);
    if (!file)
        return file.failure();
    QStringList warnings = file->warnings;
    for (int i = 0; i < file->pack.levels.size(); ++i) {
        for (const QString &warning : unknownKeyWarnings(file->pack.levels[i].unknownKeys))
            warnings << Text::tr("level %1: %2").arg(QString::number(i + 1), warning);
    }
    for (const QString &warning : std::as_const(warnings))
        complain(fileFailure(path, Text::tr("warning: %1").arg(warning)).message);
    return file->pack;
}

ExitStatus convertVerb(const QStringList &words)
{
    Arguments arguments(Text::tr("Writes any level file as a JSON pack."), "convert IN OUT.json",
                        Text::tr("The file to read, and the file to write."), {});
    arguments.parse(words, 2, 2);
    orExit(savePack(arguments.operands()[1], orExit(loadPackAndWarn(arguments.operands()[0]))));
    return Fine;
}

ExitStatus renderVerb(const QStringList &words)
{
    Arguments arguments(Text::tr("Draws a level as a PNG picture."), "render FILE OUT.png",
                        Text::tr("The file to read, and the file to write."),
                        {{"level", Text::tr("The level, counted from 1."), "N"}});
    arguments.parse(words, 2, 2);
    const Pack pack = orExit(loadPackAndWarn(arguments.operands()[0]));
    orExit(exportLevelPicture(arguments.operands()[1], pack.levels[arguments.level(pack.levels.size())]));
    return Fine;
}

Arguments replayArguments(const QStringList &words)
{
    Arguments arguments(Text::tr("Shows a replay, or verifies it."), "replay FILE", Text::tr("The replay."),
                        {{"verify", Text::tr("Play the inputs again, without a window, and confirm the score.")}});
    arguments.parse(words, 1, 1);
    return arguments;
}

ExitStatus verifyVerb(const QStringList &words)
{
    const QString path = replayArguments(words).operands()[0];
    const Result<Game> game = orExit(loadRecording(path)).verify();
    if (!game)
        return complain(fileFailure(path, game.error()).message);
    QStringList scores;
    for (const Player &player : game->players)
        scores << QString::number(player.score);
    printLine(Text::tr("%1: verified: score %2 after %3").arg(path, scores.join(" : "), clockText(game->tick)));
    return Fine;
}
