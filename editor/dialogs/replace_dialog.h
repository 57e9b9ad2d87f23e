#pragma once

#include "editor/model/easel.h"

class QWidget;

namespace editor {

/// Asks for two kinds on the current layer, and replaces one by the other in the selection, or else the whole level.
void askToReplace(QWidget *window, Easel &easel);

} // namespace editor
