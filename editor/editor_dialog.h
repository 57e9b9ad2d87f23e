#pragma once

#include "core/level/level.h"

#include <QDialog>

/// The level editor. It knows nothing of the game's window: it asks for play by signals.
class EditorDialog : public QDialog
{
    Q_OBJECT

public:
    explicit EditorDialog(QWidget *parent = nullptr);

    /// Opens a file after asking about unsaved work. A refused file is reported and changes nothing.
    bool openFile(const QString &path);
    /// Starts an untitled document from `pack`, after asking about unsaved work.
    bool openPack(const Pack &pack);
    void showLevel(int index);
    /// Asks Save / Discard / Cancel if there is unsaved work. False means: stay open.
    bool mayClose();

Q_SIGNALS:
    void testPlayRequested(const Level &level);
    /// Play the whole pack for real, from this level.
    void playRequested(const Pack &pack, int level);
};
