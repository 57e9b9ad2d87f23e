#pragma once

#include "app/game_host.h"

class EditorDialog;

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
    /// A level file, a replay, or a picture for the editor.
    static Result<Launch> ofFile(const QString &path);

    /// Starts the game, the replay, or else the start screen.
    void startOn(GameHost &host) const;
    /// Opens the file or the map, if there is one.
    void startOn(EditorDialog &editor) const;
};
