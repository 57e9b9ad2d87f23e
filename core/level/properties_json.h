#pragma once

#include "core/level/properties.h"

#include <QJsonObject>

// The readers take each key that they know out of `json`. They throw Failure, which names the key and what it may be.

void takeProperties(QJsonObject &json, Object &object);
void takeProperties(QJsonObject &json, LevelSettings &settings);

/// Values that are as by default are left out.
void putProperties(QJsonObject &json, const Object &object);
void putProperties(QJsonObject &json, const LevelSettings &settings);

/// The index of the option that the value names, in either case.
int optionIn(const QJsonValue &value, const char *key, const QList<Option> &options);
