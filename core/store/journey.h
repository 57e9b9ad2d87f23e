#pragma once

#include "core/store/records.h"

/// One level of a built-in pack, played by itself with balls of its own. It enters no score table.
struct LevelTry {
    QString pack;
    int level = 0;

    bool operator==(const LevelTry &) const = default;

    /// The inverse of key().
    static std::optional<LevelTry> ofKey(const QString &packKey);
    QString key() const;
    /// A pack of that one level, named after its place.
    Pack asPack() const;
    bool isOfCampaign() const { return pack == u"campaign"; }
};

/// How far the player has come in the campaign, and what that has opened.
class Journey
{
public:
    static constexpr int worlds = 8;
    static constexpr int worldSize = 10; ///< The last is the boss.
    static constexpr int length = worlds * worldSize;
    /// What each bonus round asks for.
    static constexpr std::array gemsNeeded{3, 8, 15, 24, 35, 48};

    explicit Journey(const Records &records);

    /// Whether the levels of this pack have to be opened.
    static bool governs(const QString &packKey);
    static bool isBoss(int level) { return level % worldSize == worldSize - 1; }
    /// "2-3"
    static QString placeOf(int level);
    static int gemsIn(const Level &level);

    const Progress &progress() const { return m_progress; }
    bool isWorldOpen(int world) const { return world < m_openWorlds; }
    bool isComplete() const { return m_progress.levels.last().cleared(); }
    /// Why a level of a pack cannot be played yet; empty if it can.
    QString lockOf(const QString &packKey, int level) const;
    /// The first level after this one that is open and not cleared, going round; or else simply the next.
    int nextAfter(int level) const;
    /// Where the player is.
    int current() const;

private:
    QString campaignLock(int level) const;

    Progress m_progress;
    int m_openWorlds = 1;
};
