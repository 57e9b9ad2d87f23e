#pragma once

#include "core/bot/autopilot.h"

#include <QDialog>

#include <memory>

class QJsonArray;
class QMimeData;

/// The level editor. It knows nothing of the game's window: it asks for play by signals.
/// hide() and show() keep everything in place and ask nothing; close() asks about unsaved work.
class EditorDialog : public QDialog
{
    Q_OBJECT

public:
    explicit EditorDialog(QWidget *parent = nullptr);
    ~EditorDialog() override;

    /// Whether an editor that is no longer running left unsaved work. It is offered when the dialog is first shown.
    static bool hasCrashDraft();

    /// Opens a file after asking about unsaved work. A refused file is reported and changes nothing.
    /// A picture becomes a level of the pack that is open.
    bool openFile(const QString &path);
    /// Starts an untitled document from `pack`, after asking about unsaved work.
    bool openPack(const Pack &pack);
    bool importPicture(const QString &path);
    bool adoptPicture(const QImage &picture, const QString &name);
    /// Offers to make a level of the picture, or picture file, in `data`. False if there is none.
    bool takePicture(const QMimeData &data);
    void showLevel(int index);
    /// In the bar above the canvas.
    void showNotes(const QStringList &notes);
    /// For when there may be no time to ask: brings the draft up to date.
    void keepDraft();
    /// Asks Save / Discard / Cancel if there is unsaved work. False means: stay open.
    bool mayClose();

    /// With any unsaved edits.
    const Pack &pack() const;
    int shownLevel() const;
    /// Empty while untitled.
    QString path() const;

    void reject() override;

Q_SIGNALS:
    void testPlayRequested(const Level &level);
    /// Play the whole pack for real, from this level.
    void playRequested(const Pack &pack, int level);
    /// Show the playtest game of this seed.
    void watchRequested(const Level &level, quint64 seed, Skill skill);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Parts;

    void buildWorkspace(const QJsonArray &dividers);
    void addMenus();
    void connectNotices();
    void showTitle();

    std::unique_ptr<Parts> m_parts;
    bool m_wasShown = false;
};
