// What an hour of play writes to the disk, and how long Scores takes to open. Linux only: it reads /proc/self/io.

#include "core/file/folders.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "tests/app/window_rig.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/sample_games.h"

#include <QTabWidget>
#include <QTableWidget>

namespace {

/// In whole pages, as they go to the disk.
double megabytesWritten()
{
    const QByteArray counts = contentsOf("/proc/self/io");
    return counts.mid(counts.indexOf("\nwrite_bytes:") + 13).split('\n')[0].toDouble() / 1e6;
}

/// The average bot plays game after game, and quits and continues every five minutes.
void playForAnHour(const char *what, const Pack &pack)
{
    const Sandbox sandbox;
    const double before = megabytesWritten();
    int games = 0;
    for (int sitting = 0; sitting < 12; ++sitting) {
        BackgroundWriter writer;
        ScoreKeeper scores(writer);
        SaveKeeper saves(writer, scores);
        const auto newGame = [&] {
            return Session({.pack = std::make_shared<const Pack>(pack), .seed = quint64(++games)}, Purpose::Play, what);
        };
        const std::optional<StoredGame> save = saves.latestSave();
        Session session = save ? Session(*saves.resume(save->path), Purpose::Play) : newGame();
        Autopilot bot(Skill::Average, sitting);
        for (int tick = 0; tick < ticksIn(300); ++tick) {
            session.step(bot.play(session.game()));
            scores.follow(session, session.game().events);
            saves.follow(session, session.game().events);
            if (session.ended()) {
                saves.finish(session, {"Player 1"});
                session = newGame();
            }
            if (tick % ticksIn(0.5) == 0 && !writer.flush()) // In real time the writer keeps up.
                qFatal("A write failed");
        }
        saves.save(session);
    }
    std::printf("An hour of %s, in %d games, writes %.1f MB\n", what, games, megabytesWritten() - before);
}

Pack largestPack()
{
    Random random{1};
    Pack pack;
    while (pack.levels.size() < 4000) {
        Level level({63, 64});
        level.grid().forEachCell([&](Cell cell) { level.set(cell, {brickKinds()[random.below(20)].id}); });
        pack.levels << level;
    }
    std::printf("The large pack takes %.1f MB\n", double(packToJson(pack).size()) / 1e6);
    return pack;
}

void openScores(const char *what, const QByteArray &recording)
{
    const Sandbox sandbox;
    constexpr int count = 300;
    for (int i = 0; i < count; ++i)
        sandbox.write(QString("home/replays/%1.brickbat").arg(i), recording);
    WindowRig rig;
    const auto close = [&](int) { rig.tap(Qt::Key_Escape); };
    measure(
        what, 9,
        [&](int) {
            rig.action("records").trigger();
            const QList<QTableWidget *> tables = rig.window.findChildren<QTableWidget *>();
            spinUntil([&] { return std::ranges::count(tables, count, &QTableWidget::rowCount) > 0; });
            rig.window.findChild<QTabWidget *>()->setCurrentIndex(1);
        },
        close);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    playForAnHour("the campaign", builtInPack("campaign"));
    playForAnHour("the large pack", largestPack());

    Game game(marathonSetup());
    Recording recording(game);
    playAndRecord(game, recording, ticksIn(3600));
    std::printf("A long recording is %s\n", qPrintable(clockText(game.tick)));
    openScores("Scores, with 300 long recordings", *recordingToBytes(recording.closedAt(game), {}));
    openScores("Scores, with 300 of 15 minutes in format 1",
               contentsOf(fixture("corpus-1.0.0/games/random-child-save.brickbat")));
}
