#include "app/sound/mixer.h"
#include "app/sound/sound_effects.h"
#include "core/level/pack_file.h"
#include "core/level/properties.h"
#include "tests/app/window_rig.h"

#include <numeric>

namespace {

std::vector<float> samplesOf(const MusicCue &cue, int frames, std::size_t block = 1024)
{
    Mixer mixer;
    mixer.music.follow(cue);
    std::vector<float> samples(2 * std::size_t(frames));
    for (std::size_t done = 0; done < samples.size(); done += block)
        mixer.render(std::span(samples).subspan(done, std::min(block, samples.size() - done)));
    return samples;
}

double decibelsOf(std::span<const float> samples)
{
    return 10 * std::log10(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                           double(samples.size()));
}

bool isPitched(const Tone &tone)
{
    return tone.wave > Tone::Wave::Noise;
}

int pitchClassOf(const Tone &tone)
{
    return qRound(12 * std::log2(tone.fromHertz / 16.3516)) % 12;
}

} // namespace

class Music : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thereIsATuneForTheTitleEachWorldAndBosses()
    {
        QStringList wanted{"title", "boss"};
        for (const auto &backdrop : optionsOf(Backdrop()).sliced(1))
            wanted << backdrop.key;
        wanted.sort();
        QCOMPARE(Tune::names(), wanted);
    }

    void eachTuneIsLongConsonantAndInTheKeyOfItsBricks()
    {
        for (const QString &name : Tune::names()) {
            const std::shared_ptr<const Tune> tune = Tune::named(name);
            QCOMPARE_GE(tune->frames, 60 * Synth::sampleRate);
            QMultiHash<int, int> onBarLines;
            QSet<int> scale;
            for (const Tune::Note &note : tune->notes) {
                if (!isPitched(note.tone))
                    continue;
                scale << pitchClassOf(note.tone);
                if (note.frame % tune->barFrames != 0)
                    continue;
                for (const int other : onBarLines.values(note.frame))
                    QVERIFY2(!QList<int>({1, 2, 6, 10, 11}).contains(std::abs(other - pitchClassOf(note.tone))),
                             qPrintable(QString("%1, bar %2").arg(name).arg(note.frame / tune->barFrames + 1)));
                onBarLines.insert(note.frame, pitchClassOf(note.tone));
            }
            QCOMPARE(scale.size(), 7);
            for (int multiplier = 1; multiplier <= 10; ++multiplier) {
                const Tone brick =
                    tonesFor({{Event::Kind::BrickBroken, {}, Brick::Red}}, multiplier, tune->transposition)[0];
                QVERIFY2(scale.contains(pitchClassOf(brick)), qPrintable(name));
            }
        }
    }

    void tunesAreAlikeInLoudnessAndGrowWithTheirLayers()
    {
        for (const QString &name : Tune::names()) {
            const std::shared_ptr<const Tune> tune = Tune::named(name);
            const std::vector<float> full = samplesOf({tune, 10, 1}, 4 * tune->barFrames);
            QVERIFY2(decibelsOf(full) > -18 && decibelsOf(full) < -13, qPrintable(name));
            QCOMPARE_GT(decibelsOf(full), decibelsOf(samplesOf({tune, 1, 1}, 4 * tune->barFrames)) + 0.2);
            QCOMPARE_LT(std::ranges::max(full), 0.8);
        }
    }

    void theSeamIsABarLineLikeAnyOther()
    {
        Tune tune = *Tune::named("dusk");
        std::erase_if(tune.notes,
                      [&](const Tune::Note &note) { return note.frame >= tune.barFrames || !isPitched(note.tone); });
        tune.frames = tune.barFrames;
        const std::vector<float> looped = samplesOf({std::make_shared<Tune>(tune), 10, 1}, 2 * tune.barFrames);
        for (std::size_t i = 0, count = tune.notes.size(); i < count; ++i)
            tune.notes.push_back({tune.notes[i].frame + tune.frames, tune.notes[i].layer, tune.notes[i].tone});
        tune.frames *= 2;
        QVERIFY(looped == samplesOf({std::make_shared<Tune>(tune), 10, 1}, 2 * tune.barFrames));
    }

    void theMusicFollowsTheGame()
    {
        const Sandbox sandbox;
        WindowRig rig;
        const GameSound &sound = rig.window.sound();
        QCOMPARE(sound.tuneName(), "title");
        rig.host().play({.seed = 1});
        QCOMPARE(sound.tuneName(), "dusk");
        while (rig.game().multiplier() == 1)
            rig.playFrameByMouse();
        QCOMPARE(sound.cue().layer, rig.game().multiplier());

        const double volume = sound.cue().volume;
        rig.tap(Qt::Key_P);
        QVERIFY(sound.cue().volume > 0 && sound.cue().volume < volume);
        rig.host().settings.set(&Preferences::musicVolume, 0);
        QCOMPARE(sound.cue().volume, 0);
        rig.host().play({.pack = Pack::of(builtInPack("workshop").levels.last())});
        QCOMPARE(sound.tuneName(), "boss");
    }
};

QTEST_MAIN(Music)
#include "tst_music.moc"
