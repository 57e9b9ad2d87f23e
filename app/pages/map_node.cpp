#include "app/pages/map_node.h"

#include "app/field/field_art.h"
#include "core/art/glyph.h"
#include "core/art/level_picture.h"
#include "core/art/medal_art.h"
#include "core/art/part_art.h"
#include "core/store/journey.h"

#include <QPainter>

MapNode::MapNode(const Facts &facts, QWidget *parent) : MenuButton(facts.caption, parent), m_facts(facts) {}

void MapNode::paintPrizes(QPainter &painter, const QRectF &box) const
{
    paintMedals(painter, box, m_facts.record.medals);
    for (int gem = 0; gem < Journey::gemsIn(m_facts.level); ++gem) {
        painter.setOpacity(gem < m_facts.record.gems ? 1 : 0.22);
        paintPart(painter, {box.right() - (gem + 1) * box.height(), box.top(), box.height(), box.height()}, Part::Gem);
    }
    painter.setOpacity(1);
}

void MapNode::paintEvent(QPaintEvent * /*event*/)
{
    const double unit = width() / 100.0;
    const bool lit = window()->focusWidget() == this;
    const bool boss = m_facts.level.has(Part::Core) && !m_facts.level.settings.bonus;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(lit    ? QColor(ink::accent)
                        : boss ? QColor(ink::danger)
                               : withAlpha(ink::dimText, 90),
                        (lit ? 3 : 1.2) * unit));
    painter.setBrush(QColor(ink::panel));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5 * unit, 1.5 * unit, -1.5 * unit, -1.5 * unit), 7 * unit,
                            7 * unit);

    const int side = qRound(88 * unit);
    if (const int pixels = qRound(side * devicePixelRatio()); m_picture.width() != pixels) {
        Sprites sprites;
        m_picture = levelPicture(m_facts.level, pixels, sprites);
    }
    const QRectF picture(qRound(6 * unit), qRound(6 * unit), side, levelPictureHeight(side));
    painter.setOpacity(m_facts.locked ? 0.22 : 1);
    painter.drawImage(picture, m_picture);
    painter.setOpacity(1);

    const QRectF caption(7 * unit, height() - 35 * unit, 86 * unit, 14 * unit);
    const QRectF below = caption.translated(0, 15 * unit);
    const auto write = [&](const QRectF &box, const QString &words, QRgb colour) {
        painter.setFont(fittedFont(fieldFont(10.5 * unit, true), words, int(box.width())));
        painter.setPen(QColor(colour));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, words);
    };
    write(caption, m_facts.caption, lit ? ink::accent : m_facts.locked ? ink::dimText : ink::text);
    if (m_facts.locked) {
        paintGlyph(painter, picture.adjusted(0, 16 * unit, 0, -16 * unit), lockGlyph, ink::dimText);
        write(below, m_facts.sign, ink::cool);
    } else if (m_facts.hasPrizes) {
        paintPrizes(painter, below);
    }
}
