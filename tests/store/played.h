#pragma once

#include "core/level/pack_file.h"
#include "core/store/save_keeper.h"

#include <QSignalSpy>

/// A real game of Classic, with the expert bot's hands on the controls.
struct Played {
    explicit Played(std::uint64_t seed, double seconds = 0)
        : session({Mode::Classic, std::make_shared<const Pack>(builtInPack("classic")), 0, seed}, Purpose::Play,
                  "classic"),
          bot(Skill::Expert, seed)
    {
        goOn(seconds);
    }

    void goOn(double seconds)
    {
        for (int tick = 0; tick < ticksIn(seconds); ++tick)
            session.step(bot.play(session.game()));
    }

    Session session;
    Autopilot bot;
};

/// One running copy's storage.
struct Copy {
    BackgroundWriter writer;
    QSignalSpy notices{&writer, &BackgroundWriter::notice};
    ScoreKeeper keeper{writer};
    SaveKeeper saves{writer, keeper};

    QList<ScoreEntry> scores() const { return keeper.records().entries({"classic", "classic"}); }
    std::optional<QString> latestSave() const
    {
        const std::optional<StoredGame> save = saves.latestSave();
        return save ? std::optional(save->path) : std::nullopt;
    }
};
