#pragma once

#include "core/level/pack_file.h"

#include <QJsonObject>

/// The latest. A pack that uses nothing new is written as format 1.
constexpr int packFormat = 2;
bool needsFormat2(const Level &level);

/// A pack, one level object, or an array of levels or of rows. The text is UTF-8 with no byte-order mark.
Result<PackFile> packFromJson(const QByteArray &json);

QJsonObject packToObject(const Pack &pack);
/// The same pack always gives the same bytes.
QByteArray packToJson(const Pack &pack);
