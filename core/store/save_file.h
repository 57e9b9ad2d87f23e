#pragma once

#include "core/file/file_claim.h"
#include "core/record/recording_file.h"

/// The file of one unfinished game, which grows by what is new. While this lives no other running copy writes it.
class SaveFile
{
public:
    /// One that does not exist yet. It is rewritten with fewer snapshots rather than grow past `limit`.
    explicit SaveFile(QString path, qint64 limit = maxRecordingBytes) : m_path(std::move(path)), m_limit(limit) {}
    /// One that was just read.
    SaveFile(FileClaim claim, const RecordingFile &contents);

    const QString &path() const { return m_path; }
    const QString &levelsFile() const { return m_levelsFile; }

    /// Brings the file up to the recording's last chapter.
    Status write(const Recording &recording, Filing filing);
    void remove();

private:
    Status writeWhole(const Recording &recording, Filing filing);

    QString m_path;
    qint64 m_limit = maxRecordingBytes;
    std::optional<FileClaim> m_claim;
    QString m_levelsFile;
    QList<Chapter> m_written;
    qint64 m_size = 0;     ///< 0 until there is a file to append to.
    int m_joinedUntil = 0; ///< Before this tick, the file may have other chapters than the recording.
};
