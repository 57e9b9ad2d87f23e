#pragma once

#include "core/level/problems.h"
#include "editor/model/document.h"

#include <QListWidget>

namespace editor {

/// The problems of the level on show, as `check` reports them.
class ProblemList : public QListWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Document &document);

    const QList<Problem> &problems() const { return m_problems; }

Q_SIGNALS:
    void problemsChanged();
    void cellChosen(Cell cell);
    void objectChosen(int object);

private:
    void showProblemsOf(const Level &level);

    QList<Problem> m_problems;
};

} // namespace editor
