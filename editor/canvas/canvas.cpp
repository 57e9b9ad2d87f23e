#include "editor/canvas/canvas.h"

#include "editor/canvas/object_input.h"
#include "editor/model/shapes.h"

#include <QKeyEvent>
#include <QPainter>

namespace editor {

Canvas::Canvas(Easel &easel) : m_easel(easel)
{
    setAccessibleName(tr("Level canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&easel, &Easel::changed, this, &Canvas::refresh);
    refresh();
}

QPoint Canvas::centreOf(Cell cell) const
{
    return m_picture.boxOf(cell).center() / m_pixelRatio;
}

void Canvas::goTo(Cell cell)
{
    setFocus();
    moveByKey(cell, false);
}

void Canvas::showHeat(const HeatMap &heat)
{
    m_picture.setHeat(heat);
    refresh();
}

void Canvas::refresh()
{
    m_pixelRatio = devicePixelRatioF();
    const CanvasPicture::Pointing pointing{.showsCursor =
                                               !m_easel.isArranging() && (hasFocus() || m_steering != Steering::None),
                                           .showsPreview = m_steering == Steering::Mouse};
    for (const QRect &pixels : m_picture.follow(m_easel, pointing, size() * m_pixelRatio, m_pixelRatio)) {
        const QRectF box(QPointF(pixels.topLeft()) / m_pixelRatio, QSizeF(pixels.size()) / m_pixelRatio);
        update(box.toAlignedRect().adjusted(-1, -1, 1, 1));
    }
    const Cell at = m_easel.cursor();
    const Qt::CursorShape shape =
        m_easel.isArranging()                                                                      ? Qt::ArrowCursor
        : m_easel.kit().tool == Tool::Select && m_easel.selectedArea().contains(at.column, at.row) ? Qt::SizeAllCursor
                                                                                                   : Qt::CrossCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
    if (const QString description = describeCursor(); description != accessibleDescription()) {
        setAccessibleDescription(description);
        Q_EMIT cursorDescribed(description);
    }
}

QString Canvas::describeCursor() const
{
    if (m_easel.isArranging())
        return describeChoice(m_easel.arranger());
    const Cell at = m_easel.cursor();
    const Tile tile = m_easel.document().surface().at(at);
    QStringList parts{tr("Row %1, column %2").arg(at.row + 1).arg(at.column + 1)};
    if (const QRect area = m_easel.strokeArea() | m_easel.selectedArea(); !area.isEmpty())
        parts << tr("%1 × %2").arg(area.width()).arg(area.height());
    if (tile.brick != Brick::None)
        parts << kindOf(tile.brick).name();
    else if (m_easel.kit().layer == Layer::Drops)
        parts << tr("A drop needs a brick");
    if (tile.drop != Drop::None)
        parts << kindOf(tile.drop).name();
    if (tile.mark != TileMark::None)
        parts << nameOf(tile.mark);
    if (const std::optional<Problem::Kind> problem = m_picture.problemAt(at))
        parts << (problem == Problem::Kind::WalledIn ? tr("Walled in") : tr("Behind steel"));
    return parts.join(" · ");
}

bool Canvas::arrange(QEvent &event)
{
    constexpr double reachInPixels = 8;
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto &mouse = static_cast<QMouseEvent &>(event);
        const Viewport viewport = m_picture.viewport();
        arrangeByMouse(m_easel, mouse, viewport.toField(mouse.position() * m_pixelRatio),
                       reachInPixels * m_pixelRatio / viewport.scale);
        return true;
    }
    case QEvent::KeyPress:
        return arrangeByKey(m_easel, static_cast<QKeyEvent &>(event));
    default:
        return false;
    }
}

bool Canvas::event(QEvent *event)
{
    if (m_easel.isArranging() && arrange(*event))
        return true;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (typedInk(*static_cast<QKeyEvent *>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Leave:
        steer(Steering::None);
        break;
    case QEvent::Hide:
    case QEvent::WindowBlocked:
        // No release will come.
        if (std::exchange(m_strokeButton, Qt::NoButton) != Qt::NoButton || m_easel.isArranging())
            m_easel.release();
        break;
    case QEvent::Resize:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        refresh();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent *event)
{
    if (m_pixelRatio != devicePixelRatioF()) // The window has moved to another screen.
        refresh();
    QPainter painter(this);
    painter.scale(1 / m_pixelRatio, 1 / m_pixelRatio);
    for (const QRect &box : event->region()) {
        const QRectF pixels(QPointF(box.topLeft()) * m_pixelRatio, QSizeF(box.size()) * m_pixelRatio);
        const QRect exposed = pixels.toAlignedRect().adjusted(-1, -1, 1, 1);
        painter.setClipRect(exposed);
        m_picture.paint(painter, exposed);
    }
}

void Canvas::steer(Steering steering)
{
    if (std::exchange(m_steering, steering) != steering)
        refresh();
}

void Canvas::followMouse(const QMouseEvent &event)
{
    m_selectionAnchor.reset();
    m_easel.moveTo(m_picture.cellAt(event.position() * m_pixelRatio));
    steer(Steering::Mouse);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (m_strokeButton != Qt::NoButton && event->buttons().testFlag(m_strokeButton) &&
        m_strokeButton != event->button())
        return;
    followMouse(*event);
    if (event->button() == Qt::MiddleButton) {
        m_easel.pick();
    } else if (event->button() == Qt::RightButton) {
        m_strokeButton = Qt::RightButton;
        m_easel.press(Easel::Press::Erase);
    } else if (event->button() == Qt::LeftButton) {
        m_strokeButton = Qt::LeftButton;
        m_easel.press(event->modifiers().testFlag(Qt::ShiftModifier) ? Easel::Press::JoinToLast : Easel::Press::Paint);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    // A nudge of the mouse must not carry off the cursor of someone who is typing.
    if (m_easel.kit().tool != Tool::Type || m_easel.isStroking())
        followMouse(*event);
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != m_strokeButton)
        return;
    m_strokeButton = Qt::NoButton;
    followMouse(*event);
    m_easel.release();
}

std::optional<Ink> Canvas::typedInk(const QKeyEvent &key) const
{
    // Windows reports AltGr as Ctrl with Alt.
    const bool command = key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    if (key.text().size() != 1 || command || m_easel.isArranging())
        return std::nullopt;
    // Small letters choose tools and Space uses them, except with the tool that is for typing.
    const QChar symbol = key.text().front();
    const bool capital = key.modifiers().testFlag(Qt::ShiftModifier) || !symbol.isLower();
    if (m_easel.kit().tool != Tool::Type && (!capital || symbol.isSpace()))
        return std::nullopt;
    return Ink::fromSymbol(m_easel.kit().layer, symbol);
}

std::optional<Cell> Canvas::destinationOf(int key) const
{
    const auto [column, row] = m_easel.cursor();
    switch (key) {
    case Qt::Key_Left:
        return Cell{column - 1, row};
    case Qt::Key_Right:
        return Cell{column + 1, row};
    case Qt::Key_Up:
        return Cell{column, row - 1};
    case Qt::Key_Down:
        return Cell{column, row + 1};
    case Qt::Key_Home:
        return Cell{0, row};
    case Qt::Key_End:
        return Cell{maxGridSide, row};
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Cell{0, row + 1};
    default:
        return std::nullopt;
    }
}

void Canvas::moveByKey(Cell cell, bool selects)
{
    if (!selects || m_easel.isStroking())
        m_selectionAnchor.reset();
    else if (!m_selectionAnchor || m_easel.selection().area().isEmpty())
        m_selectionAnchor = m_easel.cursor();
    m_easel.moveTo(nearestCell(m_easel.document().surface().grid(), cell));
    if (m_selectionAnchor)
        m_easel.selection().select(areaBetween(*m_selectionAnchor, m_easel.cursor()));
    steer(Steering::Keys);
    Q_EMIT revealRequested(centreOf(m_easel.cursor()));
}

void Canvas::useTool()
{
    if (!m_easel.isStroking()) {
        m_easel.moveTo(m_easel.cursor());
        m_easel.press();
        if (toolKind(m_easel.kit().tool).hasTwoEnds)
            return;
    }
    m_easel.release();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (m_easel.isArranging()) {
        event->ignore();
        return;
    }
    if (const std::optional<Cell> destination = destinationOf(event->key())) {
        moveByKey(*destination, event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    if (const std::optional<Ink> ink = typedInk(*event)) {
        m_easel.type(*ink);
    } else if (event->key() == Qt::Key_Backspace) {
        m_easel.backspace();
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        useTool();
    } else {
        event->ignore();
        return;
    }
    moveByKey(m_easel.cursor(), false);
}

} // namespace editor
