#include "core/level/lbreakout_set.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (const Result<PackFile> file = readLBreakoutSet(QString::fromUtf8(bytesOf(data, size)), "Set"))
        exercise(file->pack);
    return 0;
}
