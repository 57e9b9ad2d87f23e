#include "app/sound/sound_effects.h"

#include <set>

namespace {

using Tones = std::vector<Tone>;
using enum Tone::Wave;

/// Steps of a pentatonic scale from middle C: any notes of it sound well together.
double note(int step)
{
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int octave = step / 5;
    return 261.63 * std::exp2(octave + semitones[step % 5] / 12.0);
}

Tones tune(Tone::Wave wave, std::initializer_list<int> steps, double gap, double seconds, double gain)
{
    Tones tones;
    for (const int step : steps)
        tones.push_back({wave, note(step), note(step), seconds, gain, gap * double(tones.size())});
    return tones;
}

Tones brickTones(Brick brick, bool broken, int multiplier)
{
    const double pitch = note(3 + int(brick) % 5 + multiplier - 1);
    switch (kindOf(brick).trait) {
    case BrickTrait::Plain:
        return {{Bell, pitch, pitch, 0.18, 0.42}, {Noise, 5000, 1500, 0.03, 0.12}};
    case BrickTrait::Hard:
        return {{Square, pitch / 2, pitch / 2.2, broken ? 0.14 : 0.06, 0.32},
                {Noise, 2500, 600, broken ? 0.12 : 0.04, 0.25}};
    case BrickTrait::Invisible:
        return {{Sine, pitch, pitch * 2, 0.2, 0.3}, {Bell, pitch * 3, pitch * 3, 0.25, 0.12, 0.04}};
    case BrickTrait::Heals:
        return {{Sine, pitch / 2, pitch * (broken ? 1.2 : 0.75), 0.13, 0.45}};
    case BrickTrait::Explodes:
        return {{Noise, 7000, 5000, 0.14, 0.16}};
    case BrickTrait::Grows:
        return tune(Sine, {2, 4, 6, 8}, 0.035, 0.09, 0.3);
    case BrickTrait::Steel:
        return {{Bell, 1240, 1230, broken ? 0.45 : 0.2, 0.22}, {Bell, 1710, 1700, 0.1, 0.12}};
    case BrickTrait::Chaotic:
        return {{Square, 300, 950, 0.07, 0.22}, {Square, 950, 380, 0.08, 0.2, 0.06}};
    case BrickTrait::Wall:
        return {{Sine, 150, 100, 0.08, 0.45}};
    }
    return {};
}

Tones capsuleTones(const DropKind &kind)
{
    if (kind.worth == Worth::Bad)
        return {{Square, 300, 140, 0.3, 0.3}, {Square, 283, 130, 0.3, 0.2}};
    return kind.points > 0 ? tune(Bell, {10, 13}, 0.06, 0.22, 0.3) : tune(Sine, {5, 7, 8, 10}, 0.05, 0.16, 0.34);
}

Tones tonesOf(const Event &event, int multiplier)
{
    using Kind = Event::Kind;
    switch (event.kind) {
    case Kind::Served:
        return {{Sine, 260, 520, 0.1, 0.35}};
    case Kind::WallHit:
        return {{Sine, 300, 250, 0.05, 0.3}};
    case Kind::PaddleHit:
        return {{Sine, 230, 170, 0.12, 0.6}, {Noise, 1800, 600, 0.02, 0.15}};
    case Kind::BrickHit:
    case Kind::BrickBroken:
        return brickTones(event.brick, event.kind == Kind::BrickBroken, multiplier);
    case Kind::Blast:
        return {{Noise, 1400, 60, 0.45, 0.6}, {Sine, 110, 35, 0.3, 0.6}};
    case Kind::Lightning:
        return {{Noise, 8000, 200, 0.6, 0.45}, {Square, 1500, 90, 0.18, 0.2}};
    case Kind::Shot:
        return {{Square, 1300, 420, 0.07, 0.14}};
    case Kind::Caught:
        return capsuleTones(kindOf(event.drop));
    case Kind::Assist:
        return tune(Bell, {8, 10}, 0.12, 0.4, 0.25);
    case Kind::BallLost:
        return {{Sine, 330, 70, 0.45, 0.45}};
    case Kind::Point:
        return tune(Square, {3, 0}, 0.1, 0.2, 0.3);
    case Kind::LevelCleared:
        return tune(Bell, {5, 7, 8, 10, 12}, 0.09, 0.5, 0.36);
    case Kind::Won:
        return tune(Square, {5, 5, 7, 8, 7, 8, 10, 10}, 0.15, 0.45, 0.26);
    case Kind::Lost:
        return tune(Square, {4, 3, 1, 0}, 0.22, 0.45, 0.26);
    case Kind::Rescued:
        return tune(Sine, {0, 3}, 0.05, 0.12, 0.25);
    }
    return {};
}

} // namespace

std::vector<Tone> tonesFor(const std::vector<Event> &events, int multiplier)
{
    Tones tones;
    std::set<std::pair<Event::Kind, BrickTrait>> heard; // Twenty bricks in one blast are one sound.
    for (const Event &event : events) {
        if (!heard.emplace(event.kind, kindOf(event.brick).trait).second)
            continue;
        for (Tone tone : tonesOf(event, multiplier)) {
            tone.pan = 0.8 * std::clamp(2 * event.at.x / field::width - 1, -1.0, 1.0);
            tones.push_back(tone);
        }
    }
    return tones;
}
