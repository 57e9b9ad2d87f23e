#pragma once

#include "editor/files/draft.h"
#include "editor/model/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace editor {

QString documentTitle(const Origin &origin, const Pack &pack);

/// Opens and saves the document, and asks before any work is dropped or written over.
/// Each function that gives false has told the user why, or was cancelled by them, and has changed nothing.
class DocumentFile : public QObject
{
    Q_OBJECT

public:
    DocumentFile(Document &document, QWidget *window);

    const Origin &origin() const { return m_origin; }
    QString title() const { return documentTitle(m_origin, m_document.pack()); }

    bool open(const QString &path);
    bool openUntitled(const Pack &pack);
    bool restore(const Draft &draft);
    bool save();
    bool saveAs();
    /// Asks Save / Discard / Cancel if there is unsaved work. Discard goes back to the pack as last opened or saved.
    bool settleUnsavedWork();

Q_SIGNALS:
    /// Another file was opened, or this one saved. The notes are what the user should know about it.
    void originChanged(const QStringList &notes);
    void changedOutside();
    void removedOutside();
    /// The designer would rather mend this text than lose it.
    void mendingWanted(const editor::WaitingText &text);

private:
    bool settleWaitingText(bool mayKeep);
    bool saveTo(const QString &path);
    void setOrigin(const Origin &origin, const QStringList &notes = {});
    void lookAtFile();

    Document &m_document;
    QWidget *m_window;
    Origin m_origin;
    Pack m_savedPack;
    QByteArray m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace editor
