#pragma once

#include "app/sound/synth.h"

#include <QStringList>

#include <memory>

/// A piece of music, written out note by note. docs/music.md describes its file.
struct Tune {
    struct Note {
        int frame;
        int layer; ///< The multiplier from which it is heard.
        Tone tone;
    };

    /// From the resources.
    static std::shared_ptr<const Tune> named(const QString &name);
    static QStringList names();

    std::vector<Note> notes; ///< By frame.
    int frames = 0;
    int barFrames = 0;
    int echoFrames = 0;
    /// Semitones from C major's pentatonic scale to the one that fits this tune.
    int transposition = 0;
};
