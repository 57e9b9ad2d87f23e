#pragma once

#include "core/art/sprites.h"
#include "core/art/viewport.h"
#include "editor/model/easel.h"
#include "editor/playtest/heat_map.h"

namespace editor {

/// What the canvas shows of a level's objects: the objects, and for the tool that arranges them their paths, wires and
/// handles.
struct ObjectPicture {
    bool operator==(const ObjectPicture &) const = default;

    static ObjectPicture of(const Easel &easel, const HeatMap &heat);

    void paint(QPainter &painter, const Viewport &viewport, Sprites &sprites) const;

    QList<Object> objects;
    std::vector<Pose> poses;
    TileMap ground; ///< The level's own bricks, while a group's are being painted.
    HeatMap heat;
    int painted = -1; ///< That group.
    bool arranging = false;
    int phase = 0;
    int chosen = -1;
    int handle = 0;
    std::optional<Vec> plug;
};

} // namespace editor
