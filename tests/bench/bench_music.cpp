// bench_music FOLDER: times the mixing of each tune with all its layers, and writes the samples to FOLDER/NAME.raw.

#include "app/sound/mixer.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    constexpr std::size_t block = 1024;
    for (const QString &name : Tune::names()) {
        const std::shared_ptr<const Tune> tune = Tune::named(name);
        Mixer mixer;
        mixer.music.follow({tune, 10, 1});
        std::vector<float> samples((2 * (tune->frames + tune->barFrames) / block) * block);
        QElapsedTimer clock;
        clock.start();
        for (std::size_t done = 0; done < samples.size(); done += block)
            mixer.render(std::span(samples).subspan(done, block));
        const double seconds = double(samples.size()) / 2 / Synth::sampleRate;
        std::printf("%-8s %5.1f s long, %.2f%% of a core\n", qPrintable(name), double(tune->frames) / Synth::sampleRate,
                    double(clock.nsecsElapsed()) / 1e7 / seconds);
        if (QFile file(QDir(QCoreApplication::arguments().value(1)).filePath(name + ".raw"));
            argc > 1 && file.open(QIODevice::WriteOnly))
            file.write(reinterpret_cast<const char *>(samples.data()), std::ssize(samples) * qint64(sizeof(float)));
    }
}
