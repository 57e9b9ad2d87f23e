#pragma once

#include "core/sim/setup.h"

#include <QCborMap>

/// All of a setup but its pack, with its rules in full.
QCborMap tagsOf(const Setup &setup);
/// Throws Unreadable. A rule that is missing is zero, which is off.
Setup setupFromTags(const QCborValue &tags, const std::shared_ptr<const Pack> &pack);
