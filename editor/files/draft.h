#pragma once

#include "editor/model/typed_map.h"

#include <QLockFile>

#include <memory>

namespace editor {

/// Where a document came from.
struct Origin {
    QString path;           ///< Empty for an untitled document.
    QByteArray fingerprint; ///< Of the file when it was last read or written.
    bool isJson = false;    ///< Any other file is never written over.
};

/// Unsaved work. Its file is an ordinary pack with one more key, "draft", which has a version of its own.
struct Draft {
    Pack pack;
    int shownLevel = 0;
    Origin origin;
    QList<WaitingText> waitingText;
};

constexpr int draftVersion = 2;

Status writeDraft(const QString &path, const Draft &draft);
Result<Draft> readDraft(const QString &path);

/// The right to one draft file. A running editor holds its own, so no other takes its work for that of a crash.
class DraftClaim
{
public:
    /// A name that no draft has.
    static DraftClaim fresh();
    /// The newest draft whose editor is gone.
    static std::optional<DraftClaim> abandoned();

    const QString &path() const { return m_path; }

private:
    explicit DraftClaim(const QString &path);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace editor
