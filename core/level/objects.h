#pragma once

#include "core/level/tile_map.h"

#include <QVariantMap>

constexpr int maxObjects = 256;
constexpr int maxPathPoints = 64;
constexpr int maxGroupCells = 16384; ///< In all the groups of a level.
constexpr int maxPhases = 4;
constexpr Box farthestPlaces{-2000, -2000, 2000, 2000};
constexpr double maxObjectSpeed = 3000; ///< Of any point of any object, in units/s.

/// In the order of the table in objects.cpp.
enum class Part : std::uint8_t { Group, Portal, Bumper, Switch, Plate, Wind, Well, Spawner, Core, Gem };

struct PartKind {
    Part id;
    const char *key;
    double size; ///< Across, by default.
    bool solid;  ///< Balls bounce off it, and it pushes them as it moves.
    const char *sourceName;
    const char *sourceDescription;

    QString name() const;
    QString description() const;
};

std::span<const PartKind> partKinds();
const PartKind &kindOf(Part part);

enum class Repeat : std::uint8_t { Loop, Back, Once };
/// In the order of the table in enemies.cpp. Recordings store these by number: add at the end only.
enum class Enemy : std::uint8_t { Drifter, Diver, Builder, Turret };

/// One part of a level. properties.cpp says which of these values each kind has, with their ranges and meanings.
/// Places are in field units, as the level stands before it starts. Angles are degrees, clockwise.
struct Object {
    bool operator==(const Object &) const = default;

    /// With the defaults of its kind.
    static Object of(Part part, Vec at = {});

    /// Where a group's cells lie around its middle.
    Layout layout() const;
    /// What it covers, around its middle and before it is turned.
    Box extent() const;
    bool isIn(int phase) const { return during.isEmpty() || during.contains(phase + 1); }
    /// "Portal", or "Group “door”"
    QString title() const;

    Part part = Part::Group;
    QString name;
    Vec at;
    double angle = 0;
    double size = 0;

    QList<Vec> path;
    Repeat repeat = Repeat::Loop;
    bool smooth = false;
    bool eased = false;
    std::optional<Vec> orbit;
    double swing = 0;
    double seconds = 6;
    double lead = 0;
    double spin = 0;
    double descends = 0;
    QString rides;

    QList<double> during;
    QList<double> pace;

    TileMap tiles;
    Vec cell{40, 20};
    Vec to;
    QString opens;
    double openSeconds = 0;
    Vec area{160, 80};
    double strength = 500;
    Enemy enemy = Enemy::Drifter;
    double every = 6;
    int most = 2;
    int count = 0;
    int health = 12;
    QList<double> phases;

    QVariantMap unknownKeys;
};
