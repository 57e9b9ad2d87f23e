#include "app/field/brick_layer.h"

#include "core/art/backdrop.h"

#include <QPainter>

namespace {

constexpr double frame = BrickLayer::frameWidth;
constexpr Box framedField{-frame, -frame, field::width + frame, field::height};

void paintFrame(QPainter &painter, const QColor &light, Theme theme)
{
    const auto band = [&](double from, double to, const QBrush &brush) {
        painter.fillRect(QRectF(QPointF(-to, -to), QPointF(field::width + to, -from)), brush);
        painter.fillRect(QRectF(QPointF(-to, -to), QPointF(-from, field::height + 1)), brush);
        painter.fillRect(QRectF(QPointF(field::width + from, -to), QPointF(field::width + to, field::height + 1)),
                         brush);
    };
    if (theme != Theme::Modern) {
        band(0, frame + 1, theme == Theme::Arcade ? QColor(170, 170, 170) : Qt::white);
        return;
    }
    band(0, frame + 1, mix(light, ink::night, 0.86F));
    band(0, frame - 1.5, mix(light, ink::panel, 0.76F));
    band(0, 1.5, mix(light, ink::panel, 0.2F));
}

/// A faint bond of bricks.
QBrush surroundOf(const QColor &light, double scale)
{
    const int height = std::max(4, qRound(22 * scale));
    const int joint = std::max(1, qRound(1.2 * scale));
    QImage tile(2 * height, 2 * height, QImage::Format_RGB32);
    tile.fill(ink::night);
    QPainter painter(&tile);
    for (const QPoint &at : {QPoint(0, 0), QPoint(-height, height), QPoint(height, height)})
        painter.fillRect(QRect(at, QSize(2 * height - joint, height - joint)), mix(ink::night, light, 0.045F));
    return tile;
}

} // namespace

bool BrickLayer::update(const Game &game, FieldArt &art, Damage &damage)
{
    if (m_pack != game.setup.pack || m_level != game.player().level) {
        m_pack = game.setup.pack;
        m_level = game.player().level;
        m_world = m_pack->backdropOf(m_level);
    }
    const int scenery = game.mode().versus ? courtScenery : m_world;
    const bool newScenery = std::exchange(m_scenery, scenery) != scenery;
    if (newScenery)
        paintScenery(art);

    const Board &board = game.board();
    bool repaintAll = std::exchange(m_layout, board.layout()) != board.layout() || newScenery;
    const bool dark = game.running(Drop::Darkness) && game.phase == Phase::Playing;
    constexpr std::size_t fewBricks = 200;
    std::vector<QRect> changed;
    m_shown.resize(board.squares().size());
    for (int i = 0; i < int(m_shown.size()); ++i) {
        const Square shown = dark || board[i].hidden
                                 ? Square()
                                 : Square{board[i].brick, Drop::None, board[i].hitsLeft, false, board[i].mark};
        if (std::exchange(m_shown[i], shown) == shown || repaintAll)
            continue;
        const QRect box = art.viewport().toPixels(board.box(i));
        changed.push_back(box | box.translated(shadowOffset(art)));
        repaintAll = changed.size() > fewBricks;
    }
    if (repaintAll)
        changed = {m_box};
    for (const QRect &area : changed) {
        repaint(area, art);
        damage.add(area);
    }
    return newScenery;
}

void BrickLayer::paintScenery(const FieldArt &art)
{
    const Viewport &viewport = art.viewport();
    const bool court = m_scenery == courtScenery;
    const QColor light = court ? QColor(ink::cool) : worldColour(*m_scenery, art.theme());
    m_box = viewport.toPixels(framedField);
    if (m_image.size() != m_box.size()) {
        m_image = m_backdrop = {}; // Free the old ones first.
        m_image = QImage(m_box.size(), QImage::Format_RGB32);
        m_backdrop = QImage(m_box.size(), QImage::Format_RGB32);
    }
    m_surround = art.theme() == Theme::Modern ? surroundOf(light, viewport.scale) : QBrush(Qt::black);

    QPainter painter(&m_backdrop);
    painter.translate(-m_box.topLeft());
    if (court)
        painter.fillRect(m_box, m_surround);
    painter.translate(viewport.origin);
    painter.scale(viewport.scale, viewport.scale);
    if (court) {
        paintCourt(painter);
    } else {
        paintBackdrop(painter, *m_scenery, art.theme());
        paintFrame(painter, light, art.theme());
    }
}

QPoint BrickLayer::shadowOffset(const FieldArt &art) const
{
    const double units = art.theme() == Theme::Modern ? std::min(m_layout.cellSize.x, m_layout.cellSize.y) / 5 : 0;
    return (QPointF(0.7, 1) * units * art.viewport().scale).toPoint();
}

void BrickLayer::repaint(const QRect &area, FieldArt &art)
{
    const Viewport &viewport = art.viewport();
    QPainter painter(&m_image);
    painter.translate(-m_box.topLeft());
    painter.drawImage(area.topLeft(), m_backdrop, area.translated(-m_box.topLeft()));
    painter.setClipRect(area & viewport.toPixels(Box{0, 0, field::width, field::height}));

    const Grid &grid = m_layout.grid;
    const Cell first = m_layout.cellAt(viewport.toField(area.topLeft()));
    const Cell last = m_layout.cellAt(viewport.toField(area.bottomRight()));
    const auto forEachBrickNear = [&](auto paint) {
        for (int row = std::max(0, first.row - 2); row <= std::min(grid.rows - 1, last.row + 1); ++row) {
            for (int column = std::max(0, first.column - 2);
                 column <= std::min(grid.rowLength(row) - 1, last.column + 2); ++column) {
                if (const Square square = m_shown[grid.index({column, row})]; square.brick != Brick::None)
                    paint(viewport.toPixels(m_layout.box({column, row})), square);
            }
        }
    };
    if (const QPoint offset = shadowOffset(art); !offset.isNull())
        forEachBrickNear(
            [&](const QRect &box, Square) { painter.fillRect(box.translated(offset), QColor(0, 0, 0, 80)); });
    forEachBrickNear([&](const QRect &box, Square square) {
        painter.drawImage(box.topLeft(), art.sprites().brick(square.brick, square.hitsLeft, box.size(), square.mark));
    });
}
