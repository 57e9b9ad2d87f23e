#include "app/sound/speaker.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

#ifdef BRICKBAT_SDL
#include "app/sdl.h"
#include "app/sound/mixer.h"

#include <QLibrary>
#endif

namespace {

/// Never destroyed: quitting must not wait for a sound server that does not answer.
QThreadPool &deviceThread()
{
    static auto *const pool = [] {
        auto *made = new QThreadPool;
        made->setMaxThreadCount(1);
        return made;
    }();
    return *pool;
}

} // namespace

struct Speaker::Device {
    /// These run on the device thread.
    void tend();
    void open();
    void close();

    std::atomic_bool wanted = false;
    std::atomic<std::uint32_t> id = 0;
    std::mutex mutex;
    Mixer mixer; ///< Under the mutex.
};

Speaker::Speaker() : m_device(std::make_shared<Device>())
{
    constexpr int watchMs = 2000;
    m_watch.setInterval(watchMs);
    m_watch.callOnTimeout([this] {
        if (deviceThread().activeThreadCount() == 0)
            tendDevice();
    });
}

Speaker::~Speaker()
{
    constexpr int patienceMs = 300;
    setOpen(false);
    deviceThread().waitForDone(patienceMs);
}

void Speaker::setOpen(bool open)
{
    if (m_device->wanted.exchange(open) == open)
        return;
    open ? m_watch.start() : m_watch.stop();
    tendDevice();
}

bool Speaker::isOpen() const
{
    return m_device->id != 0;
}

void Speaker::tendDevice()
{
    deviceThread().start([device = m_device] { device->tend(); });
}

void Speaker::play(const std::vector<Tone> &tones, double volume)
{
    if (!isOpen())
        return;
    const std::scoped_lock lock(m_device->mutex);
    for (Tone tone : tones) {
        tone.gain *= volume * volume; // Nearer to how loudness is heard.
        m_device->mixer.effects.play(tone);
    }
}

void Speaker::follow(const MusicCue &cue)
{
    const std::scoped_lock lock(m_device->mutex);
    m_device->mixer.music.follow(cue);
}

#ifdef BRICKBAT_SDL

void Speaker::Device::open()
{
    // ALSA prints a page of errors when there is no sound card.
    using AlsaHandler = void (*)(const char *, int, const char *, int, const char *);
    if (const auto setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(AlsaHandler)>(setHandler)([](const char *, int, const char *, int, const char *) {});
    // Not SDL_InitSubSystem, whose counts are shared with the controllers on another thread.
    if (SDL_AudioInit(nullptr) != 0)
        return;

    SDL_AudioSpec format{
        .freq = Synth::sampleRate, .format = AUDIO_F32SYS, .channels = 2, .samples = 512, .userdata = this};
    format.callback = [](void *data, Uint8 *stream, int bytes) {
        auto *device = static_cast<Device *>(data);
        const std::scoped_lock lock(device->mutex);
        device->mixer.render({reinterpret_cast<float *>(stream), bytes / sizeof(float)});
    };
    id = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (id != 0)
        SDL_PauseAudioDevice(id, 0);
    else
        SDL_AudioQuit();
}

void Speaker::Device::close()
{
    SDL_CloseAudioDevice(id.exchange(0));
    SDL_AudioQuit();
    const std::scoped_lock lock(mutex);
    mixer.effects = Synth(Mixer::effectVoices);
}

void Speaker::Device::tend()
{
    if (id != 0 && (!wanted || SDL_GetAudioDeviceStatus(id) == SDL_AUDIO_STOPPED))
        close();
    if (id == 0 && wanted)
        open();
    SDL_TLSCleanup(); // SDL frees what it keeps for a thread only for threads of its own.
}

#else

void Speaker::Device::tend() {}

#endif
