// Times a tone from the moment it is played until SDL's disk driver, which keeps a sound card's pace, has it.

#include "app/sound/speaker.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/sandbox.h"

#include <QFile>
#include <QTest>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Sandbox sandbox;
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", sandbox.path("sound.raw").toLocal8Bit());
    Speaker speaker;
    speaker.setOpen(true);
    QFile output(sandbox.path("sound.raw"));
    if (!QTest::qWaitFor([&] { return speaker.isOpen(); }) || !output.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        qFatal("There is no sound in this build");

    const auto heard = [&] { return std::ranges::any_of(output.readAll(), [](char byte) { return byte != 0; }); };
    measure(
        "from a tone to the driver", 100,
        [&](int) {
            speaker.play({{.seconds = 0.005}}, 1);
            while (!heard())
                QThread::usleep(200);
        },
        [&](int i) {
            QThread::msleep(40 + i % 11);
            heard();
        });
}
