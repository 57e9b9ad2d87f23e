#pragma once

#include "core/level/medals.h"
#include "core/record/summary.h"
#include "core/sim/perk_kinds.h"

#include <QDate>
#include <QJsonObject>
#include <QMap>

// Each `unknown` holds the keys that this release does not know, which are written back as they were.

/// The start of a pack key that has no score table; see LevelTry.
constexpr QLatin1String tryPrefix("try/");

/// Games are compared only with others that agree in all of this.
struct TableKey {
    QString mode; ///< A ModeKind::key, perhaps of a mode that this release does not have.
    QString pack;
    int grade = 0; ///< See ModeKind::gradeOf.
    int speedPercent = 100;
    int era = 1; ///< See Rules::era.
    bool together = false;

    bool operator==(const TableKey &) const = default;

    static TableKey of(const GameSummary &game);
    /// None if this release cannot show the table.
    std::optional<Mode> knownMode() const;
    /// False if its mode now scores in another way.
    bool isOfThisEra() const;
};

struct ScoreEntry {
    QString name;
    qint64 score = 0;
    int conceded = 0; ///< In a match. Entries rank by score less this.
    int level = 1;
    QDate date;
    quint64 game = 0; ///< Names its replay.
    int player = 0;
    QJsonObject unknown;

    bool operator==(const ScoreEntry &) const = default;
};

struct ScoreTable {
    static constexpr int length = 10;

    TableKey key;
    QString packName;
    QList<ScoreEntry> entries; ///< Best first.
    QJsonObject unknown;

    bool operator==(const ScoreTable &) const = default;
};

struct DuelTally {
    int wins = 0;
    int losses = 0;
    QJsonObject unknown;

    bool operator==(const DuelTally &) const = default;
};

struct LevelRecord {
    Medals medals;
    int gems = 0;
    qint64 score = 0; ///< The best, with its bonuses, of the latest era in which it was cleared.
    int era = 0;
    int ticks = 0;         ///< The shortest; 0 if none is known.
    bool firstEra = false; ///< It was cleared in era 1, although `era` has moved on.
    QJsonObject unknown;

    bool operator==(const LevelRecord &) const = default;

    /// For a player who has just cleared a level.
    static LevelRecord of(const Game &game, const Player &player, int parTicks);

    bool cleared() const { return medals[int(Medal::Cleared)]; }
    bool clearedInFirstEra() const { return cleared() && (firstEra || era <= 1); }
    /// Keeps the better of each.
    void improve(const LevelRecord &other);
};

/// What the player has done in runs.
struct RunRecord {
    int tier = 0;             ///< The hardest that is open.
    QMap<QString, int> deeds; ///< By a family's key, the most in one run.
    QDate lastDaily;
    int streak = 0; ///< Days in a row, up to that one.
    QJsonObject unknown;

    bool operator==(const RunRecord &) const = default;

    bool hasOpened(const PerkKind &kind) const;
    int streakOn(QDate today) const { return lastDaily >= today.addDays(-1) ? streak : 0; }
    void noteDeeds(const Build &build);
    void noteDaily(QDate day);
};

/// How far the player has got in one pack.
struct Progress {
    QList<LevelRecord> levels;

    /// The level after the furthest one cleared, which may be one past the last.
    int reached() const;
    int cleared() const;
    int medals() const;
    int gems() const;
};

/// All that the player has achieved.
struct Records {
    QList<ScoreTable> tables;
    QMap<QString, LevelRecord> levels; ///< By levelId().
    /// From format 1, by pack key: so many of its first levels were cleared. See adoptProgress().
    QMap<QString, int> firstLevelsCleared;
    QMap<QString, DuelTally> duels; ///< By the opponent's key.
    QList<quint64> finished;        ///< The latest games that were counted.
    RunRecord runs;
    QJsonObject unknown;

    bool operator==(const Records &) const = default;

    QList<ScoreEntry> entries(const TableKey &key) const;
    /// Over every table of a pack, in this era.
    qint64 bestScore(const QString &packKey) const;
    DuelTally tallyAgainst(Opponent opponent) const;
    Progress progress(const QString &packKey, const QStringList &levelIds) const;
    bool mentions(quint64 game) const;

    /// Enters the scores of a game that has ended, unless it was counted before.
    void count(const GameSummary &game);
    void rename(quint64 game, int player, const QString &name);
    /// Moves what format 1 knew of this pack to its levels' ids, which that format did not store.
    void adoptProgress(const QString &packKey, const QStringList &levelIds);
};

/// A game's id as it stands in files and their names.
QString idText(quint64 game);
