#pragma once

#include <QLockFile>

#include <memory>

/// One running copy's right to a file, for as long as this lives.
class FileClaim
{
public:
    explicit FileClaim(const QString &path) : m_path(path), m_lock(std::make_unique<QLockFile>(path + ".lock"))
    {
        m_lock->setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
        // One that names no process of this machine is never found stale. Removing it fails while its owner lives.
        if (!m_lock->tryLock() && m_lock->removeStaleLockFile())
            m_lock->tryLock();
    }

    const QString &path() const { return m_path; }
    /// False also where no lock can be made: nobody can write there.
    bool isHeldByAnother() const { return !m_lock->isLocked() && m_lock->error() == QLockFile::LockFailedError; }

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};
