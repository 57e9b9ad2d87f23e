#pragma once

#include "core/sim/perk.h"

#include <QList>
#include <QRgb>

struct PerkKind {
    const char *sourceName;
    bool starter; ///< It needs no deed.
    Perk perk;
};

/// By family; the fusions come last.
const QList<PerkKind> &perkKinds();

struct FamilyKind {
    const char *key;
    const char *sourceName;
    QRgb colour;
    /// The deed that opens the rest of the family: so many of this in one run.
    Trigger deed;
    int deedCount;
    const char *sourceDeed;
};

const FamilyKind &kindOf(Family family);
