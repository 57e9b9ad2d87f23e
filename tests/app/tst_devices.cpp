#include "app/sound/sound_effects.h"
#include "tests/app/window_rig.h"

#ifdef BRICKBAT_SDL
#include "app/sdl.h"
#include "app/sound/mixer.h"
#include "core/sim/tuning.h"
#endif

#include <QLineEdit>
#include <QListView>

#ifdef Q_OS_LINUX
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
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
    Mixer mixer;
    for (const Tone &tone : tonesFor(events, multiplier))
        mixer.effects.play(tone);
    std::vector<float> samples(2 * std::size_t(seconds * Synth::sampleRate));
    mixer.render(samples);
    return samples;
}

#ifdef BRICKBAT_SDL
/// A game controller that is plugged in while the program runs.
class VirtualPad
{
public:
    VirtualPad() { plugIn(); }
    ~VirtualPad() { SDL_JoystickDetachVirtual(m_index); }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void tilt(Sint16 x) { SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_LEFTX, x); }
    void squeeze(Sint16 depth) { SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, depth); }
    /// A for A, B for B, L and R for the shoulders, and <, >, ^ and v for the direction pad.
    void push(const QString &buttons)
    {
        constexpr std::array all{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN};
        for (const QChar name : buttons) {
            const SDL_GameControllerButton button = all[QString("ABLR<>^v").indexOf(name)];
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(m_stick, button, state);
                QVERIFY(QTest::qWaitFor([&] { return SDL_JoystickGetButton(m_stick, button) == state; }));
            }
        }
    }

private:
    void plugIn()
    {
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        QTRY_VERIFY(SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(m_index)));
        m_stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(m_index));
    }

    int m_index = -1;
    SDL_Joystick *m_stick = nullptr;
};
#endif

} // namespace

class Devices : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void everyEventSoundsAtOnceAndNeverClips()
    {
        std::vector<Event> all;
        for (int kind = 0; kind <= int(Event::Kind::Rescued); ++kind) {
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
        for (int multiplier = 2; multiplier <= campaignRules(Difficulty::Normal).topMultiplier; ++multiplier)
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
        WindowRig rig({"--seed", "1", "--mode", "campaign"});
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
        WindowRig rig({"--seed", "1", "--mode", "classic"});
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
        {
            VirtualPad pad;
            pad.push("vA");
            QTRY_VERIFY(rig.host().takesInput());
            QCOMPARE(rig.game().setup.mode, Mode::Classic);
            pad.tilt(SDL_JOYSTICK_AXIS_MIN);
            QTRY_COMPARE(rig.paddle(), 35);
            pad.push("A");
            QTRY_VERIFY(rig.game().board().clock > 0);
        }
        QTRY_COMPARE(rig.screen(), GameHost::Screen::Paused);
    }

    void aTriggerPulls()
    {
        const Sandbox sandbox;
        WindowRig rig({"--seed", "1", "--mode", "campaign"});
        VirtualPad pad;
        pad.squeeze(SDL_JOYSTICK_AXIS_MIN);
        pad.push("A");
        pad.squeeze(SDL_JOYSTICK_AXIS_MAX);
        QTRY_VERIFY(rig.game().rally.pulling);
        pad.squeeze(SDL_JOYSTICK_AXIS_MIN);
        QTRY_VERIFY(!rig.game().rally.pulling);
        QVERIFY(rig.game().rally.pullLeft > 0);
    }

    void everyKindOfSettingWorksByController()
    {
        const Sandbox sandbox;
        WindowRig rig;
        VirtualPad pad;
        pad.push("^Avv>");
        QCOMPARE(rig.host().settings->theme, Theme::Arcade);
        pad.push("vA");
        QCOMPARE(rig.host().settings->difficulty, Difficulty::Hard);
        pad.push("vvv<v>vAA");
        QCOMPARE(rig.host().settings->volume, 60);
        QCOMPARE(rig.host().settings->musicVolume, 80);
        pad.push("A");
        QVERIFY(rig.host().settings->muted);
        pad.push("^^^^^^^^>>vvA>><vv^");
        QVERIFY2(rig.host().settings->keys == KeyBindings(), "the pad passes over the keys without binding itself");
        pad.push("B");
        QTRY_VERIFY(!rig.page());
    }

    void aWholeVisitByControllerAlone()
    {
        const Sandbox sandbox;
        WindowRig rig;
        VirtualPad pad;
        pad.push("vv>A");
        QTRY_VERIFY(rig.page() && WindowRig::button(*rig.page(), "Play")->isEnabled());
        QTRY_VERIFY(rig.page()->findChild<QListView *>()->model()->rowCount() > 3);
        pad.push("vvv>A");
        QTRY_VERIFY(rig.host().takesInput());
        pad.push("A");
        QTRY_VERIFY(rig.game().player().score > 0);
        pad.push("Bv>Avv>");
        QCOMPARE(rig.host().settings->theme, Theme::Arcade);
        pad.push("BvA");
        QTRY_VERIFY(rig.window.findChild<QLineEdit *>());
        pad.push("A>A<^>>A");
        QCOMPARE(rig.host().scores.records().tables[0].entries[0].name, "B");
        pad.push("B^>>A");
        QTRY_VERIFY(!rig.window.isVisible());
    }

    void aNameIsTypedByController()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "classic", "--seed", "3"});
        VirtualPad pad;
        rig.loseEveryBall();
        QTRY_VERIFY(rig.window.findChild<QLineEdit *>());
        pad.push("A>AvA^^>>A");
        QCOMPARE(rig.host().scores.records().tables[0].entries[0].name, "BL");
    }

#ifdef Q_OS_LINUX
    void aStalledSoundServerHoldsUpNothing()
    {
        const Sandbox sandbox;
        sockaddr_un address{AF_UNIX};
        qstrncpy(address.sun_path, qPrintable(sandbox.path("server")), sizeof address.sun_path);
        const int server = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
        QVERIFY(bind(server, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0 && listen(server, 1) == 0);
        qputenv("SDL_AUDIODRIVER", "pulseaudio");
        qputenv("PULSE_SERVER", address.sun_path);
        qputenv("PULSE_COOKIE", qPrintable(sandbox.path("cookie")));
        int client = -1;
        {
            WindowRig rig({"--seed", "1", "--mode", "campaign"});
            QVERIFY(QTest::qWaitFor([&] {
                client = client >= 0 ? client : accept4(server, nullptr, nullptr, SOCK_NONBLOCK);
                return client >= 0;
            }));
            VirtualPad pad;
            pad.push("A");
            QTRY_VERIFY(rig.game().hasBegun());
        }
        std::array<char, 4096> greeting{};
        while (read(client, greeting.data(), greeting.size()) > 0) {
        }
        QVERIFY2(read(client, greeting.data(), 1) < 0, "all that happened while the server was still being waited for");
        close(client);
        close(server);
    }

    void soundReturnsWithItsDevice()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("sound.raw");
        QVERIFY(QFile::link("/dev/full", path));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", path.toLocal8Bit());
        const WindowRig rig({"--seed", "1", "--mode", "campaign"});
        QTRY_VERIFY(rig.window.sound().speaker().isOpen());
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).size() > 0, 20000);
    }
#endif
#endif
};

QTEST_MAIN(Devices)
#include "tst_devices.moc"
