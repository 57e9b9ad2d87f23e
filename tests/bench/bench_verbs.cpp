// Times each verb as a whole process, on a usual input and on ones ten and a hundred times its size.

#include "core/level/pack_file.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/sandbox.h"

#include <QProcess>

namespace {

void run(const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(BRICKBAT_PROGRAM, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s", process.readAllStandardError().constData());
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Sandbox sandbox;
    const Pack campaign = builtInPack("gallery");
    const QString path = sandbox.path("pack.json");
    for (const int copies : {1, 10, 100}) {
        Pack pack;
        for (int i = 0; i < copies; ++i)
            pack.levels += campaign.levels;
        if (const Status saved = savePack(path, pack); !saved)
            qFatal("%s", qPrintable(saved.error()));
        const auto time = [&](const QStringList &arguments) {
            measure(QString("%1 levels: %2").arg(pack.levels.size()).arg(arguments[0]).toLatin1(), 5,
                    [&](int) { run(arguments); });
        };
        time({"check", path, "--json"});
        time({"convert", path, sandbox.path("out.json")});
        time({"render", path, sandbox.path("out.png")});
        time({"playtest", path, "--games", "1"});
    }
    run({"playtest", path, "--level", "48", "--games", "1", "--record", sandbox.path("game.brickbat")});
    measure("one level's game: replay --verify", 5,
            [&](int) { run({"replay", sandbox.path("game.brickbat"), "--verify"}); });
}
