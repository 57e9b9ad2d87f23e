#pragma once

#include "core/record/summary.h"

// Recordings of format 1, whose fields have places and no names, and whose rules are those of release 1.0.
// `bytes` is the whole file. Both functions throw Unreadable.

Recording migrateFormatOne(QByteArrayView bytes);
/// Reads only the start and the end, and so may miss damage.
GameSummary summaryOfFormatOne(QByteArrayView bytes);

/// The ids of the levels that the campaign had in release 1.0, in order.
QStringList formatOneCampaign();
