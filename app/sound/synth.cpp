#include "app/sound/synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

/// A wave, and a second of the same shape at another pitch: far off for a bright start, or near for warmth.
struct Timbre {
    std::array<double, 6> harmonics;
    double secondPitch = 1;
    double secondGain = 0;
    bool secondFades = false;
    double attack = 0.002; ///< Seconds. A sudden start would click.
    double hold = 0;       ///< The share of the note before it begins to die away.
};

constexpr Timbre timbres[] = {
    {.harmonics = {1}},
    {.harmonics = {0.7}, .secondPitch = 2.76, .secondGain = 0.43, .secondFades = true},
    {.harmonics = {0.75, 0, 0.24, 0, 0.12}},
    {.harmonics = {}},
    {.harmonics = {0.8, 0.2, 0.08, 0.02}, .secondPitch = 1.004, .secondGain = 0.2, .attack = 0.03, .hold = 0.55},
    {.harmonics = {0.7, 0.12, 0.26, 0.06, 0.1, 0.03},
     .secondPitch = 0.996,
     .secondGain = 0.3,
     .attack = 0.012,
     .hold = 0.5},
    {.harmonics = {0.95, 0.16, 0.04}, .secondPitch = 4, .secondGain = 0.2, .secondFades = true, .attack = 0.004},
    {.harmonics = {0.7, 0.3, 0.16, 0.07}, .secondPitch = 2, .secondGain = 0.45, .secondFades = true, .attack = 0.003},
    {.harmonics = {0.5, 0.22, 0.12, 0.06, 0.03}, .secondPitch = 1.006, .secondGain = 0.6, .attack = 0.18, .hold = 0.7},
    {.harmonics = {0.85, 0.35, 0.14, 0.05},
     .secondPitch = 2,
     .secondGain = 0.2,
     .secondFades = true,
     .attack = 0.006,
     .hold = 0.4},
};

constexpr int tableBits = 12;
using Table = std::array<float, 1 << tableBits>;

const Table &tableOf(Tone::Wave wave)
{
    static const auto tables = [] {
        std::array<Table, std::size(timbres)> made{};
        for (std::size_t i = 0; i < made[0].size(); ++i) {
            for (std::size_t harmonic = 0; harmonic < timbres[0].harmonics.size(); ++harmonic) {
                const double sine = std::sin(2 * std::numbers::pi * double(i * (harmonic + 1)) / (1 << tableBits));
                for (std::size_t timbre = 0; timbre < made.size(); ++timbre)
                    made[timbre][i] += float(sine * timbres[timbre].harmonics[harmonic]);
            }
        }
        return made;
    }();
    return tables[std::size_t(wave)];
}

float sampleAt(const Table &table, std::uint32_t phase)
{
    return table[phase >> (32 - tableBits)];
}

int framesOf(double seconds)
{
    return int(seconds * Synth::sampleRate);
}

double envelopeAt(const Timbre &timbre, int frame, int frames)
{
    const double left = std::min(1.0, (1 - double(frame) / frames) / (1 - timbre.hold));
    return std::min(1.0, frame / (timbre.attack * Synth::sampleRate)) * left * left;
}

} // namespace

void Synth::play(const Tone &tone)
{
    if (m_voices.size() == m_mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({tone, -framesOf(tone.delay)});
}

/// A stretch is so short that its pitch can stand still, and its loudness follow a straight line.
void Synth::addStretch(Voice &voice, std::span<float> samples)
{
    const Tone &tone = voice.tone;
    const Timbre &timbre = timbres[std::size_t(tone.wave)];
    const int count = int(samples.size() / 2);
    const int frames = framesOf(tone.seconds);
    const double progress = double(voice.frame) / frames;
    const double turns = std::lerp(tone.fromHertz, tone.toHertz, progress) / sampleRate;
    auto level = float(envelopeAt(timbre, voice.frame, frames));
    const auto slope = float((envelopeAt(timbre, voice.frame + count, frames) - level) / count);
    const auto left = float(tone.gain * std::sqrt((1 - tone.pan) / 2));
    const auto right = float(tone.gain * std::sqrt((1 + tone.pan) / 2));
    const auto add = [&](auto next) {
        for (std::size_t i = 0; i < samples.size(); i += 2, level += slope) {
            const float sample = next() * level;
            samples[i] += sample * left;
            samples[i + 1] += sample * right;
        }
    };
    voice.frame += count;

    if (tone.wave == Tone::Wave::Noise) {
        const auto brightness = float(std::min(1.0, 6 * turns));
        add([&] { return voice.noise += (float(m_random.between(-2, 2)) - voice.noise) * brightness; });
        return;
    }
    const Table &table = tableOf(tone.wave);
    const auto stepOf = [](double share) { return std::uint32_t(std::min(0.5, share) * 0x1p32); };
    const std::array steps{stepOf(turns), stepOf(turns * timbre.secondPitch)};
    const auto second = float(timbre.secondGain * (timbre.secondFades ? (1 - progress) * (1 - progress) : 1));
    std::array phases = voice.phases; // Not in the voice, where each sample would have to store them.
    add([&] { return sampleAt(table, phases[0] += steps[0]) + second * sampleAt(table, phases[1] += steps[1]); });
    voice.phases = phases;
}

void Synth::addTo(std::span<float> samples)
{
    constexpr int longestStretch = 64;
    const int length = int(samples.size() / 2);
    for (Voice &voice : m_voices) {
        int done = std::clamp(-voice.frame, 0, length);
        voice.frame += done;
        while (done < length && voice.frame < framesOf(voice.tone.seconds)) {
            const int count = std::min({longestStretch, length - done, framesOf(voice.tone.seconds) - voice.frame});
            addStretch(voice, samples.subspan(2 * done, 2 * count));
            done += count;
        }
    }
    std::erase_if(m_voices, [](const Voice &voice) { return voice.frame >= framesOf(voice.tone.seconds); });
}
