#include "core/record/bytes.h"
#include "core/record/format_one.h"
#include "core/record/pieces.h"
#include "core/record/squeeze.h"
#include "tests/fuzz/fuzzing.h"

/// Mutates one chapter inside its compression, or else anything, and mends the checksum.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random{seed};
    QByteArray body = bytesOf(data, size).left(qsizetype(size) - checksumSize);
    try {
        require(random.chance(0.8));
        ByteReader reader(body);
        reader.take(recordingHeader().size() + 12);
        reader.block();
        reader.take(5);
        reader.block();
        QByteArrayView chapter;
        for (int skip = random.below(reader.number<qint32>() & 0xff); skip >= 0; --skip)
            chapter = reader.block();
        body.replace(chapter.data() - body.constData() - 4, chapter.size() + 4,
                     blockOf(squeeze(mutated(expand(chapter, maxRecordingBytes)))));
    } catch (const Unreadable &) {
        body = mutated(body);
    }
    return handBack(body + checksumOf(body), data, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
try {
    exerciseRecording(bytesOf(data, size));
    summaryOfFormatOne(bytesOf(data, size));
    return 0;
} catch (const Unreadable &) {
    return 0;
}
