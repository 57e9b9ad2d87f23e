#pragma once

#include <cstdint>

/// SplitMix64 with its own range mapping: the standard distributions differ between libraries.
struct Random {
    std::uint64_t state = 0;

    bool operator==(const Random &) const = default;

    /// A stream that is independent of every other `key` and `seed`.
    static Random stream(std::uint64_t seed, std::uint64_t key) { return {Random{Random{seed}.next() ^ key}.next()}; }

    std::uint64_t next()
    {
        std::uint64_t z = state += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31);
    }

    /// From 0 to count - 1.
    int below(int count) { return int(((next() >> 32) * std::uint64_t(count)) >> 32); }
    double between(double low, double high) { return low + (high - low) * (double(next() >> 11) * 0x1p-53); }
    bool chance(double probability) { return between(0, 1) < probability; }
    double sign() { return chance(0.5) ? -1 : 1; }

    /// A bell curve around 0 with a standard deviation of 1.
    double bell()
    {
        double sum = 0; // A loop, since compilers order the operands of `+` as they like.
        for (int i = 0; i < 3; ++i)
            sum += between(-1, 1);
        return sum;
    }
};
