#pragma once

#include "editor/model/easel.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QTreeWidget;

namespace editor {

/// The tables of bricks, drops and marks to choose from, and the objects. The tab on show is the layer being edited.
class PalettePanel : public QWidget
{
    Q_OBJECT

public:
    explicit PalettePanel(Easel &easel);

private:
    void addLayer(Layer layer, const QString &title, const QStringList &figureHeadings);
    void showKit();

    Easel &m_easel;
    QTabWidget *m_layers;
    QLabel *m_description;
};

} // namespace editor
