#include "app/sound/synth.h"

#include <algorithm>
#include <cmath>

namespace {

constexpr std::size_t mostVoices = 20;

/// A sine of `turns`, near enough for the ear and cheaper.
double roundWave(double turns)
{
    const double x = 2 * (turns - std::floor(turns)) - 1;
    return 4 * x * (std::abs(x) - 1);
}

int framesOf(double seconds)
{
    return int(seconds * Synth::sampleRate);
}

} // namespace

void Synth::play(const Tone &tone)
{
    if (m_voices.size() == mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({tone, -framesOf(tone.delay)});
}

double Synth::nextSample(Voice &voice, double progress)
{
    const Tone &tone = voice.tone;
    const double step = std::lerp(tone.fromHertz, tone.toHertz, progress) / sampleRate;
    voice.phase += step;
    switch (tone.wave) {
    case Tone::Wave::Sine:
        return roundWave(voice.phase);
    case Tone::Wave::Bell:
        return 0.7 * roundWave(voice.phase) + 0.3 * (1 - progress) * roundWave(voice.phase * 2.76);
    case Tone::Wave::Square:
        return std::clamp(3 * roundWave(voice.phase), -0.6, 0.6);
    case Tone::Wave::Noise:
        voice.noise += (m_random.between(-2, 2) - voice.noise) * std::min(1.0, 6 * step);
        return voice.noise;
    }
    return 0;
}

void Synth::render(std::span<float> samples)
{
    constexpr double attackFrames = 96; // A sudden start would click.
    std::ranges::fill(samples, 0.0F);
    if (m_voices.empty())
        return;
    for (Voice &voice : m_voices) {
        const int frames = framesOf(voice.tone.seconds);
        const double left = voice.tone.gain * std::sqrt((1 - voice.tone.pan) / 2);
        const double right = voice.tone.gain * std::sqrt((1 + voice.tone.pan) / 2);
        for (std::size_t i = 0; i + 1 < samples.size() && voice.frame < frames; i += 2, ++voice.frame) {
            if (voice.frame < 0)
                continue;
            const double progress = double(voice.frame) / frames;
            const double sample = nextSample(voice, progress) * std::min(1.0, voice.frame / attackFrames) *
                                  (1 - progress) * (1 - progress);
            samples[i] += float(sample * left);
            samples[i + 1] += float(sample * right);
        }
    }
    std::erase_if(m_voices, [](const Voice &voice) { return voice.frame >= framesOf(voice.tone.seconds); });
    for (float &sample : samples)
        sample /= std::sqrt(1 + sample * sample); // A crowd of voices gets denser, never clipped.
}
