#pragma once

#include "editor/model/easel.h"

class QWidget;

// The strips under the canvas. Each shows itself when it is of use.
namespace editor {

/// Plays the objects' motion, and sets the time and the phase at which they are shown.
QWidget *newTimeBar(Easel &easel, QWidget *parent);
/// Says which group is being painted, sizes its grid, and leads out of it.
QWidget *newGroupBar(Easel &easel, QWidget *parent);

} // namespace editor
