#include "app/field/brick_layer.h"

#include "app/field/frontage.h"
#include "core/art/backdrop.h"

#include <QPainter>

namespace {

constexpr double frame = Frontage::frame;

/// It is open at the bottom, where balls are lost.
void paintFrame(QPainter &painter, const QColor &light, Theme theme)
{
    const auto band = [&](double width, const QColor &colour) {
        painter.setBrush(colour);
        const double rounding = theme == Theme::Modern ? width : 0;
        painter.drawRoundedRect(QRectF(-width, -width, field::width + 2 * width, field::height + 3 * width), rounding,
                                rounding);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRegion(QRegion(QRectF(-frame, -frame, field::width + 2 * frame, field::height + frame).toRect()) -
                          QRectF(2, 2, field::width - 4, field::height).toRect());
    painter.setPen(Qt::NoPen);
    if (theme != Theme::Modern) {
        band(frame, theme == Theme::Arcade ? QColor(170, 170, 170) : Qt::white);
        return;
    }
    band(frame, mix(light, ink::night, 0.8F));
    band(frame - 1.2, mix(light, ink::panel, 0.66F));
    band(frame - 2.6, mix(light, ink::panel, 0.82F));
    band(1.5, mix(light, ink::panel, 0.15F));
}

} // namespace

void BrickLayer::reset(QSize pixels)
{
    m_scenery.reset();
    m_image = m_backdrop = {}; // Free the old ones first.
    m_image = QImage(pixels, QImage::Format_RGB32);
}

void BrickLayer::update(const Game &game, const BrickMotion &motion, FieldArt &art, Damage &damage, Stamps &stamps)
{
    if (m_pack != game.setup.pack || m_level != game.player().level) {
        m_pack = game.setup.pack;
        m_level = game.player().level;
        m_world = game.mode().versus ? courtWorld : m_pack->backdropOf(m_level);
    }
    const int scenery = game.mode().versus ? courtScenery : m_world;
    const bool newScenery = std::exchange(m_scenery, scenery) != scenery;
    if (newScenery) {
        paintScenery(art);
        damage.add(m_image.rect());
    }

    const Board &board = game.board();
    bool repaintAll = std::exchange(m_layout, board.layout()) != board.layout() || newScenery;
    const bool dark = game.running(Drop::Darkness) && game.phase == Phase::Playing;
    const bool moving = motion.active();
    constexpr std::size_t fewBricks = 200;
    std::vector<QRect> changed;
    m_shown.resize(board.squares().size());
    for (int i = 0; i < int(m_shown.size()); ++i) {
        Square shown = dark || board[i].hidden
                           ? Square()
                           : Square{board[i].brick, Drop::None, board[i].hitsLeft, false, board[i].mark};
        if (const auto shift =
                moving && shown.brick != Brick::None ? motion.shiftOf(i, board.box(i).centre()) : std::nullopt) {
            const QRect box = art.viewport().toPixels(board.box(i));
            if (shift->opacity > 0)
                stamps.push_back(
                    {box.translated((QPointF(shift->offset.x, shift->offset.y) * art.viewport().scale).toPoint()),
                     art.sprites().brick(shown.brick, shown.hitsLeft, box.size(), shown.mark), 0, shift->opacity});
            shown = {};
        }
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
}

void BrickLayer::paintScenery(const FieldArt &art)
{
    const Viewport &viewport = art.viewport();
    const bool court = m_scenery == courtScenery;
    const auto useFieldUnits = [&](QPainter &painter) {
        painter.translate(viewport.origin);
        painter.scale(viewport.scale, viewport.scale);
    };
    m_box = viewport.toPixels(Box{0, 0, field::width, field::height});
    if (m_backdrop.isNull())
        m_backdrop = QImage(m_box.size(), QImage::Format_RGB32);
    m_backdrop.fill(ink::night);
    QPainter inside(&m_backdrop);
    inside.translate(-m_box.topLeft());
    useFieldUnits(inside);
    court ? paintCourt(inside, art.theme()) : paintBackdrop(inside, m_world, art.theme());

    QPainter around(&m_image);
    around.setClipRegion(QRegion(m_image.rect()) - m_box);
    if (art.theme() == Theme::Modern)
        paintAmbience(around, m_image.rect(), m_world);
    else
        around.fillRect(m_image.rect(), Qt::black);
    useFieldUnits(around);
    if (!court)
        paintFrame(around, worldColour(m_world, art.theme()), art.theme());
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
    painter.setClipRect(area & m_box);
    painter.drawImage(m_box.topLeft(), m_backdrop);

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
