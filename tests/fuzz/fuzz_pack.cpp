#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (const Result<PackFile> file = readPack(bytesOf(data, size)))
        exercise(file->pack);
    return 0;
}
