#pragma once

#include "core/text.h"

#include <array>
#include <bitset>

enum class Medal : std::uint8_t { Cleared, Flawless, UnderPar };
constexpr int medalCount = int(Medal::UnderPar) + 1;

/// By Medal.
using Medals = std::bitset<medalCount>;

struct MedalKind {
    const char *key; ///< In the file of records.
    const char *sourceName;
    const char *glyph;

    QString name() const { return Text::tr(sourceName); }
};

constexpr std::array<MedalKind, medalCount> medalKinds{{
    {"cleared", QT_TRANSLATE_NOOP("Text", "Cleared"), "143672"},
    {"flawless", QT_TRANSLATE_NOOP("Text", "No ball lost"), "f4804021131425171828448"},
    {"underPar", QT_TRANSLATE_NOOP("Text", "Under par"), "f5015353873436050"},
}};
