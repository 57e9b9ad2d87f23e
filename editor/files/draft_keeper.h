#pragma once

#include "editor/files/document_file.h"

#include <QFutureWatcher>
#include <QTimer>

namespace editor {

/// Keeps a draft on disk for as long as there is unsaved work, and offers the drafts that a crash left.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(Document &document, DocumentFile &file);
    /// Work that is still unsaved stays behind as a draft.
    ~DraftKeeper() override;

    /// Brings the draft up to date, and waits for that.
    void flush();
    void offerAbandonedDrafts(QWidget *window);

Q_SIGNALS:
    /// Once, until a write succeeds again.
    void failed(const QString &message);

private:
    void follow();
    void startWriting();
    void reportOutcome();

    Document &m_document;
    DocumentFile &m_file;
    std::optional<DraftFile> m_draft; ///< The writing thread's, while that runs.
    QTimer m_delay;
    QFutureWatcher<QString> m_writing;
    bool m_failing = false;
};

} // namespace editor
