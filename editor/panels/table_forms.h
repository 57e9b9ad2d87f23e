#pragma once

#include "editor/model/arranger.h"

class QWidget;

// Forms that are made from the tables of properties.
namespace editor {

/// For the chosen object, with the rows that its kind has.
QWidget *newObjectForm(Arranger &arranger);
/// For the goal and the settings of the level on show.
QWidget *newRulesForm(Document &document);

} // namespace editor
