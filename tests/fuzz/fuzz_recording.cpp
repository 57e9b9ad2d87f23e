#include "core/record/squeeze.h"
#include "core/record/tags.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/file_pieces.h"

namespace {

QCborValue mutatedValue(const QCborValue &value, Random &random)
{
    if (value.isByteArray())
        return squeeze(mutated(expand(value.toByteArray(), maxRecordingBytes)));
    QCborMap map = value.toMap();
    if (map.isEmpty() || random.chance(0.2)) {
        QCborParserError parsed; // Qt cannot write what it has only half read.
        const QCborValue changed = QCborValue::fromCbor(mutated(value.toCbor()), &parsed);
        return parsed.error == QCborError::NoError ? changed : value;
    }
    const QCborValue key = map.keys()[random.below(int(map.size()))];
    map.insert(key, mutatedValue(map.value(key), random));
    return map;
}

} // namespace

/// Mutates inside the compression and mends the checksums; otherwise every input would stop at the door.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
try {
    Random random{seed};
    QList<Piece> pieces = piecesOf(bytesOf(data, size));
    if (pieces.isEmpty() || random.chance(0.1))
        return LLVMFuzzerMutate(data, size, maxSize);
    const int index = random.below(int(pieces.size()));
    if (random.chance(0.05))
        pieces.insert(random.below(int(pieces.size())), Piece(pieces[index]));
    else
        pieces[index].contents = mutatedValue(pieces[index].contents, random);
    return handBack(fileOf(pieces), data, maxSize);
} catch (const Unreadable &) {
    return LLVMFuzzerMutate(data, size, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    exerciseRecording(bytesOf(data, size));
    return 0;
}
