#pragma once

#include "core/store/records.h"

constexpr int recordsFormat = 2;

QJsonObject recordsToJson(const Records &records);
/// Of any format up to this one. Nothing if a value is missing, of the wrong type or impossible.
std::optional<Records> recordsFromJson(const QJsonObject &object);
