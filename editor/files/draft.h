#pragma once

#include "core/file/file_claim.h"
#include "editor/model/typed_map.h"

namespace editor {

/// Where a document came from.
struct Origin {
    QString path;           ///< Empty for an untitled document.
    QByteArray fingerprint; ///< Of the file when it was last read or written.
    bool isJson = false;    ///< Any other file is never written over.
};

/// Unsaved work. Its file is an ordinary pack with one more key, "draft", which has a version of its own. For a large
/// pack, the changes since that was written are the lines of a second file.
struct Draft {
    Pack pack;
    int shownLevel = 0;
    Origin origin;
    QList<WaitingText> waitingText;
};

constexpr int draftVersion = 2;

/// The files of one draft. A running editor holds its own, so no other takes its work for that of a crash.
class DraftFile
{
public:
    /// Under a name that no draft has.
    static DraftFile fresh();
    /// The newest draft whose editor is gone.
    static std::optional<DraftFile> abandoned();
    explicit DraftFile(const QString &path) : m_claim(path) {}

    const QString &path() const { return m_claim.path(); }
    Result<Draft> read() const;
    Status write(const Draft &draft);
    bool remove();

private:
    QString changesPath() const { return path() + ".changes"; }

    FileClaim m_claim;
    Pack m_written;
    QByteArray m_digest; ///< Of the whole pack's file. Each change names the one that it follows.
    qint64 m_wholeSize = 0;
    qint64 m_changesSize = 0;
};

} // namespace editor
