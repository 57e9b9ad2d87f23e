#include "core/store/save_file.h"

#include "core/file/safe_file.h"
#include "core/record/pieces.h"

#include <QDir>

namespace {

/// Larger levels get a file of their own, which every save of them shares.
constexpr qsizetype largestOwnLevels = 128 << 10;

} // namespace

SaveFile::SaveFile(FileClaim claim, const RecordingFile &contents)
    : m_path(claim.path()), m_claim(std::move(claim)), m_levelsFile(contents.filing.levelsFile),
      m_written(contents.recording.chapters()), m_size(contents.soundSize)
{
}

Status SaveFile::write(const Recording &recording, Filing filing)
{
    const QList<Chapter> &chapters = recording.chapters();
    // Each snapshot holds a digest of all inputs before it, so one equal chapter vouches for the earlier ones.
    qsizetype kept = std::min(m_written.size(), chapters.size());
    while (kept > 0 && m_written.at(kept - 1) != chapters[kept - 1])
        --kept;
    const QFileInfo file(m_path);
    const bool intact =
        m_size > 0 && file.size() >= m_size && (m_levelsFile.isEmpty() || file.dir().exists(m_levelsFile));
    if (!intact || kept == 0 || chapters[kept - 1].endTick() < m_joinedUntil)
        return writeWhole(recording, filing);

    filing.levelsFile = m_levelsFile;
    const Result<QByteArray> addition = recordingAddition(recording, kept, filing);
    if (!addition || m_size + addition->size() > m_limit)
        return writeWhole(recording, filing);
    Status status = appendToFile(m_path, m_size, *addition);
    if (status) {
        m_size += addition->size();
        m_written = chapters;
    }
    return status;
}

Status SaveFile::writeWhole(const Recording &recording, Filing filing)
{
    const auto put = [](const QString &path, const Result<QByteArray> &bytes) {
        return bytes ? writeFile(path, *bytes) : fileFailure(path, bytes.error());
    };
    if (Status folder = makeFolderFor(m_path); !folder)
        return folder;
    if (!m_claim)
        m_claim.emplace(m_path);
    const QByteArray levels = packLevels(*recording.setup().pack);
    if (levels.size() > largestOwnLevels) {
        filing.levelsFile = checksumOf(levels).toHex() + ".levels";
        const QString path = QFileInfo(m_path).dir().filePath(filing.levelsFile);
        if (Status shared = QFileInfo::exists(path) ? Status() : put(path, levelsFileBytes(levels)); !shared)
            return shared;
    }
    const Result<QByteArray> bytes = recordingToBytes(recording, filing, levels, m_limit / 2);
    Status status = put(m_path, bytes);
    if (status) {
        m_levelsFile = filing.levelsFile;
        m_size = bytes->size();
        m_written = recording.chapters();
        m_joinedUntil = m_written.constLast().firstTick; // The last chapter is never joined.
    }
    return status;
}

void SaveFile::remove()
{
    QFile::remove(m_path);
    m_claim.reset();
}
