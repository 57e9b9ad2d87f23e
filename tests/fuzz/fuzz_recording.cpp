#include "core/play/recording_file.h"
#include "core/play/squeeze.h"
#include "tests/fuzz/fuzzing.h"

/// Mutates inside the compression and mends the checksum; otherwise every input would stop at the door.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random{seed};
    const QByteArray bytes = bytesOf(data, size);
    if (Result<RecordingContents> contents = contentsFromBytes(bytes); contents && random.chance(0.8)) {
        const int index = random.below(int(contents->chapters.size()) + 1) - 1;
        QByteArray &part = index < 0 ? contents->levels : contents->chapters[index].packed;
        try {
            part = squeeze(mutated(expand(part, maxRecordingBytes)));
        } catch (const Failure &) {
            part = mutated(part);
        }
        return handBack(contentsToBytes(*contents), data, maxSize);
    }
    const QByteArray body = mutated(bytes.left(bytes.size() - recordingChecksumSize));
    return handBack(body + recordingChecksum(body), data, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (const Result<Recording> recording = recordingFromBytes(bytesOf(data, size))) {
        const Result<Game> verified = verifyRecording(*recording);
        demand(!verified || verified->tick == recording->length(), "a verified game is played to its end");
        playOn(recording->stateAt(recording->length() / 2), false);
        playOn(recording->stateAt(recording->length()), false);
    }
    return 0;
}
