// The size of a replay of ten minutes of unsteady mouse play, and the time that loading and seeking take.

#include "core/record/recording_file.h"
#include "tests/support/sample_games.h"

#include <QElapsedTimer>

#include <cstdio>

int main()
{
    Game game(marathonSetup());
    Recording recording(game);
    playAndRecord(game, recording, ticksIn(600));
    const QByteArray bytes = *recordingToBytes(asReplay(recording.closedAt(game)), {});

    QElapsedTimer timer;
    timer.start();
    const auto loaded = recordingFromBytes(bytes);
    if (!loaded)
        qFatal("%s", qPrintable(loaded.error()));
    const double loading = double(timer.nsecsElapsed()) / 1e6;

    double worstSeek = 0;
    for (int tick = ticksPerSecond - 1; tick < loaded->recording.length(); tick += ticksPerSecond) {
        timer.start();
        loaded->recording.stateAt(tick);
        worstSeek = std::max(worstSeek, double(timer.nsecsElapsed()) / 1e6);
    }
    std::printf("%s of play: %.1f KiB, loaded in %.1f ms, worst seek %.2f ms\n", qPrintable(clockText(game.tick)),
                double(bytes.size()) / 1024, loading, worstSeek);
}
