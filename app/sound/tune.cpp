#include "app/sound/tune.h"

#include "core/file/safe_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace {

using enum Tone::Wave;

constexpr int degrees = 7;

struct Instrument {
    const char *name;
    Tone::Wave wave;
    double ring = 0;        ///< Seconds that it sounds on after its note.
    std::vector<Tone> drum; ///< Played as they are, whatever the note.
};

const Instrument &instrumentNamed(const QString &name)
{
    static const Instrument instruments[] = {
        {"flute", Flute, 0.12},
        {"reed", Reed, 0.06},
        {"keys", Keys, 0.55},
        {"pluck", Pluck, 0.22},
        {"pad", Pad, 0.3},
        {"bass", Bass, 0.02},
        {.name = "kick", .drum = {{Sine, 130, 30, 0.2, 1}, {Noise, 900, 200, 0.02, 0.2}}},
        {.name = "tom", .drum = {{Sine, 210, 130, 0.2, 1}, {Noise, 1500, 400, 0.03, 0.25}}},
        {.name = "snare", .drum = {{Noise, 3600, 1400, 0.16, 0.8}, {Sine, 220, 150, 0.08, 0.6}}},
        {.name = "hat", .drum = {{Noise, 7000, 6000, 0.045, 1}}},
    };
    const auto *found = std::ranges::find(instruments, name, &Instrument::name);
    if (found == std::end(instruments))
        qFatal("A tune names no known instrument: %s", qPrintable(name));
    return *found;
}

/// One note of a bar. Times are shares of the bar.
struct Step {
    double start;
    double length;
    int degree; ///< From 0.
};

QList<Step> stepsOf(const QString &bar)
{
    static const QRegularExpression note("([1-9])([',]*)");
    const QStringList words = bar.split(' ', Qt::SkipEmptyParts);
    const double share = 1.0 / double(words.size());
    QList<Step> steps;
    for (int i = 0; i < words.size(); ++i) {
        int held = 1;
        while (words.value(i + held) == u"-")
            ++held;
        for (const QRegularExpressionMatch &match : note.globalMatch(words[i])) {
            const int octaves = int(match.captured(2).count('\'') - match.captured(2).count(','));
            steps << Step{i * share, held * share, match.captured(1).toInt() - 1 + degrees * octaves};
        }
    }
    return steps;
}

class Scale
{
public:
    Scale(const QString &key, const QString &mode)
        : m_tonic(int(QString("C C# D Eb E F F# G Ab A Bb B").split(' ').indexOf(key))),
          m_mode(int(QString("major dorian phrygian lydian mixolydian minor").split(' ').indexOf(mode)))
    {
    }

    double hertz(int degree, int octave) const
    {
        return 16.3516 * std::exp2(octave + (m_tonic + semitones(degree)) / 12.0);
    }
    /// A minor pentatonic scale is the major one that starts on its third.
    int transposition() const { return (m_tonic + (semitones(2) == 3 ? 3 : 0) + 6) % 12 - 6; }

private:
    /// Each mode is the major scale from another degree.
    int semitones(int degree) const
    {
        static constexpr std::array major{0, 2, 4, 5, 7, 9, 11};
        constexpr int headroom = 8; // Octaves, to keep the index positive.
        const int index = m_mode + degree + headroom * degrees;
        return 12 * (index / degrees - headroom) + major[index % degrees] - major[m_mode];
    }

    int m_tonic;
    int m_mode;
};

struct Bar {
    QChar section;
    int root;
    QList<Step> melody;
};

QList<Bar> barsOf(const QJsonObject &file)
{
    QList<Bar> bars;
    for (const QChar name : file["form"].toString()) {
        const QJsonValue section = file["sections"][QString(name)];
        const QStringList melody = section["melody"].toString().split('|');
        const QStringList chords = section["chords"].toString().split(' ');
        for (int i = 0; i < chords.size(); ++i) // The upper chords lie below the first, so that none is far from it.
            bars << Bar{name, (chords[i].toInt() + 2) % degrees - 3, stepsOf(melody.value(i))};
    }
    return bars;
}

void writeTrack(Tune &tune, const QJsonObject &track, const QList<Bar> &bars, const Scale &scale)
{
    const Instrument &instrument = instrumentNamed(track["instrument"].toString());
    const bool sings = !track.contains(u"pattern");
    const bool close = track["close"].toBool();
    QList<QList<Step>> pattern;
    for (const QString &bar : track["pattern"].toString().split('|'))
        pattern << stepsOf(bar);

    for (int i = 0; i < bars.size(); ++i) {
        if (track["rests"].toString().contains(bars[i].section))
            continue;
        for (const Step &step : sings ? bars[i].melody : pattern.at(i % pattern.size())) {
            const int degree = step.degree + (sings ? 0 : bars[i].root);
            const double hertz = scale.hertz(close ? (degree + degrees) % degrees : degree, track["octave"].toInt());
            const double seconds = step.length * tune.barFrames / Synth::sampleRate + instrument.ring;
            const double accent = std::fmod(step.start, 0.25) == 0 ? 1 : 0.8;
            for (Tone tone : instrument.drum.empty() ? std::vector<Tone>{{instrument.wave, hertz, hertz, seconds, 1}}
                                                     : instrument.drum) {
                tone.gain *= track["gain"].toDouble() * accent;
                tone.pan = track["pan"].toDouble();
                tune.notes.push_back(
                    {i * tune.barFrames + int(step.start * tune.barFrames), track["from"].toInt(1), tone});
            }
        }
    }
}

} // namespace

std::shared_ptr<const Tune> Tune::named(const QString &name)
{
    const QJsonObject file = QJsonDocument::fromJson(*readFile(":/music/" + name + ".json")).object();
    const Scale scale(file["key"].toString(), file["mode"].toString());
    const QList<Bar> bars = barsOf(file);
    const int beatFrames = 60 * Synth::sampleRate / file["tempo"].toInt();
    Tune tune{.barFrames = beatFrames * file["beats"].toInt(4),
              .echoFrames = beatFrames * 3 / 4,
              .transposition = scale.transposition()};
    tune.frames = tune.barFrames * int(bars.size());
    for (const auto &track : file["tracks"].toArray())
        writeTrack(tune, track.toObject(), bars, scale);
    std::ranges::sort(tune.notes, {}, &Note::frame);
    return std::make_shared<const Tune>(std::move(tune));
}

QStringList Tune::names()
{
    return QDir(":/music").entryList().replaceInStrings(".json", "");
}
