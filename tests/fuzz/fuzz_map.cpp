#include "core/level/brick_map.h"
#include "tests/fuzz/fuzzing.h"

/// A brick map, and after a slash a drop map.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString text = QString::fromUtf8(bytesOf(data, size));
    for (const bool stagger : {false, true}) {
        auto level = parseBrickMap(text.section('/', 0, 0), stagger);
        if (level)
            level = withDropMap(*level, text.section('/', 1));
        if (level)
            exercise(Pack::of(*level));
        else
            demand(level.failure().offset >= 0 && level.failure().offset <= text.size(), "a mistake lies in the text");
    }
    return 0;
}
