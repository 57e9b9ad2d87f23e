#pragma once

#include "app/field/field_art.h"
#include "app/field/stamps.h"
#include "core/sim/game.h"

#include <QBrush>

/// The backdrop, the frame and the bricks, cached at device resolution and mended brick by brick.
class BrickLayer
{
public:
    static constexpr double frameWidth = 8; ///< Field units, on three sides.

    /// Makes the next update() paint everything.
    void invalidate() { m_scenery.reset(); }
    /// Brings the image up to date, and notes where it changed. True if the scenery did.
    bool update(const Game &game, FieldArt &art, Damage &damage);

    /// In device pixels, with the frame.
    const QRect &box() const { return m_box; }
    const QImage &image() const { return m_image; }
    /// For what lies around the box.
    const QBrush &surround() const { return m_surround; }

private:
    static constexpr int courtScenery = -1;

    void paintScenery(const FieldArt &art);
    void repaint(const QRect &area, FieldArt &art);
    QPoint shadowOffset(const FieldArt &art) const;

    std::optional<int> m_scenery; ///< A world, or the court.
    Layout m_layout;
    std::vector<Square> m_shown;
    QRect m_box;
    QImage m_backdrop;
    QImage m_image;
    QBrush m_surround;
    // Pack::worldOf walks the pack, so its answer is kept.
    std::shared_ptr<const Pack> m_pack;
    int m_level = 0;
    int m_world = 0;
};
