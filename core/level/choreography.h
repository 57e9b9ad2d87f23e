#pragma once

#include "core/level/pose.h"
#include "core/level/track.h"

/// A time in a level.
struct Moment {
    std::array<double, maxPhases> secondsInPhase{};
    double secondsDescended = 0;
};

/// Where a level's objects are, as a function of the time alone.
class Choreography
{
public:
    /// What is worked out once for each object.
    struct Role {
        Track track;
        Box extent;
        double reach = 0;      ///< Of its farthest corner from its middle.
        int carrier = -1;      ///< The object that it rides on.
        bool inCircle = false; ///< It would ride on itself, and so rides on nothing.
        double descends = 0;   ///< With its carriers.
        double topSpeed = 0;   ///< No point of it moves faster.
        Pose rest;
    };

    explicit Choreography(const QList<Object> &objects = {});

    const QList<Object> &objects() const { return m_objects; }
    const Role &operator[](std::size_t object) const { return m_roles[object]; }
    bool moves() const;

    /// Whatever would dip into the paddle's lane is held above it, unless it gets there by descending.
    void place(const Moment &moment, std::vector<Pose> &poses) const;

private:
    void findCarriers();
    void measureSpeeds();
    Pose ownPose(int object, const Moment &moment) const;

    QList<Object> m_objects;
    std::vector<Role> m_roles;
    std::vector<int> m_order; ///< Carriers come before their riders.
};
