#include "editor/files/document_file.h"

#include "core/file/safe_file.h"
#include "core/level/pack_file.h"
#include "core/text.h"
#include "editor/files/file_choice.h"
#include "editor/widgets/messages.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace editor {
namespace {

/// Empty if there is no such file.
QByteArray fingerprintOf(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return {};
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1).toHex() : "unreadable";
}

} // namespace

QString documentTitle(const Origin &origin, const Pack &pack)
{
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).fileName();
    return pack.name.isEmpty() ? Text::tr("Untitled") : pack.name.simplified();
}

DocumentFile::DocumentFile(Document &document, QWidget *window)
    : m_document(document), m_window(window), m_savedPack(document.pack())
{
    // Another program's save is often several operations; look when they are over.
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &DocumentFile::lookAtFile);
}

bool DocumentFile::open(const QString &path)
{
    const QByteArray fingerprint = fingerprintOf(path);
    const Result<PackFile> file = loadPack(path);
    if (!file) {
        showError(m_window, file.error());
        return false;
    }
    if (m_document.isModified()) // The answer may be to save this very file, so read it again.
        return settleUnsavedWork() && open(path);

    const Origin origin{QFileInfo(path).absoluteFilePath(), fingerprint, file->source == PackSource::Json};
    QStringList notes = file->warnings;
    if (file->source == PackSource::LBreakout)
        notes.prepend(tr("This is an LBreakout set. Saving makes a JSON copy and leaves the set as it is."));
    m_savedPack = file->pack;
    m_document.reset(file->pack, origin.path == m_origin.path ? m_document.shownIndex() : 0);
    setOrigin(origin, notes);
    rememberRecentFile(origin.path);
    return true;
}

bool DocumentFile::openUntitled(const Pack &pack)
{
    if (!settleUnsavedWork())
        return false;
    m_savedPack = pack;
    m_document.reset(pack);
    setOrigin({});
    return true;
}

bool DocumentFile::restore(const Draft &draft)
{
    if (!settleUnsavedWork())
        return false;
    const Result<PackFile> saved = draft.origin.path.isEmpty() ? Failure{} : loadPack(draft.origin.path);
    m_savedPack = saved ? saved->pack : Pack();
    m_document.reset(draft.pack, draft.shownLevel, draft.waitingText);
    m_document.history().resetClean();
    setOrigin(draft.origin);
    lookAtFile();
    return true;
}

bool DocumentFile::save()
{
    if (!m_origin.isJson)
        return saveAs();
    if (const QByteArray found = fingerprintOf(m_origin.path); found.isEmpty() || found == m_origin.fingerprint)
        return saveTo(m_origin.path);
    const auto answer =
        ask(m_window, tr("\"%1\" was changed by another program. Saving over it loses those changes.").arg(title()),
            {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Yes, tr("&Overwrite")}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Yes ? saveTo(m_origin.path) : answer == QMessageBox::Save && saveAs();
}

bool DocumentFile::saveAs()
{
    const QString name = m_origin.path.isEmpty() ? title() : QFileInfo(m_origin.path).completeBaseName();
    const QString path = m_origin.isJson ? choosePackToSave(m_window, m_origin.path)
                                         : choosePackToSave(m_window, suggestedPath(name, "json"));
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFile::settleWaitingText(bool mayKeep)
{
    const QList<WaitingText> waiting = m_document.waitingText();
    if (waiting.isEmpty())
        return true;
    QStringList maps;
    for (const WaitingText &text : waiting.mid(0, 10))
        maps
            << (text.layer == Layer::Bricks ? tr("Level %1, brick map") : tr("Level %1, drop map")).arg(text.level + 1);
    QList<Choice> choices{{QMessageBox::Cancel}, {QMessageBox::Discard, tr("Discard the Text")}};
    if (mayKeep)
        choices.prepend({QMessageBox::Save, tr("Save the Rest")});
    const auto answer = ask(
        m_window, tr("Typed text holds a mistake, so it is not part of the pack:\n\n%1").arg(maps.join('\n')), choices);
    if (answer == QMessageBox::Discard)
        m_document.discardText(waiting);
    else if (answer == QMessageBox::Cancel)
        Q_EMIT mendingWanted(waiting.first());
    return answer != QMessageBox::Cancel;
}

bool DocumentFile::settleUnsavedWork()
{
    if (!settleWaitingText(false))
        return false;
    if (!m_document.isModified())
        return true;
    if (m_document.pack() == m_savedPack && m_document.history().cleanIndex() >= 0) { // Only text was typed.
        m_document.history().setClean();
        return true;
    }
    const auto answer = ask(m_window, tr("\"%1\" has unsaved changes. Save them?").arg(title()),
                            {{QMessageBox::Save}, {QMessageBox::Discard}, {QMessageBox::Cancel}});
    if (answer != QMessageBox::Discard)
        return answer == QMessageBox::Save && save();
    m_document.reset(m_savedPack, m_document.shownIndex());
    return true;
}

bool DocumentFile::saveTo(const QString &path)
{
    if (!settleWaitingText(true))
        return false;
    if (const Status saved = savePack(path, m_document.pack()); !saved) {
        showError(m_window, saved.error());
        return false;
    }
    m_savedPack = m_document.pack();
    m_document.history().setClean();
    setOrigin({path, fingerprintOf(path), true});
    rememberRecentFile(path);
    return true;
}

void DocumentFile::setOrigin(const Origin &origin, const QStringList &notes)
{
    m_origin = origin;
    m_lastSeen = origin.fingerprint;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A file that is replaced drops out of the watch; its folder does not.
    if (!origin.path.isEmpty())
        m_watcher.addPaths({origin.path, QFileInfo(origin.path).path()});
    Q_EMIT originChanged(notes);
}

void DocumentFile::lookAtFile()
{
    const QByteArray found = fingerprintOf(m_origin.path);
    if (!found.isEmpty())
        m_watcher.addPath(m_origin.path);
    if (std::exchange(m_lastSeen, found) == found)
        return;
    if (found.isEmpty()) {
        m_document.history().resetClean(); // This is now the only copy.
        Q_EMIT removedOutside();
    } else {
        Q_EMIT changedOutside();
    }
}

} // namespace editor
