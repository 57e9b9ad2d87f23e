#pragma once

#include "core/result.h"

#include <QJsonDocument>

/// Room for the largest pack with both maps as arrays of rows.
constexpr int maxJsonValues = 700'000;
constexpr int maxJsonContainers = 50'000;

/// JSON that a person may have written, as UTF-8 with no byte-order mark. A refusal names the line and the cause.
/// A key that stands twice in one object is refused, since one of its values would be lost.
Result<QJsonDocument> parseJson(const QByteArray &json);
