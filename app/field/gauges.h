#pragma once

#include "app/game_host.h"

/// One figure of the HUD.
struct Gauge {
    enum class Side { Left, Right };

    bool operator==(const Gauge &) const = default;

    struct Badge {
        Perk perk;
        int stacks = 1;
        bool lit = false;

        bool operator==(const Badge &) const = default;
    };

    Side side = Side::Left;
    QString label;
    QString value;
    QRgb colour = ink::text;
    double size = 15; ///< Of the value, in field units.
    QString note;
    std::optional<double> bar; ///< How full, from 0 to 1.
    int notches = 1;
    int balls = 0;
    std::optional<Medals> medals; ///< Those that were won before.
    Medals missed;                ///< Those that this try can no longer win.
    Drop effect = Drop::None;
    QList<Badge> perks;
    double stripWidth = 0; ///< Its share of the strip; 0 if it has no place there.
};

/// Reads the gauges off the host's game.
class GaugeReader
{
public:
    explicit GaugeReader(GameHost &host) : m_host(host) {}

    /// Call when the host has changed.
    void forget() { m_level = -1; }
    std::vector<Gauge> read();

private:
    void learnLevel();
    Gauge levelGauge() const;
    Gauge timeGauge() const;
    Gauge scoreGauge() const;
    void addSides(std::vector<Gauge> &gauges) const;

    GameHost &m_host;
    // What stays the same for a level, and is too slow to find for each frame.
    int m_level = -1;
    std::optional<int> m_par;
    LevelRecord m_record;
    QList<ScoreEntry> m_table;
    QStringList m_names;
};
