#include "core/level/choreography.h"

#include <numbers>

namespace {

double paceIn(const Object &object, int phase)
{
    return object.pace.isEmpty() ? 1 : object.pace[std::min<qsizetype>(phase, object.pace.size() - 1)];
}

bool isRound(Part part)
{
    return part != Part::Group && part != Part::Plate && part != Part::Wind;
}

} // namespace

Choreography::Choreography(const QList<Object> &objects) : m_objects(objects)
{
    for (const Object &object : objects) {
        const Box extent = object.extent();
        const double reach = isRound(object.part)
                                 ? object.size / 2
                                 : length({std::max(-extent.left, extent.right), std::max(-extent.top, extent.bottom)});
        m_roles.push_back({.track = Track(object),
                           .extent = extent,
                           .reach = reach,
                           .descends = object.descends,
                           .rest = {object.at, object.angle}});
    }
    findCarriers();
    measureSpeeds();
}

void Choreography::findCarriers()
{
    const int count = int(m_objects.size());
    for (int i = 0; i < count; ++i) {
        const QString &rides = m_objects.at(i).rides;
        for (int other = 0; other < count && !rides.isEmpty() && m_roles[i].carrier < 0; ++other)
            m_roles[i].carrier = other != i && m_objects.at(other).name == rides ? other : -1;
    }
    std::vector<int> depths(count);
    for (int i = 0; i < count; ++i) {
        for (int above = m_roles[i].carrier; above >= 0 && depths[i] <= count; above = m_roles[above].carrier)
            ++depths[i];
        m_order.push_back(i);
    }
    for (int i = 0; i < count; ++i) {
        m_roles[i].inCircle = depths[i] > count;
        m_roles[i].carrier = m_roles[i].inCircle ? -1 : m_roles[i].carrier;
    }
    std::ranges::sort(m_order, {}, [&](int i) { return std::pair(depths[i], i); });
}

void Choreography::measureSpeeds()
{
    constexpr double turn = 2 * std::numbers::pi;
    struct Bounds {
        double speed;   ///< Of its middle.
        double turning; ///< Radians a second.
    };
    std::vector<Bounds> bounds(m_roles.size());
    for (const int i : m_order) {
        const Object &object = m_objects.at(i);
        Role &role = m_roles[i];
        double pace = 0;
        for (int phase = 0; phase < maxPhases; ++phase)
            pace = std::max(pace, std::abs(paceIn(object, phase)));
        const double radius = length(object.at - object.orbit.value_or(object.at));
        Bounds &own = bounds[i];
        own.speed = pace * (role.track.roundLength() * (object.eased ? 1.5 : 1) + turn * radius) / object.seconds;
        own.turning = pace * (std::abs(object.spin) + std::abs(object.swing) * turn / object.seconds) * turn / 360;
        if (role.carrier >= 0) {
            double farthest = 0;
            for (const Vec point : role.track.points())
                farthest = std::max(farthest, length(point - m_objects.at(role.carrier).at) + 2 * radius);
            own.speed += bounds[role.carrier].speed + bounds[role.carrier].turning * farthest;
            own.turning += bounds[role.carrier].turning;
            role.descends += m_roles[role.carrier].descends;
        }
        role.topSpeed = own.speed + own.turning * role.reach + role.descends;
    }
}

bool Choreography::moves() const
{
    return std::ranges::any_of(m_roles, [](const Role &role) { return role.topSpeed > 0; });
}

Pose Choreography::ownPose(int index, const Moment &moment) const
{
    const Object &object = m_objects[index];
    double seconds = object.lead * object.seconds;
    for (int phase = 0; phase < maxPhases; ++phase)
        seconds += moment.secondsInPhase[phase] * paceIn(object, phase);
    const double rounds = seconds / object.seconds;
    Vec at = m_roles[index].track.at(rounds);
    double angle = object.angle + object.spin * seconds;
    if (object.orbit || object.swing != 0) {
        const Pose round(object.orbit.value_or(object.at), 360 * rounds);
        at = at - object.at + round.toField(object.at - round.at);
        angle += object.swing * round.axis.y;
    }
    return {at, angle};
}

void Choreography::place(const Moment &moment, std::vector<Pose> &poses) const
{
    poses.resize(m_roles.size());
    for (const int i : m_order) {
        const Role &role = m_roles[i];
        Pose pose = role.topSpeed > 0 || m_objects[i].lead > 0 ? ownPose(i, moment) : role.rest;
        if (role.carrier >= 0) {
            const Pose &now = poses[role.carrier];
            const Pose &rest = m_roles[role.carrier].rest;
            pose = {now.toField(rest.toOwn(pose.at)), pose.degrees + now.degrees - rest.degrees};
        }
        if (const Part part = m_objects[i].part; part != Part::Wind && part != Part::Well)
            pose.at.y -= std::max(0.0, (isRound(part) ? pose.at.y + role.reach : pose.bounds(role.extent).bottom) -
                                           field::laneTop);
        poses[i] = pose;
    }
    for (std::size_t i = 0; i < poses.size(); ++i)
        poses[i].at.y += m_roles[i].descends * moment.secondsDescended;
}
