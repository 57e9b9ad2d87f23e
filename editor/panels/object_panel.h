#pragma once

#include "editor/model/easel.h"

class QAction;
class QWidget;

namespace editor {

/// One for each part, and one for a gate. They belong to `parent`.
QList<QAction *> newAddActions(Easel &easel, QObject *parent);
/// The parts to add, the level's objects to choose from, and the form of the chosen one.
QWidget *newObjectPanel(Easel &easel);

} // namespace editor
