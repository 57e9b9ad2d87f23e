#pragma once

#include "editor/model/easel.h"

class QKeyEvent;
class QMouseEvent;

// What the mouse and the keys do on the canvas while objects are being arranged.
namespace editor {

/// `point` is in field units, and `reach` is how far from it a handle can be taken.
void arrangeByMouse(Easel &easel, const QMouseEvent &event, Vec point, double reach);
/// False for a key that means nothing here.
bool arrangeByKey(Easel &easel, const QKeyEvent &key);
QString describeChoice(const Arranger &arranger);

} // namespace editor
