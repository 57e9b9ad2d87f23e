#pragma once

#include "editor/canvas/canvas_picture.h"

#include <QWidget>

namespace editor {

/// Shows the easel, and feeds it the mouse and the keys.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(Easel &easel);

    QPoint centreOf(Cell cell) const;
    /// Of a place on the field.
    QPoint pointAt(Vec place) const { return (m_picture.viewport().toPixels(place) / m_pixelRatio).toPoint(); }
    /// Puts the cursor on a cell, in view, and takes the focus.
    void goTo(Cell cell);
    void showHeat(const HeatMap &heat);

Q_SIGNALS:
    /// The cursor's place and what is there, in words.
    void cursorDescribed(const QString &description);
    void revealRequested(QPoint point);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Steering { None, Mouse, Keys };

    void refresh();
    QString describeCursor() const;
    void steer(Steering steering);
    void followMouse(const QMouseEvent &event);
    std::optional<Ink> typedInk(const QKeyEvent &key) const;
    std::optional<Cell> destinationOf(int key) const;
    void moveByKey(Cell cell, bool selects);
    void useTool();
    /// False for an event that is not for the tool that arranges objects.
    bool arrange(QEvent &event);

    Easel &m_easel;
    CanvasPicture m_picture;
    Steering m_steering = Steering::None;
    Qt::MouseButton m_strokeButton = Qt::NoButton;
    std::optional<Cell> m_selectionAnchor;
    double m_pixelRatio = 1;
};

} // namespace editor
