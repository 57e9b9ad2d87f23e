#pragma once

#include "core/sim/random.h"

#include <span>
#include <vector>

/// One note: a pitch that glides and dies away.
struct Tone {
    enum class Wave : std::uint8_t { Sine, Bell, Square, Noise };

    Wave wave = Wave::Sine;
    double fromHertz = 440; ///< For noise, how bright it is.
    double toHertz = 440;
    double seconds = 0.1;
    double gain = 0.3;
    double delay = 0; ///< Seconds.
    double pan = 0;   ///< -1 left to 1 right.
};

/// Mixes tones into stereo samples.
class Synth
{
public:
    static constexpr int sampleRate = 48000;

    void play(const Tone &tone);
    /// Left and right by turns, from -1 to 1.
    void render(std::span<float> samples);

private:
    struct Voice {
        Tone tone;
        int frame = 0; ///< Negative while it waits.
        double phase = 0;
        double noise = 0;
    };

    double nextSample(Voice &voice, double progress);

    std::vector<Voice> m_voices;
    Random m_random;
};
