#include "editor/canvas/canvas_picture.h"

#include "core/art/glyph.h"
#include "core/sim/stage.h"

#include <QPainter>

namespace editor {
namespace {

constexpr Vec brickArea{field::width, field::laneTop};
constexpr QRgb gridLine = 0xff2b3350;
constexpr int margin = 6;

/// Light on dark, inside `box`, so that it shows on any brick.
void paintOutline(QPainter &painter, const QRect &box, const QColor &colour, Qt::PenStyle style, int width)
{
    if (box.isEmpty())
        return;
    const QRectF middle = QRectF(box).adjusted(width, width, -width, -width);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(ink::night), 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(middle);
    painter.setPen(QPen(colour, 2 * width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(middle);
}

} // namespace

const char *problemGlyph(Problem::Kind kind)
{
    if (kind == Problem::Kind::BehindSteel)
        return "f14747818 242231516264"; // A padlock: an energy ball opens it.
    return kind == Problem::Kind::WalledIn ? "1177 7117" : "40880840 4345 47";
}

QRegion CanvasPicture::follow(const Easel &easel, Pointing pointing, QSize pixels, double pixelRatio)
{
    const int group = easel.document().paintedGroup();
    if (const Level level = easel.surface(); level != m_level) {
        m_level = level;
        m_problems = group < 0 ? findProblems(level) : QList<Problem>();
    }
    const Grid &grid = m_level.grid();
    const Level preview = pointing.showsPreview ? easel.preview() : m_level;
    std::vector<Look> looks(grid.size());
    grid.forEachCell([&](Cell cell) { looks[grid.index(cell)] = {m_level.at(cell), preview.at(cell)}; });
    for (int i = 0; !m_heat.isEmpty() && i < grid.size(); ++i)
        looks[i].heat = m_heat.value(Stage::numberOf(group, i));
    for (const Problem &problem : std::as_const(m_problems)) {
        for (const Cell cell : problem.cells)
            looks[grid.index(cell)].problem = problem.kind;
    }

    const int line = std::max(1, qRound(pixelRatio));
    Viewport viewport = Viewport::fitting((pixels - QSize(2, 2) * margin * line).expandedTo({1, 1}), brickArea);
    viewport.origin += QPoint(1, 1) * margin * line;
    const Kit &kit = easel.kit();
    Layout layout = Layout::onField(grid);
    if (group >= 0) { // Upright, however it is turned in the level.
        const Object &painted = easel.document().level().objects[group];
        layout = {grid, painted.at + painted.layout().origin, painted.cell};
    }
    const Frame frame{pixels,         line, viewport, layout, kit.layer, kit.mirrorLeftRight, kit.mirrorTopBottom,
                      kit.colourMarks};
    m_sprites.setBackdrop(easel.document().level().settings.backdrop);
    m_sprites.setLook({.colourMarks = kit.colourMarks});

    QList<QRect> dirty;
    if (std::exchange(m_frame, frame) != frame) {
        dirty << QRect({}, pixels);
        m_marks.clear();
        m_heatMarks.clear();
    } else {
        grid.forEachCell([&](Cell cell) {
            if (looks[grid.index(cell)] != m_looks[grid.index(cell)])
                dirty << boxOf(cell);
        });
    }
    m_looks = std::move(looks);
    if (ObjectPicture objects = ObjectPicture::of(easel, m_heat); objects != m_objects) {
        m_objects = std::move(objects);
        dirty = {QRect({}, pixels)};
    }
    const auto moveOutline = [&](QRect &outline, const QRect &to) {
        if (outline != to)
            dirty << std::exchange(outline, to) << to;
    };
    moveOutline(m_cursor, pointing.showsCursor ? boxOf(easel.cursor()).adjusted(-line, -line, line, line) : QRect());
    moveOutline(m_selection, boxOf(easel.selectedArea()));

    // A region of many rectangles costs more than it saves.
    if (constexpr int mostRectangles = 24; dirty.size() > mostRectangles)
        return std::accumulate(dirty.cbegin(), dirty.cend(), QRect(), std::bit_or());
    return std::accumulate(dirty.cbegin(), dirty.cend(), QRegion());
}

std::optional<Problem::Kind> CanvasPicture::problemAt(Cell cell) const
{
    return m_level.grid().contains(cell) ? m_looks[m_level.grid().index(cell)].problem : std::nullopt;
}

QRect CanvasPicture::boxOf(const QRect &area) const
{
    if (area.isEmpty())
        return {};
    QRect box;
    for (int row = area.top(); row <= area.bottom(); ++row)
        box |=
            boxOf(Cell{area.left(), row}) | boxOf(Cell{std::min(area.right(), m_level.grid().rowLength(row) - 1), row});
    return box;
}

void CanvasPicture::paint(QPainter &painter, const QRect &exposed)
{
    const Grid &grid = m_level.grid();
    const QRect all = boxOf(QRect(0, 0, grid.columns, grid.rows));
    const int line = m_frame.lineWidth;
    painter.fillRect(exposed, QColor(ink::night));
    painter.fillRect(m_frame.viewport.toPixels(Box{0, 0, brickArea.x, brickArea.y}) & exposed,
                     mix(ink::night, ink::panel, 0.4F));
    painter.fillRect(all.adjusted(-line, -line, 0, 0) & exposed, QColor(gridLine));

    const Cell first = cellAt(exposed.topLeft() - QPoint(1, 1));
    const Cell last = cellAt(exposed.bottomRight() + QPoint(1, 1));
    for (int row = std::max(0, first.row); row <= std::min(last.row, grid.rows - 1); ++row) {
        const int end = std::min(last.column + 2, grid.rowLength(row));
        for (int column = std::max(0, first.column - 1); column < end; ++column)
            paintCell(painter, boxOf(Cell{column, row}), m_looks[grid.index({column, row})]);
    }
    m_objects.paint(painter, m_frame.viewport, m_sprites);
    paintGuides(painter);
}

void CanvasPicture::paintCell(QPainter &painter, const QRect &box, const Look &look)
{
    painter.fillRect(box.adjusted(0, 0, -m_frame.lineWidth, -m_frame.lineWidth), QColor(ink::panel));
    if (look.preview == look.tile) {
        paintTile(painter, box, look.tile, 1);
    } else {
        paintTile(painter, box, look.tile, 0.4);
        paintTile(painter, box, look.preview, 0.55);
    }
    if (look.heat != Heat::None) {
        QImage &mark = m_heatMarks[(box.width() << 18 | box.height() << 4) + int(look.heat)];
        if (mark.isNull())
            mark =
                paintedImage(box.size(), [&](QPainter &into, const QRectF &all) { paintHeat(into, all, look.heat); });
        painter.drawImage(box.topLeft(), mark);
    }
    if (look.problem && m_frame.layer == Layer::Bricks) // A mark would hide a capsule.
        painter.drawImage(box.topLeft(), problemMark(*look.problem, box.size()));
}

void CanvasPicture::paintTile(QPainter &painter, const QRect &box, Tile tile, double opacity)
{
    const bool onDrops = m_frame.layer == Layer::Drops;
    if (tile.brick != Brick::None) {
        painter.setOpacity(onDrops ? opacity * 0.45 : opacity);
        painter.drawImage(box.topLeft(), m_sprites.brick(tile, box.size()));
    }
    if (tile.drop != Drop::None) {
        // On the bricks layer a capsule keeps to a corner, clear of the brick's own mark.
        const QSize size = onDrops ? box.size()
                                   : QSize(std::min(box.width(), std::max(box.width() * 2 / 5, box.height() * 4 / 5)),
                                           box.height() * 3 / 5);
        painter.setOpacity(opacity);
        painter.drawImage(box.right() + 1 - size.width(), box.top(), m_sprites.capsule(tile.drop, size));
    }
    painter.setOpacity(1);
}

const QImage &CanvasPicture::problemMark(Problem::Kind kind, QSize size)
{
    QImage &mark = m_marks[(size.width() << 16 | size.height() << 2) + int(kind)];
    if (mark.isNull()) {
        mark = paintedImage(size, [kind](QPainter &painter, const QRectF &box) {
            painter.fillRect(box, withAlpha(ink::night, 150));
            const double inset = box.height() / 6;
            paintGlyph(painter, box.adjusted(0, inset, 0, -inset), problemGlyph(kind),
                       kind == Problem::Kind::WalledIn ? ink::text : ink::accent);
        });
    }
    return mark;
}

void CanvasPicture::paintGuides(QPainter &painter) const
{
    const QRect all = boxOf(QRect(0, 0, m_level.grid().columns, m_level.grid().rows));
    const QPoint middle = all.center();
    painter.setPen(QPen(QColor(ink::cool), m_frame.lineWidth, Qt::DashLine));
    if (m_frame.mirrorLeftRight)
        painter.drawLine(middle.x(), all.top(), middle.x(), all.bottom());
    if (m_frame.mirrorTopBottom)
        painter.drawLine(all.left(), middle.y(), all.right(), middle.y());
    paintOutline(painter, m_selection, ink::accent, Qt::DashLine, m_frame.lineWidth);
    paintOutline(painter, m_cursor, ink::text, Qt::SolidLine, m_frame.lineWidth);
}

} // namespace editor
