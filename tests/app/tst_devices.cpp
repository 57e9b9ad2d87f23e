#include "app/sound/sound_effects.h"
#include "tests/app/window_rig.h"

#ifdef BRICKBAT_SDL
#include "app/sdl.h"
#endif

namespace {

struct Loudness {
    double left = 0;
    double right = 0;
};

Loudness loudnessOf(std::span<const float> samples)
{
    Loudness loudness;
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        loudness.left += std::abs(samples[i]);
        loudness.right += std::abs(samples[i + 1]);
    }
    return loudness;
}

std::vector<float> samplesOf(const std::vector<Event> &events, int multiplier = 1, double seconds = 0.5)
{
    Synth synth;
    for (const Tone &tone : tonesFor(events, multiplier))
        synth.play(tone);
    std::vector<float> samples(2 * std::size_t(seconds * Synth::sampleRate));
    synth.render(samples);
    return samples;
}

} // namespace

class Devices : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void everyEventSoundsAtOnceAndNeverClips()
    {
        std::vector<Event> all;
        for (int kind = 0; kind <= int(Event::Kind::Lost); ++kind) {
            all.push_back({Event::Kind(kind), {280, 0}, Brick::Red, Drop::Wide});
            QVERIFY(loudnessOf(samplesOf({all.back()}, 1, 0.005)).left > 1);
        }
        QVERIFY(std::ranges::all_of(samplesOf(all), [](float sample) { return std::abs(sample) < 1; }));
    }

    void eachKindOfBrickHasItsOwnSound()
    {
        QMap<BrickTrait, std::vector<float>> sounds;
        for (const BrickKind &kind : brickKinds())
            sounds[kind.trait] = samplesOf({{Event::Kind::BrickHit, {}, kind.id}}, 1, 0.05);
        for (const std::vector<float> &sound : std::as_const(sounds))
            QCOMPARE(sounds.keys(sound).size(), 1);
    }

    void soundsArePannedAndRiseWithTheMultiplier()
    {
        const Event hit{Event::Kind::BrickBroken, {20, 100}, Brick::Red};
        const Loudness loudness = loudnessOf(samplesOf({hit}));
        QVERIFY(loudness.left > 2 * loudness.right);
        for (int multiplier = 2; multiplier <= tuning::topMultiplier; ++multiplier)
            QVERIFY(tonesFor({hit}, multiplier)[0].fromHertz > tonesFor({hit}, multiplier - 1)[0].fromHertz);
    }

#ifdef BRICKBAT_SDL
    void playReachesTheDeviceUnlessMuted_data()
    {
        QTest::addColumn<int>("volume");
        QTest::newRow("loud") << 100;
        QTest::newRow("turned down") << 0;
    }
    void playReachesTheDeviceUnlessMuted()
    {
        QFETCH(int, volume);
        const Sandbox sandbox;
        const QString path = sandbox.path("sound.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", path.toLocal8Bit());
        WindowRig rig({"--mode", "campaign"});
        rig.host().settings.set(&Preferences::volume, volume);
        QTRY_VERIFY(rig.window.sound().speaker().isOpen());
        rig.playByMouse(2);
        const qint64 written = QFileInfo(path).size();
        QTRY_VERIFY(QFileInfo(path).size() > written + 40000);
        rig.action("mute").trigger();
        QTRY_VERIFY(!rig.window.sound().speaker().isOpen());

        const QByteArray raw = contentsOf(path);
        const Loudness loudness =
            loudnessOf({reinterpret_cast<const float *>(raw.constData()), raw.size() / sizeof(float)});
        QVERIFY(volume == 0 ? loudness.left == 0 : loudness.left > 50);
    }

    void withNoDevicePlayGoesOnInSilence()
    {
        const Sandbox sandbox;
        qputenv("SDL_AUDIODRIVER", "absent");
        WindowRig rig({"--mode", "classic"});
        QTest::qWait(200);
        rig.playByMouse(6);
        QVERIFY(!rig.window.sound().speaker().isOpen());
        QVERIFY(rig.game().player().score > 0);
        QCOMPARE(rig.label("notice"), "");
    }

    void aControllerPluggedInLaterWorksTheMenusAndThePaddle()
    {
        const Sandbox sandbox;
        WindowRig rig;
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        QTRY_VERIFY(SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)));
        SDL_Joystick *stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        const auto push = [&](SDL_GameControllerButton button) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(stick, button, state);
                QTRY_COMPARE(SDL_JoystickGetButton(stick, button), state);
            }
        };

        push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(rig.host().takesInput());
        QCOMPARE(rig.game().setup.mode, Mode::Classic);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
        QTRY_COMPARE(rig.paddle(), 35);
        push(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(rig.game().board().clock > 0);
        SDL_JoystickDetachVirtual(index);
        QTRY_COMPARE(rig.screen(), GameHost::Screen::Paused);
    }
#endif
};

QTEST_MAIN(Devices)
#include "tst_devices.moc"
