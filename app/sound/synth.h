#pragma once

#include "core/sim/random.h"

#include <array>
#include <span>
#include <vector>

/// One note: a pitch that glides and dies away.
struct Tone {
    /// In the order of the timbres in synth.cpp.
    enum class Wave : std::uint8_t { Sine, Bell, Square, Noise, Flute, Reed, Keys, Pluck, Pad, Bass };

    Wave wave = Wave::Sine;
    double fromHertz = 440; ///< For noise, how bright it is.
    double toHertz = 440;
    double seconds = 0.1;
    double gain = 0.3;
    double delay = 0; ///< Seconds.
    double pan = 0;   ///< -1 left to 1 right.
};

/// Turns tones into stereo samples.
class Synth
{
public:
    static constexpr int sampleRate = 48000;

    /// With more tones than that, the oldest gives way.
    explicit Synth(std::size_t mostVoices) : m_mostVoices(mostVoices) {}

    void play(const Tone &tone);
    /// Adds to the samples, which are left and right by turns.
    void addTo(std::span<float> samples);

private:
    struct Voice {
        Tone tone;
        int frame = 0;                         ///< Negative while it waits.
        std::array<std::uint32_t, 2> phases{}; ///< A whole turn wraps round.
        float noise = 0;
    };

    void addStretch(Voice &voice, std::span<float> samples);

    std::size_t m_mostVoices;
    std::vector<Voice> m_voices;
    Random m_random;
};
