#include "app/launch.h"

#include "app/cli/verbs.h"
#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/play/game_names.h"
#include "core/play/recording_file.h"
#include "core/store/safe_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace {

Arguments windowArguments(const QStringList &words)
{
    Arguments arguments(Text::tr("Breakout with a level editor.\n\nThese verbs have a --help of their own:\n%1")
                            .arg("  check, convert, render, playtest, replay"),
                        "[FILE]", Text::tr("A JSON pack, a brick map or an LBreakout set."),
                        {{"map", Text::tr("Play a brick map such as \"RRRR|BBBB\"."), "STRING"},
                         {"mode", Text::tr("Start at once: classic, campaign or duel."), "MODE"},
                         {"level", Text::tr("The level, counted from 1."), "N"},
                         {"seed", Text::tr("The same seed gives the same games."), "N"},
                         {"demo", Text::tr("Let the autopilot play.")},
                         {"edit", Text::tr("Open the editor.")}});
    arguments.parse(words, 0, 1);
    if (arguments.has("map") && !arguments.operands().isEmpty())
        Arguments::reject(Text::tr("Give a file or --map, not both."));
    return arguments;
}

} // namespace

Result<Launch> Launch::ofFile(const QString &path)
{
    if (isRecording(startOfFile(path))) {
        Result<Recording> recording = loadRecording(path);
        if (!recording)
            return recording.failure();
        return Launch{.replay = *std::move(recording)};
    }
    Result<PackFile> file = loadPack(path);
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
    const Mode mode = Mode(arguments.choice("mode", modeKeys()).value_or(int(Mode::Campaign)));
    const std::optional<quint64> seed = arguments.seed();

    Launch launch = arguments.operands().isEmpty() ? Launch() : orExit(ofFile(arguments.operands()[0]));
    launch.edit = arguments.has("edit");
    if (arguments.has("map")) {
        const auto level = parseBrickMap(arguments.text("map"));
        if (!level)
            throw Exit{complain(Text::tr("%1: %2").arg("--map", level.error()))};
        launch.game = GameChoice{.pack = Pack::of(*level)};
    }
    if (!launch.game && !launch.replay &&
        (arguments.has("mode") || arguments.has("demo") || arguments.has("level") || seed))
        launch.game.emplace();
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
