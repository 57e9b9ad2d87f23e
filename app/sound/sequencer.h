#pragma once

#include "app/sound/tune.h"

/// What the music should be doing.
struct MusicCue {
    std::shared_ptr<const Tune> tune; ///< Null: silence.
    int layer = 1;
    double volume = 0; ///< From 0 to 1.

    bool operator==(const MusicCue &) const = default;
};

/// Plays a tune round and round, in the time of the samples that are asked of it.
class Sequencer
{
public:
    /// Another tune starts from its beginning. Layers come and go at the next bar, and the volume glides.
    void follow(const MusicCue &cue);
    /// Replaces the samples.
    void render(std::span<float> samples);

private:
    void startNotes(int frames);

    MusicCue m_cue;
    Synth m_synth{64};
    int m_frame = 0;
    std::size_t m_nextNote = 0;
    int m_bar = -1;
    int m_layer = 0;
    float m_volume = 0;
    std::vector<std::array<float, 2>> m_echo = std::vector<std::array<float, 2>>(Synth::sampleRate);
    int m_echoFrames = Synth::sampleRate;
    int m_echoFrame = 0;
    std::array<float, 2> m_echoBand{}; ///< Two low-pass filters, whose difference is what echoes.
};
