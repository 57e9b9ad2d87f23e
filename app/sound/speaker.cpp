#include "app/sound/speaker.h"

#ifdef BRICKBAT_SDL
#include "app/sdl.h"

#include <QLibrary>
#endif

Speaker::Speaker()
{
    m_worker.setMaxThreadCount(1);
}

Speaker::~Speaker()
{
    setOpen(false);
    m_worker.waitForDone();
}

void Speaker::setOpen(bool open)
{
    if (std::exchange(m_wanted, open) != open)
        m_worker.start([this, open] { switchDevice(open); });
}

void Speaker::play(const std::vector<Tone> &tones, double volume)
{
    if (!isOpen())
        return;
    const std::scoped_lock lock(m_mutex);
    for (Tone tone : tones) {
        tone.gain *= volume * volume; // Nearer to how loudness is heard.
        m_synth.play(tone);
    }
}

#ifdef BRICKBAT_SDL

void Speaker::openDevice()
{
    // ALSA prints a page of errors when there is no sound card.
    using AlsaHandler = void (*)(const char *, int, const char *, int, const char *);
    if (const auto setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(AlsaHandler)>(setHandler)([](const char *, int, const char *, int, const char *) {});
    if (!startSdl(SDL_INIT_AUDIO))
        return;

    SDL_AudioSpec wanted{
        .freq = Synth::sampleRate, .format = AUDIO_F32SYS, .channels = 2, .samples = 512, .userdata = this};
    wanted.callback = [](void *data, Uint8 *stream, int bytes) {
        auto *speaker = static_cast<Speaker *>(data);
        const std::scoped_lock lock(speaker->m_mutex);
        speaker->m_synth.render({reinterpret_cast<float *>(stream), bytes / sizeof(float)});
    };
    m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (isOpen())
        SDL_PauseAudioDevice(m_device, 0);
    else
        stopSdl(SDL_INIT_AUDIO);
}

void Speaker::closeDevice()
{
    if (!isOpen())
        return;
    SDL_CloseAudioDevice(m_device.exchange(0));
    stopSdl(SDL_INIT_AUDIO);
    const std::scoped_lock lock(m_mutex);
    m_synth = {};
}

void Speaker::switchDevice(bool open)
{
    open ? openDevice() : closeDevice();
    SDL_TLSCleanup(); // SDL frees what it keeps for a thread only for threads of its own.
}

#else

void Speaker::switchDevice(bool /*open*/) {}

#endif
