#pragma once

#include "app/sound/sequencer.h"

#include <cmath>

/// All that is heard.
struct Mixer {
    static constexpr int effectVoices = 20;

    Sequencer music;
    Synth effects{effectVoices};

    /// Left and right by turns, from -1 to 1.
    void render(std::span<float> samples)
    {
        music.render(samples);
        effects.addTo(samples);
        for (float &sample : samples)
            sample /= std::sqrt(1 + sample * sample); // A crowd of voices gets denser, never clipped.
    }
};
