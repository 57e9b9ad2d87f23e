#pragma once

#include "core/art/sprites.h"
#include "core/art/viewport.h"
#include "core/level/problems.h"
#include "editor/canvas/object_picture.h"

#include <QRegion>

#include <vector>

namespace editor {

/// The sign on a cell that has this problem, and beside it in the list.
const char *problemGlyph(Problem::Kind kind);

/// What the canvas shows, in device pixels. It remembers how each cell looks, so as to say which ones changed.
class CanvasPicture
{
public:
    struct Pointing {
        bool showsCursor = false;
        bool showsPreview = false;
    };

    /// Gives the part that must be painted again.
    QRegion follow(const Easel &easel, Pointing pointing, QSize pixels, double pixelRatio);
    void paint(QPainter &painter, const QRect &exposed);
    void setHeat(const HeatMap &heat) { m_heat = heat; }

    const Viewport &viewport() const { return m_frame.viewport; }
    Cell cellAt(QPointF pixel) const { return m_frame.layout.cellAt(m_frame.viewport.toField(pixel)); }
    QRect boxOf(Cell cell) const { return m_frame.viewport.toPixels(m_frame.layout.box(cell)); }
    std::optional<Problem::Kind> problemAt(Cell cell) const;

private:
    /// What the whole picture depends on.
    struct Frame {
        QSize pixels;
        int lineWidth = 1;
        Viewport viewport;
        Layout layout;
        Layer layer = Layer::Bricks;
        bool mirrorLeftRight = false;
        bool mirrorTopBottom = false;
        bool colourMarks = false;

        bool operator==(const Frame &) const = default;
    };
    struct Look {
        Tile tile;
        Tile preview;
        std::optional<Problem::Kind> problem;
        Heat heat = Heat::None;

        bool operator==(const Look &) const = default;
    };

    QRect boxOf(const QRect &area) const;
    void paintCell(QPainter &painter, const QRect &box, const Look &look);
    void paintTile(QPainter &painter, const QRect &box, Tile tile, double opacity);
    void paintGuides(QPainter &painter) const;
    const QImage &problemMark(Problem::Kind kind, QSize size);

    Frame m_frame;
    ObjectPicture m_objects;
    Level m_level{Grid{}};
    QList<Problem> m_problems;
    std::vector<Look> m_looks;
    HeatMap m_heat;
    QRect m_cursor;
    QRect m_selection;
    Sprites m_sprites;
    QHash<int, QImage> m_marks;
    QHash<int, QImage> m_heatMarks;
};

} // namespace editor
