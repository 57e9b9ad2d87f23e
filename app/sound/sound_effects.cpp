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
        return {{.wave = Bell, .fromHertz = pitch, .toHertz = pitch, .seconds = 0.18, .gain = 0.42},
                {.wave = Noise, .fromHertz = 5000, .toHertz = 1500, .seconds = 0.03, .gain = 0.12}};
    case BrickTrait::Hard:
        return {{.wave = Square,
                 .fromHertz = pitch / 2,
                 .toHertz = pitch / 2.2,
                 .seconds = broken ? 0.14 : 0.06,
                 .gain = 0.32},
                {.wave = Noise, .fromHertz = 2500, .toHertz = 600, .seconds = broken ? 0.12 : 0.04, .gain = 0.25}};
    case BrickTrait::Invisible:
        return {
            {.wave = Sine, .fromHertz = pitch, .toHertz = pitch * 2, .seconds = 0.2, .gain = 0.3},
            {.wave = Bell, .fromHertz = pitch * 3, .toHertz = pitch * 3, .seconds = 0.25, .gain = 0.12, .delay = 0.04}};
    case BrickTrait::Heals:
        return {{.wave = Sine,
                 .fromHertz = pitch / 2,
                 .toHertz = pitch * (broken ? 1.2 : 0.75),
                 .seconds = 0.13,
                 .gain = 0.45}};
    case BrickTrait::Explodes:
        return {{.wave = Noise, .fromHertz = 7000, .toHertz = 5000, .seconds = 0.14, .gain = 0.16}};
    case BrickTrait::Grows:
        return tune(Sine, {2, 4, 6, 8}, 0.035, 0.09, 0.3);
    case BrickTrait::Steel:
        return {{.wave = Bell, .fromHertz = 1240, .toHertz = 1230, .seconds = broken ? 0.45 : 0.2, .gain = 0.22},
                {.wave = Bell, .fromHertz = 1710, .toHertz = 1700, .seconds = 0.1, .gain = 0.12}};
    case BrickTrait::Chaotic:
        return {{.wave = Square, .fromHertz = 300, .toHertz = 950, .seconds = 0.07, .gain = 0.22},
                {.wave = Square, .fromHertz = 950, .toHertz = 380, .seconds = 0.08, .gain = 0.2, .delay = 0.06}};
    case BrickTrait::Wall:
        return {{.wave = Sine, .fromHertz = 150, .toHertz = 100, .seconds = 0.08, .gain = 0.45}};
    }
    return {};
}

Tones capsuleTones(const DropKind &kind)
{
    if (kind.worth == Worth::Bad)
        return {{.wave = Square, .fromHertz = 300, .toHertz = 140, .seconds = 0.3, .gain = 0.3},
                {.wave = Square, .fromHertz = 283, .toHertz = 130, .seconds = 0.3, .gain = 0.2}};
    return kind.points > 0 ? tune(Bell, {10, 13}, 0.06, 0.22, 0.3) : tune(Sine, {5, 7, 8, 10}, 0.05, 0.16, 0.34);
}

Tones tonesOf(const Event &event, int multiplier)
{
    using Kind = Event::Kind;
    switch (event.kind) {
    case Kind::Served:
        return {{.wave = Sine, .fromHertz = 260, .toHertz = 520, .seconds = 0.1, .gain = 0.35}};
    case Kind::WallHit:
        return {{.wave = Sine, .fromHertz = 300, .toHertz = 250, .seconds = 0.05, .gain = 0.3}};
    case Kind::PaddleHit:
        return {{.wave = Sine, .fromHertz = 230, .toHertz = 170, .seconds = 0.12, .gain = 0.6},
                {.wave = Noise, .fromHertz = 1800, .toHertz = 600, .seconds = 0.02, .gain = 0.15}};
    case Kind::BrickHit:
    case Kind::BrickBroken:
        return brickTones(event.brick, event.kind == Kind::BrickBroken, multiplier);
    case Kind::Blast:
        return {{.wave = Noise, .fromHertz = 1400, .toHertz = 60, .seconds = 0.45, .gain = 0.6},
                {.wave = Sine, .fromHertz = 110, .toHertz = 35, .seconds = 0.3, .gain = 0.6}};
    case Kind::Lightning:
        return {{.wave = Noise, .fromHertz = 8000, .toHertz = 200, .seconds = 0.6, .gain = 0.45},
                {.wave = Square, .fromHertz = 1500, .toHertz = 90, .seconds = 0.18, .gain = 0.2}};
    case Kind::Shot:
        return {{.wave = Square, .fromHertz = 1300, .toHertz = 420, .seconds = 0.07, .gain = 0.14}};
    case Kind::Caught:
        return capsuleTones(kindOf(event.drop));
    case Kind::Assist:
        return tune(Bell, {8, 10}, 0.12, 0.4, 0.25);
    case Kind::BallLost:
        return {{.wave = Sine, .fromHertz = 330, .toHertz = 70, .seconds = 0.45, .gain = 0.45}};
    case Kind::Point:
        return tune(Square, {3, 0}, 0.1, 0.2, 0.3);
    case Kind::LevelCleared:
        return tune(Bell, {5, 7, 8, 10, 12}, 0.09, 0.5, 0.36);
    case Kind::Won:
        return tune(Square, {5, 5, 7, 8, 7, 8, 10, 10}, 0.15, 0.45, 0.26);
    case Kind::Lost:
        return tune(Square, {4, 3, 1, 0}, 0.22, 0.45, 0.26);
    case Kind::Teleported:
        return {{.wave = Sine, .fromHertz = 240, .toHertz = 1500, .seconds = 0.2, .gain = 0.32}};
    case Kind::Bumped:
        return {{.wave = Bell, .fromHertz = 420, .toHertz = 700, .seconds = 0.13, .gain = 0.42}};
    case Kind::Switched:
        return tune(Square, {2, 7}, 0.06, 0.09, 0.26);
    case Kind::GemTaken:
        return tune(Bell, {12, 14, 15, 17}, 0.045, 0.3, 0.26);
    case Kind::CoreHit:
        return {{.wave = Square, .fromHertz = 170, .toHertz = 70, .seconds = 0.25, .gain = 0.42},
                {.wave = Noise, .fromHertz = 3000, .toHertz = 300, .seconds = 0.2, .gain = 0.3}};
    case Kind::PhaseBegan:
        return tune(Square, {0, 1, 0, 1, 4}, 0.12, 0.2, 0.3);
    case Kind::FoeWarned:
        return tune(Sine, {13, 13}, 0.13, 0.07, 0.2);
    case Kind::FoeFired:
        return {{.wave = Square, .fromHertz = 700, .toHertz = 160, .seconds = 0.18, .gain = 0.2}};
    case Kind::FoeHit:
    case Kind::BrickLaid:
        return {{.wave = Square, .fromHertz = 190, .toHertz = 240, .seconds = 0.06, .gain = 0.28}};
    case Kind::FoeBeaten:
        return {{.wave = Noise, .fromHertz = 3500, .toHertz = 250, .seconds = 0.2, .gain = 0.35},
                {.wave = Sine, .fromHertz = 800, .toHertz = 200, .seconds = 0.16, .gain = 0.3}};
    case Kind::Stunned:
        return capsuleTones(kindOf(Drop::Freeze));
    case Kind::GoalMissed:
        return tune(Square, {3, 1, 0}, 0.14, 0.25, 0.26);
    case Kind::Pulled:
        return {{.wave = Sine, .fromHertz = 420, .toHertz = 140, .seconds = 0.35, .gain = 0.3},
                {.wave = Noise, .fromHertz = 300, .toHertz = 1200, .seconds = 0.3, .gain = 0.14}};
    case Kind::Feat:
        return tune(Bell, {10, 12, 15}, 0.05, 0.3, 0.24);
    case Kind::MultiplierRose:
        return tune(Sine, {7 + event.index}, 0, 0.25, 0.2);
    case Kind::MultiplierFell:
        return tune(Sine, {4, 1}, 0.07, 0.16, 0.26);
    case Kind::FinaleBegan:
        return tune(Bell, {5, 8, 10, 13, 15}, 0.06, 0.5, 0.26);
    case Kind::Charged:
        return {{.wave = Square,
                 .fromHertz = 200,
                 .toHertz = note(8 + 2 * std::min(event.index, 3)),
                 .seconds = 0.3,
                 .gain = 0.16}};
    case Kind::Arc:
        return {{.wave = Noise, .fromHertz = 7000, .toHertz = 400, .seconds = 0.35, .gain = 0.4},
                {.wave = Sine, .fromHertz = 130, .toHertz = 45, .seconds = 0.3, .gain = 0.45}};
    case Kind::PerkActed:
        return tune(Keys, {9 + event.index % 5}, 0, 0.2, 0.14);
    case Kind::Chosen:
        return tune(Keys, {5, 8, 10}, 0.05, 0.35, 0.3);
    case Kind::Rescued:
        return tune(Sine, {0, 3}, 0.05, 0.12, 0.25);
    }
    return {};
}

} // namespace

std::vector<Tone> tonesFor(const std::vector<Event> &events, int multiplier, int transposition)
{
    Tones tones;
    const double shift = std::exp2(transposition / 12.0);
    std::set<std::pair<Event::Kind, BrickTrait>> heard; // Twenty bricks in one blast are one sound.
    for (const Event &event : events) {
        if (!heard.emplace(event.kind, kindOf(event.brick).trait).second)
            continue;
        for (Tone tone : tonesOf(event, multiplier)) {
            tone.pan = 0.8 * std::clamp(2 * event.at.x / field::width - 1, -1.0, 1.0);
            tone.fromHertz *= shift;
            tone.toHertz *= shift;
            tones.push_back(tone);
        }
    }
    return tones;
}
