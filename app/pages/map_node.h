#pragma once

#include "app/pages/menu_button.h"
#include "core/store/records.h"

/// One level on the world map: its picture, and what has been won there.
class MapNode : public MenuButton
{
public:
    struct Facts {
        Level level;
        QString caption;
        LevelRecord record;
        bool locked = false;
        QString sign; ///< Over the picture of a locked one.
        bool hasPrizes = true;
    };

    MapNode(const Facts &facts, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPrizes(QPainter &painter, const QRectF &box) const;

    Facts m_facts;
    QImage m_picture;
};
