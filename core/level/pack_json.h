#pragma once

#include "core/level/level.h"
#include "core/result.h"

constexpr int packFormat = 1;
/// Room for the largest pack with both maps as arrays of rows.
constexpr int maxJsonValues = 700'000;
constexpr int maxJsonContainers = 50'000;

/// A pack, or one level object. The text is UTF-8 with no byte-order mark.
Result<Pack> packFromJson(const QByteArray &json);

/// The same pack always gives the same bytes.
QByteArray packToJson(const Pack &pack);
