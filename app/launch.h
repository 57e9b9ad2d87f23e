#pragma once

#include "app/game_host.h"

/// What the command line asks the window to start with.
struct Launch {
    std::optional<GameChoice> game;
    std::optional<Recording> replay;
    QStringList warnings;
    bool edit = false;
    QString path;

    /// Both check the words and read the files, with no need for a display. They throw Exit.
    static Launch fromWords(const QStringList &words);
    static Launch ofReplay(const QStringList &words);
    /// A level file or a replay.
    static Result<Launch> ofFile(const QString &path);

    /// Starts the game, the replay, or else the start screen.
    void startOn(GameHost &host) const;
};
