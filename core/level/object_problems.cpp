#include "core/level/object_problems.h"

#include "core/level/choreography.h"
#include "core/text.h"

#include <QSet>

namespace {

constexpr Box playable{0, 0, field::width, field::laneTop};

/// The area of the pictures that the game must keep of it, however it is turned: one for each kind of brick in a group.
double pictureArea(const Object &object)
{
    QSet<std::pair<int, int>> kinds;
    object.tiles.grid().forEachCell([&](Cell cell) {
        if (const Tile tile = object.tiles.at(cell); tile.brick != Brick::None)
            kinds.insert({int(tile.brick), int(tile.mark)});
    });
    const Vec size = object.part == Part::Group ? object.cell : object.extent().size();
    return dot(size, size) * double(std::max<qsizetype>(1, kinds.size()));
}

class Inspector
{
public:
    Inspector(const Level &level, const std::vector<Reach> &reach)
        : m_level(level), m_reach(reach), m_dance(level.objects)
    {
    }

    QList<Problem> inspect()
    {
        for (m_index = 0; m_index < m_level.objects.size(); ++m_index) {
            const Object &object = m_level.objects[m_index];
            inspectPlaces(object);
            inspectNames(object);
            inspectPhases(object);
            if (object.part == Part::Group)
                inspectBricks(object);
            for (const QString &warning : unknownKeyWarnings(object.unknownKeys))
                report(true, warning);
        }
        if (const QString cause = whyGoalCannotBeMet(); !cause.isEmpty())
            m_problems << Problem{Problem::Kind::OfGoal, Text::tr("The goal cannot be met: %1").arg(cause)};
        else if (m_level.goal() != Goal::Targets && countAllTiles(m_level).targets > 0)
            m_problems << Problem{Problem::Kind::OfGoal,
                                  Text::tr("Targets are marked, but the goal is not to break them")};
        return m_problems;
    }

private:
    void report(bool holds, const QString &cause)
    {
        if (holds)
            m_problems << Problem{Problem::Kind::OfObject,
                                  Text::tr("Object %1 (%2): %3")
                                      .arg(QString::number(m_index + 1), m_level.objects[m_index].title(), cause),
                                  {},
                                  m_index};
    }

    bool any(QString Object::*member, const QString &name) const
    {
        return std::ranges::count(m_level.objects, name, member) > 0;
    }
    bool isWalledIn(int index) const
    {
        return m_dance[index].topSpeed == 0 &&
               reachAt(m_level.grid(), m_reach, m_level.objects[index].at) == Reach::WalledIn;
    }

    void inspectPlaces(const Object &object)
    {
        const Choreography::Role &role = m_dance[m_index];
        const double radius = length(object.at - object.orbit.value_or(object.at));
        const Vec toCentre = object.orbit.value_or(object.at) - object.at;
        const bool isField = object.part == Part::Wind || object.part == Part::Well;
        const double below = role.rest.bounds(role.extent).bottom - object.at.y;
        const auto isOut = [&](Vec point) {
            const Box swept = Box::around(point + toCentre, {radius, radius});
            return !playable.contains({swept.left, swept.top}) ||
                   !playable.contains({swept.right, swept.bottom + below});
        };
        if (role.descends > 0 ? object.part == Part::Group && object.at.y + below >= field::laneTop
                              : !isField && std::ranges::any_of(role.track.points(), isOut))
            report(true, object.path.isEmpty() && !object.orbit
                             ? Text::tr("it lies outside the field, or in the paddle's lane")
                             : Text::tr("its path leaves the field, or enters the paddle's lane"));
        else if (object.part == Part::Switch || object.part == Part::Gem || object.part == Part::Portal)
            report(isWalledIn(m_index), Text::tr("it is walled in"));
        if (object.part != Part::Portal)
            return;
        report(!playable.contains(object.to), Text::tr("its other end lies outside the field"));
        for (const Vec end : {object.at, object.to}) {
            const Brick brick = m_level.at(Layout::onField(m_level.grid()).cellAt(end)).brick;
            report(brick != Brick::None && !kindOf(brick).required(),
                   Text::tr("one of its ends lies in a brick that does not break"));
        }
    }

    void inspectNames(const Object &object)
    {
        if (object.part == Part::Switch)
            report(object.opens.isEmpty() || !any(&Object::name, object.opens),
                   object.opens.isEmpty() ? Text::tr("it opens nothing")
                                          : Text::tr("nothing is called \"%1\"").arg(object.opens));
        report(!object.rides.isEmpty() && m_dance[m_index].carrier < 0,
               Text::tr("nothing is called \"%1\"").arg(object.rides));
        const bool isGate = object.part == Part::Group && !object.name.isEmpty() &&
                            countTiles(object.tiles).required == 0 && m_dance[m_index].topSpeed == 0 &&
                            object.during.isEmpty();
        report(isGate && !any(&Object::opens, object.name) && !any(&Object::rides, object.name),
               Text::tr("it is a gate that no switch opens"));
    }

    void inspectPhases(const Object &object)
    {
        bool comes = false;
        for (int phase = 0; phase <= m_level.phaseShares().size(); ++phase)
            comes = comes || object.isIn(phase);
        report(!comes, Text::tr("it is only in phases that no core starts"));
    }

    void inspectBricks(const Object &group)
    {
        const std::vector<Reach> own = findReachFromAllSides(group.tiles);
        const bool still = m_dance[m_index].topSpeed == 0;
        int unreachable = 0;
        group.tiles.grid().forEachCell([&](Cell cell) {
            const Vec place = m_dance[m_index].rest.toField(group.layout().box(cell).centre());
            const bool walled = own[group.tiles.grid().index(cell)] == Reach::WalledIn ||
                                (still && reachAt(m_level.grid(), m_reach, place) == Reach::WalledIn);
            unreachable += int(walled && mustGo(m_level.goal(), group.tiles.at(cell)));
        });
        report(unreachable > 0, Text::tr("no ball can reach %n of its bricks", nullptr, unreachable));
    }

    QString whyBossCannotFall() const
    {
        if (!m_level.has(Part::Core))
            return Text::tr("there is no boss core");
        for (int phase = 0; phase <= m_level.phaseShares().size(); ++phase) {
            bool open = false;
            for (int i = 0; i < m_level.objects.size(); ++i)
                open =
                    open || (m_level.objects[i].part == Part::Core && m_level.objects[i].isIn(phase) && !isWalledIn(i));
            if (!open)
                return Text::tr("no core can be hit in phase %1").arg(phase + 1);
        }
        return {};
    }

    bool doesWallLand() const
    {
        for (int i = 0; i < m_level.objects.size(); ++i) {
            const Object &group = m_level.objects[i];
            bool lands = false;
            group.tiles.grid().forEachCell([&](Cell cell) {
                const double bottom = m_dance[i].rest.bounds(group.layout().box(cell)).bottom +
                                      m_dance[i].descends * m_level.settings.seconds;
                lands = lands || (m_dance[i].descends > 0 && group.tiles.at(cell).brick == Brick::Wall &&
                                  bottom > field::laneTop);
            });
            if (lands)
                return true;
        }
        return false;
    }

    static bool reachesTop(const Level &level, const std::vector<Reach> &reach)
    {
        return std::count(reach.begin(), reach.begin() + level.grid().columns, Reach::Open) > 0;
    }

    /// On a fine grid that has the level's own walls, and those of the groups that never move or open.
    bool passesGroups() const
    {
        Level probe({maxGridSide, maxGridSide});
        probe.objects = m_level.objects;
        const auto lay = [&](const TileMap &tiles, const Layout &layout, const Pose &pose) {
            probe.grid().forEachCell([&](Cell cell) {
                const Vec own = pose.toOwn(Layout::onField(probe.grid()).box(cell).centre());
                if (tiles.at(layout.cellAt(own)).brick == Brick::Wall)
                    probe.set(cell, {Brick::Wall});
            });
        };
        bool laid = false;
        for (int i = 0; i < m_level.objects.size(); ++i) {
            const Object &group = m_level.objects[i];
            if (group.part != Part::Group || m_dance[i].topSpeed > 0 || !group.during.isEmpty() ||
                (!group.name.isEmpty() && any(&Object::opens, group.name)))
                continue;
            lay(group.tiles, group.layout(), m_dance[i].rest);
            laid = true;
        }
        if (laid)
            lay(m_level, Layout::onField(m_level.grid()), {});
        return !laid || reachesTop(probe, findReach(probe));
    }

    QString whyGoalCannotBeMet() const
    {
        const auto when = [](bool holds, const QString &cause) { return holds ? cause : QString(); };
        switch (m_level.goal()) {
        case Goal::Targets:
            return when(countAllTiles(m_level).targets == 0, Text::tr("no brick is marked as a target"));
        case Goal::Boss:
            return whyBossCannotFall();
        case Goal::Top:
            return when(!reachesTop(m_level, m_reach) || !passesGroups(), Text::tr("no way leads to the top"));
        case Goal::Survive:
            return m_level.settings.seconds == 0
                       ? Text::tr("no time is given to survive")
                       : when(doesWallLand(), Text::tr("a wall that nothing breaks lands too soon"));
        default:
            return {};
        }
    }

    const Level &m_level;
    const std::vector<Reach> &m_reach;
    Choreography m_dance;
    int m_index = 0;
    QList<Problem> m_problems;
};

} // namespace

Status checkObjects(const Level &level)
{
    const auto at = [](qsizetype index, const QString &cause) {
        return Failure{Text::tr("object %1: %2").arg(QString::number(index + 1), cause)};
    };
    if (level.objects.size() > maxObjects)
        return at(maxObjects, Text::tr("the level is past the limit of %1 objects").arg(maxObjects));
    const Choreography dance(level.objects);
    constexpr int mostFields = 20;
    int cells = 0;
    double area = 0;
    for (int i = 0; i < level.objects.size(); ++i) {
        if (cells += level.objects[i].tiles.grid().size(); cells > maxGroupCells)
            return at(i, Text::tr("the level's groups are past the limit of %L1 cells").arg(maxGroupCells));
        if (area += pictureArea(level.objects[i]); area > mostFields * field::width * field::height)
            return at(
                i, Text::tr("the level's objects are too large: together past the limit of %1 fields").arg(mostFields));
        if (dance[i].inCircle)
            return at(i, Text::tr("it rides on something that rides on itself"));
        if (dance[i].topSpeed > maxObjectSpeed)
            return at(i, Text::tr("it would move at %L1 units a second, past the limit of %L2")
                             .arg(std::ceil(dance[i].topSpeed), 0, 'f', 0)
                             .arg(maxObjectSpeed));
    }
    return {};
}

QList<Problem> findObjectProblems(const Level &level, const std::vector<Reach> &reach)
{
    return level.objects.isEmpty() && level.goal() == Goal::Clear && !level.hasMarks()
               ? QList<Problem>()
               : Inspector(level, reach).inspect();
}
