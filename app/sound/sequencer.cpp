#include "app/sound/sequencer.h"

#include <algorithm>
#include <utility>

void Sequencer::follow(const MusicCue &cue)
{
    if (cue.tune && cue.tune != m_cue.tune) {
        m_frame = m_layer = 0;
        m_nextNote = 0;
        m_bar = -1;
        m_echoFrames = std::min(cue.tune->echoFrames, int(m_echo.size()));
    }
    m_cue = cue;
}

void Sequencer::startNotes(int frames)
{
    const Tune &tune = *m_cue.tune;
    while (tune.notes[m_nextNote].frame < m_frame + frames) {
        Tune::Note note = tune.notes[m_nextNote];
        if (const int bar = note.frame / tune.barFrames; std::exchange(m_bar, bar) != bar)
            m_layer = std::max(m_cue.layer, m_layer - 1); // One miss does not empty the band.
        note.tone.delay = double(note.frame - m_frame) / Synth::sampleRate;
        if (note.layer <= m_layer)
            m_synth.play(note.tone);
        if (++m_nextNote == tune.notes.size()) {
            m_nextNote = 0;
            m_frame -= tune.frames;
        }
    }
    m_frame += frames;
}

void Sequencer::render(std::span<float> samples)
{
    std::ranges::fill(samples, 0.0F);
    const auto wanted = float(m_cue.volume * m_cue.volume); // Nearer to how loudness is heard.
    if (constexpr float inaudible = 1e-5F; wanted == 0 && m_volume < inaudible)
        return;
    if (m_cue.tune)
        startNotes(int(samples.size() / 2));
    m_synth.addTo(samples);

    constexpr float glide = 12.0F / Synth::sampleRate;
    constexpr float hum = 1e-12F; // Keeps a dying echo from numbers so small that they are slow.
    std::array band = m_echoBand; // Copies, since the samples might be these very floats, for all the compiler knows.
    float volume = m_volume;
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        m_echoFrame = m_echoFrame + 1 >= m_echoFrames ? 0 : m_echoFrame + 1;
        const auto [left, right] = m_echo[m_echoFrame];
        const float middle = samples[i] + samples[i + 1] + right * 1.2F + hum;
        band[0] += (middle - band[0]) * 0.3F;
        band[1] += (middle - band[1]) * 0.04F;
        m_echo[m_echoFrame] = {(band[0] - band[1]) * 0.22F + hum, left * 0.75F};
        volume += (wanted - volume) * glide;
        samples[i] = (samples[i] + left) * volume;
        samples[i + 1] = (samples[i + 1] + right) * volume;
    }
    m_echoBand = band;
    m_volume = volume;
}
