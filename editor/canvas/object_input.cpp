#include "editor/canvas/object_input.h"

#include "core/text.h"

#include <QKeyEvent>

namespace editor {

void arrangeByMouse(Easel &easel, const QMouseEvent &event, Vec point, double reach)
{
    Arranger &arranger = easel.arranger();
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.type() == QEvent::MouseMove)
        arranger.dragTo(point, shift);
    else if (event.button() != Qt::LeftButton)
        return;
    else if (event.type() == QEvent::MouseButtonRelease)
        arranger.release();
    else if (shift && arranger.object())
        arranger.addPathPoint(point);
    else if (event.type() == QEvent::MouseButtonDblClick)
        easel.paintInside();
    else
        arranger.press(point, reach);
}

bool arrangeByKey(Easel &easel, const QKeyEvent &key)
{
    const QMap<int, Vec> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(key.key()))
        easel.arranger().nudge(directions[key.key()], key.modifiers().testFlag(Qt::ShiftModifier));
    else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        easel.paintInside();
    else if (key.key() == Qt::Key_Backspace)
        easel.arranger().remove();
    else
        return false;
    return true;
}

QString describeChoice(const Arranger &arranger)
{
    if (!arranger.object())
        return Text::tr("No object is chosen");
    const Object object = arranger.level().objects[arranger.chosen()];
    const Vec place = handlePlaces(object)[arranger.handle()];
    return QString("%1 · %2, %3")
        .arg(object.title(), QString::number(qRound(place.x)), QString::number(qRound(place.y)));
}

} // namespace editor
