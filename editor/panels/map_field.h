#pragma once

#include "core/level/brick_map.h"
#include "editor/model/easel.h"

#include <QWidget>

class QLabel;

namespace editor {

class MapText;

/// The current layer as a map string, in step with the canvas both ways. A mistake is marked and changes nothing.
class MapField : public QWidget
{
    Q_OBJECT

public:
    explicit MapField(Easel &easel);

private:
    void showLevel();
    void takeText();
    void markMistake(const std::optional<MapFailure> &mistake);

    Easel &m_easel;
    QLabel *m_caption;
    MapText *m_text;
    QLabel *m_mistake;
    Layer m_layer = Layer::Bricks;
    bool m_busy = false;
};

} // namespace editor
