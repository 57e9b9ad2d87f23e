#pragma once

#include "core/record/recording.h"

#include <QCborMap>
#include <QDateTime>

/// What a file says of its game beyond the play.
struct Filing {
    qint64 serial = 0; ///< Higher than that of every file in its folder before it. Clocks can be set back.
    QDateTime written;
    bool ended = false; ///< The game was over or given up, so it is never continued.
    QStringList names;  ///< Of its players, once it has ended.
    QString levelsFile; ///< The file beside this one that holds the levels, if this one does not.

    bool operator==(const Filing &) const = default;
};

/// All that a list or a score table needs to know of a game.
struct GameSummary {
    struct Standing {
        qint64 score = 0;
        int level = 0;
        bool won = false;

        bool operator==(const Standing &) const = default;
    };

    GameLabel label;
    Mode mode = Mode::Campaign;
    QString packName;
    int grade = 0; ///< See ModeKind::gradeOf.
    int era = 1;
    int tick = 0;
    int turn = 0;
    QList<Standing> players;
    Filing filing;
    bool together = false; ///< Played with a partner.

    bool operator==(const GameSummary &) const = default;

    static GameSummary of(const GameLabel &label, const Game &game, const Filing &filing = {});
    /// As at the end of its last chapter.
    static GameSummary of(const Recording &recording, const Filing &filing = {});

    QCborMap toTags() const;
    /// Throws Unreadable.
    static GameSummary fromTags(const QCborValue &tags);
};
