#pragma once

#include "core/sim/setup.h"

#include <QDate>
#include <QMap>

/// Games are compared only with others that agree in all of this.
struct TableKey {
    Mode mode = Mode::Campaign;
    QString pack;
    int grade = 0; ///< See gradeOf().
    int speedPercent = 100;

    bool operator==(const TableKey &) const = default;
};

struct ScoreEntry {
    QString name;
    qint64 score = 0;
    int conceded = 0; ///< In a duel. Entries rank by score less this.
    int level = 1;
    QDate date;
    quint64 game = 0; ///< Names its replay.
    int player = 0;

    bool operator==(const ScoreEntry &) const = default;
};

struct ScoreTable {
    static constexpr int length = 10;

    TableKey key;
    QString packName;
    QList<ScoreEntry> entries; ///< Best first.

    bool operator==(const ScoreTable &) const = default;
};

struct DuelTally {
    int wins = 0;
    int losses = 0;

    bool operator==(const DuelTally &) const = default;
};

/// All that the player has achieved.
struct Records {
    static constexpr int format = 1;

    QList<ScoreTable> tables;
    QMap<QString, int> levelsCleared; ///< By pack key: the furthest level cleared, counted from 1.
    std::array<DuelTally, 3> duels;   ///< By Opponent.
    QList<quint64> finished;          ///< The latest games that were counted.

    bool operator==(const Records &) const = default;

    QList<ScoreEntry> entries(const TableKey &key) const;
    /// Over every table of a pack.
    qint64 bestScore(const QString &packKey) const;
    bool mentions(quint64 game) const;

    /// False if the game was counted before: a crash just after its end lets a game end twice.
    bool noteFinished(quint64 game);
    /// Keeps the entry if it is among the best. Of equal scores the older ranks higher.
    void enter(const TableKey &key, const QString &packName, const ScoreEntry &entry);
    void rename(quint64 game, int player, const QString &name);

    QJsonObject toJson() const;
    /// Nothing if a value is missing, of the wrong type or impossible.
    static std::optional<Records> fromJson(const QJsonObject &object);
};

/// A game's id as it stands in files and their names.
QString idText(quint64 game);
