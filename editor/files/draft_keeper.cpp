#include "editor/files/draft_keeper.h"

#include "editor/widgets/messages.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QtConcurrentRun>

namespace editor {
namespace {

constexpr std::chrono::milliseconds writeDelay(500);

} // namespace

DraftKeeper::DraftKeeper(Document &document, DocumentFile &file) : m_document(document), m_file(file)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelay);
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::startWriting);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &DraftKeeper::reportOutcome);
    connect(&document, &Document::changed, this, &DraftKeeper::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DraftKeeper::follow);
}

DraftKeeper::~DraftKeeper()
{
    flush();
}

void DraftKeeper::flush()
{
    m_writing.waitForFinished();
    if (m_delay.isActive())
        startWriting();
    m_writing.waitForFinished();
}

void DraftKeeper::follow()
{
    if (m_document.isModified()) {
        if (!m_delay.isActive()) // Steady work must not put the write off.
            m_delay.start();
        return;
    }
    m_delay.stop();
    m_failing = false; // The next work that cannot be kept gets its own warning.
    m_writing.waitForFinished();
    if (m_draft)
        m_draft->remove();
    m_draft.reset();
}

void DraftKeeper::startWriting()
{
    if (m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_draft)
        m_draft = DraftFile::fresh();
    m_writing.setFuture(QtConcurrent::run(
        [this, draft = Draft{m_document.pack(), m_document.shownIndex(), m_file.origin(), m_document.waitingText()}] {
            return m_draft->write(draft).error();
        }));
}

void DraftKeeper::reportOutcome()
{
    const QString error = m_writing.result();
    if (!std::exchange(m_failing, !error.isEmpty()) && m_failing)
        Q_EMIT failed(tr("Unsaved work would not survive a crash. %1").arg(error));
}

void DraftKeeper::offerAbandonedDrafts(QWidget *window)
{
    while (std::optional<DraftFile> left = DraftFile::abandoned()) {
        const Result<Draft> draft = left->read();
        if (!draft) {
            const QString aside = left->path() + ".json";
            const bool moved = QFile::rename(left->path(), aside);
            showError(window, tr("Unsaved work was found but cannot be restored: %1\n\nIt is kept as %2")
                                  .arg(draft.error(), QDir::toNativeSeparators(moved ? aside : left->path())));
            if (moved)
                continue;
            return;
        }
        const auto answer =
            ask(window,
                tr("Brickbat ended with unsaved work on \"%1\" (%2). Restore it?")
                    .arg(documentTitle(draft->origin, draft->pack),
                         QLocale().toString(QFileInfo(left->path()).lastModified(), QLocale::ShortFormat)),
                {{QMessageBox::Yes, tr("&Restore")},
                 {QMessageBox::Discard, tr("&Discard")},
                 {QMessageBox::Cancel, tr("Ask &Later")}});
        if (answer == QMessageBox::Discard && left->remove())
            continue;
        if (answer == QMessageBox::Yes && m_file.restore(*draft))
            m_draft = std::move(left);
        return;
    }
}

} // namespace editor
