#pragma once

#include "app/field/brick_motion.h"
#include "app/field/field_art.h"
#include "app/field/stamps.h"

/// All that stands still in the window, cached at device resolution and mended brick by brick.
class BrickLayer
{
public:
    /// The next update() paints everything.
    void reset(QSize pixels);
    /// Brings the image up to date, and notes where it changed. Bricks that are in motion become stamps.
    void update(const Game &game, const BrickMotion &motion, FieldArt &art, Damage &damage, Stamps &stamps);

    const QImage &image() const { return m_image; }
    int world() const { return m_world; }

private:
    static constexpr int courtScenery = -1;

    void paintScenery(const FieldArt &art);
    void repaint(const QRect &area, FieldArt &art);
    QPoint shadowOffset(const FieldArt &art) const;

    std::optional<int> m_scenery; ///< A world, or the court.
    Layout m_layout;
    std::vector<Square> m_shown;
    QRect m_box; ///< The field.
    QImage m_backdrop;
    QImage m_image;
    // Pack::worldOf walks the pack, so its answer is kept.
    std::shared_ptr<const Pack> m_pack;
    int m_level = 0;
    int m_world = 0;
};
