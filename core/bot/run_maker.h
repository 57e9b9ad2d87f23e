#pragma once

#include "core/sim/perk_kinds.h"
#include "core/sim/setup.h"

#include <QDate>

constexpr int hardestTier = 10;

/// Which run to play.
struct RunChoice {
    int tier = 0;
    QDate day; ///< If it is the day's run, which has its own seed, every perk and a twist.

    /// For score tables.
    QString key() const;
    static RunChoice ofKey(const QString &packKey);
};

/// The same arguments give the same run in every build. With no `isOpen`, every perk is.
Setup runSetup(const RunChoice &choice, std::uint64_t seed, Difficulty difficulty = Difficulty::Normal,
               const std::function<bool(const PerkKind &)> &isOpen = {});

/// What a tier adds to those below it.
QString tierText(int tier);
