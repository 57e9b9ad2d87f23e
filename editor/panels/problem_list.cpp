#include "editor/panels/problem_list.h"

#include "editor/canvas/canvas_picture.h"
#include "editor/icons.h"

namespace editor {

ProblemList::ProblemList(Document &document)
{
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    const auto choose = [this](const QListWidgetItem *item) {
        if (const QList<Cell> cells = m_problems.value(row(item)).cells; !cells.isEmpty())
            Q_EMIT cellChosen(cells.first());
        else if (const int object = m_problems.value(row(item)).object; object >= 0)
            Q_EMIT objectChosen(object);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&document, &Document::changed, this, [this, &document] { showProblemsOf(document.level()); });
    showProblemsOf(document.level());
}

void ProblemList::showProblemsOf(const Level &level)
{
    m_problems = findProblems(level);
    clear();
    for (const Problem &problem : std::as_const(m_problems))
        addItem(new QListWidgetItem(glyphIcon(problemGlyph(problem.kind)), problem.message));
    if (m_problems.isEmpty())
        addItem(tr("A ball can reach every brick."));
    Q_EMIT problemsChanged();
}

} // namespace editor
