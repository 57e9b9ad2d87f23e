#include "app/launch.h"

#include "app/cli/verbs.h"
#include "core/file/file_kind.h"
#include "core/file/safe_file.h"
#include "core/level/pack_file.h"
#include "core/level/picture_level.h"
#include "core/record/recording_file.h"
#include "core/text.h"
#include "editor/editor_dialog.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace {

/// QApplication reads these itself, but it needs a display, which --help and a wrong call do not.
QStringList withoutQtOptions(const QStringList &words)
{
    static const QStringList flags = QString("dograb nograb reverse sync testability widgetcount").split(' ');
    static const QStringList valued =
        QString("display geometry icon name platform platformpluginpath platformtheme plugin qwindowgeometry "
                "qwindowicon qwindowtitle session style stylesheet title visual")
            .split(' ');
    static const QRegularExpression option("^--?([a-z]+)(=?)");
    QStringList ours;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QRegularExpressionMatch match = option.match(words[i]);
        if (valued.contains(match.captured(1)))
            i += int(match.captured(2).isEmpty());
        else if (!flags.contains(match.captured(1)))
            ours << words[i];
    }
    return ours;
}

Arguments windowArguments(const QStringList &words)
{
    Arguments arguments(Text::tr("Breakout with a level editor.\n\nThese verbs have a --help of their own:\n%1")
                            .arg("  check, convert, render, playtest, replay"),
                        "[FILE]", Text::tr("A JSON pack, a brick map or an LBreakout set."),
                        {{"map", Text::tr("Play a brick map such as \"RRRR|BBBB\"."), "STRING"},
                         {"mode", Text::tr("Start at once: classic, campaign, duel or run."), "MODE"},
                         {"level", Text::tr("The level, counted from 1."), "N"},
                         {"seed", Text::tr("The same seed gives the same games."), "N"},
                         {"demo", Text::tr("Let the autopilot play.")},
                         {"edit", Text::tr("Open the editor.")}});
    arguments.parse(withoutQtOptions(words), 0, 1);
    if (arguments.has("map") && !arguments.operands().isEmpty())
        Arguments::reject(Text::tr("Give a file or --map, not both."));
    return arguments;
}

} // namespace

Result<Launch> Launch::ofFile(const QString &path)
{
    if (kindOfFile(startOfFile(path)) == FileKind::Recording) {
        Result<Recording> recording = loadRecording(path);
        if (!recording)
            return recording.failure();
        return Launch{.replay = *std::move(recording)};
    }
    Result<PackFile> file = loadPack(path);
    if (!file && isPictureFile(path))
        return Launch{.edit = true, .path = path};
    if (!file)
        return file.failure();
    if (file->pack.name.isEmpty())
        file->pack.name = QFileInfo(path).completeBaseName();
    Launch launch{.game = GameChoice{.pack = file->pack}, .path = path};
    for (const QString &warning : std::as_const(file->warnings))
        launch.warnings << fileFailure(path, warning).message;
    return launch;
}

Launch Launch::ofReplay(const QStringList &words)
{
    return {.replay = orExit(loadRecording(replayArguments(words).operands()[0]))};
}

Launch Launch::fromWords(const QStringList &words)
{
    const Arguments arguments = windowArguments(words);
    QStringList modeKeys;
    for (const ModeKind &kind : modeKinds())
        modeKeys << kind.key;
    const Mode mode = Mode(arguments.choice("mode", modeKeys).value_or(int(GameChoice().mode)));
    const std::optional<quint64> seed = arguments.seed();

    Launch launch = arguments.operands().isEmpty() ? Launch() : orExit(ofFile(arguments.operands()[0]));
    launch.edit = launch.edit || arguments.has("edit");
    if (arguments.has("map")) {
        const Result<PackFile> map = readMap(arguments.text("map"));
        if (!map)
            throw Exit{complain(Text::tr("%1: %2").arg("--map", map.error()))};
        launch.game = GameChoice{.pack = map->pack};
        launch.warnings = map->warnings;
    }
    if (!launch.game && !launch.replay &&
        (arguments.has("mode") || arguments.has("demo") || arguments.has("level") || seed))
        launch.game.emplace();
    if (kindOf(mode).isRun && (!launch.game || launch.game->pack || arguments.has("level")))
        Arguments::reject(Text::tr("A run chooses its own levels."));
    if (std::optional<GameChoice> &game = launch.game) {
        game->mode = mode;
        game->seed = seed;
        game->purpose = arguments.has("demo") ? Purpose::Demo : Purpose::Play;
        if (arguments.has("level"))
            game->level = arguments.level((game->pack ? *game->pack : GameHost::ownPack(mode, {})).levels.size());
    }
    return launch;
}

void Launch::startOn(GameHost &host) const
{
    if (replay)
        host.watch(Session(*replay, Purpose::Replay));
    else if (game && !edit)
        host.play(*game);
    else
        host.showStart();
}

void Launch::startOn(EditorDialog &editor) const
{
    if (!path.isEmpty())
        editor.openFile(path);
    else if (game && game->pack && editor.openPack(*game->pack))
        editor.showNotes(warnings);
    if (game)
        editor.showLevel(game->level);
}
