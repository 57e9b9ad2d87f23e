#pragma once

#include "app/pages/map_node.h"

/// One world of the map: its scenery, and a winding path of levels.
class WorldView : public QWidget
{
public:
    explicit WorldView(int backdrop) : m_backdrop(backdrop) {}

    MapNode *add(const MapNode::Facts &facts);
    const QList<MapNode *> &nodes() const { return m_nodes; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintScenery();

    int m_backdrop;
    QList<MapNode *> m_nodes;
    QList<bool> m_reached;
    QImage m_scenery;
};
