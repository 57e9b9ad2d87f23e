#pragma once

#include "core/level/level.h"
#include "core/level/pose.h"

#include <QRect>

// Changes to a level's objects, each of which is named by its index.
namespace editor {

/// What can be dragged: its own place first, then its path's points, a portal's other end and an orbit's middle.
QList<Vec *> handlesOf(Object &object);
QList<Vec> handlePlaces(Object object);

/// The first handle takes the path, the orbit and all riders along.
void moveHandle(Level &level, int object, int handle, Vec by);

/// Ready to be played, near the top of the field and clear of the level's other objects.
Object newObject(const Level &level, Part part);
Object newGate(const Level &level);
/// Its bricks leave the level's own grid, for a group that stands where they stood.
void makeGroup(Level &level, QRect area);

void resizeAboutMiddle(TileMap &tiles, Grid grid);
/// About the middle of the level's grid.
void flipObjects(Level &level, Qt::Orientation direction);

/// The object first, and then all that ride on it, or on those.
QList<int> withRiders(const Level &level, int object);
/// Beside their originals, if those are in the level. Copies that carry or open one another get names of their own.
void addObjects(Level &level, const QList<Object> &objects);
/// A level that starts as this one is when a later phase of its boss begins.
Level fromPhase(Level level, int phase);

/// Makes the `link` of one object name another, which gets a name if it has none. -1 is none.
void linkObjects(Level &level, int from, QString Object::*link, int to);
/// Links follow the name, unless another object keeps the old one.
void renameObject(Level &level, int object, const QString &name);

/// Each with its number.
QStringList objectTitles(const Level &level);

/// The smallest one at this point, or -1.
int objectAt(const Level &level, const std::vector<Pose> &poses, Vec point);

} // namespace editor
