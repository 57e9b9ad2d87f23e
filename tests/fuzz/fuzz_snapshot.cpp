#include "tests/fuzz/fuzzing.h"

/// Now and then it starts afresh from a real game, so it needs no seed files.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    Random random{seed};
    if (!random.chance(0.001))
        return LLVMFuzzerMutate(data, size, maxSize);
    const Mode mode = everyMode[random.below(everyMode.size())];
    return handBack(snapshotOf(sampleGame(mode, seed, random.below(ticksIn(30)))), data, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    for (const Mode mode : everyMode) {
        if (const auto game = restoreSnapshot(bytesOf(data, size), Game(sampleSetup(mode, 0))))
            playOn(*game, false);
    }
    return 0;
}
