#include "editor/workspace.h"

#include "editor/canvas/canvas_view.h"
#include "editor/icons.h"
#include "editor/panels/canvas_bar.h"
#include "editor/panels/level_list.h"
#include "editor/panels/map_field.h"
#include "editor/panels/notice_bar.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/property_forms.h"
#include "editor/panels/status_line.h"
#include "editor/panels/table_forms.h"
#include "editor/playtest/curve_panel.h"
#include "editor/playtest/playtest_panel.h"

#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace editor {
namespace {

struct Pane {
    QWidget *widget;
    int size;
    int stretch;
};

QSplitter *newSplitter(Qt::Orientation orientation, const QList<Pane> &panes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane &pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.stretch);
        sizes << pane.size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

Workspace::Workspace(Easel &easel)
    : toolBar(new QToolBar), notices(new NoticeBar), levels(new LevelList(easel.document())), levelBar(new QToolBar),
      view(new CanvasView(easel)), playtest(new PlaytestPanel(easel.document())), panels(new QTabWidget)
{
    toolBar->setAccessibleName(tr("Tools"));
    toolBar->setIconSize({20, 20});
    addPanels(easel);
    auto *status = new StatusLine(easel);
    status->showCursor(view->canvas()->accessibleDescription());
    connect(view->canvas(), &Canvas::cursorDescribed, status, &StatusLine::showCursor);

    QSplitter *upper =
        newSplitter(Qt::Horizontal,
                    {{newLevelColumn(), 140, 0}, {newCanvasColumn(easel), 700, 1}, {new PalettePanel(easel), 320, 1}});
    QSplitter *lower = newSplitter(Qt::Horizontal, {{new MapField(easel), 600, 1}, {panels, 560, 1}});
    QSplitter *both = newSplitter(Qt::Vertical, {{upper, 520, 1}, {lower, 130, 0}});
    m_splitters = {upper, lower, both};

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 3);
    layout->setSpacing(3);
    layout->addWidget(toolBar);
    layout->addWidget(notices);
    layout->addWidget(both, 1);
    layout->addWidget(status);
}

QWidget *Workspace::newLevelColumn()
{
    levelBar->setAccessibleName(tr("Level commands"));
    levelBar->setIconSize({16, 16});
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(levels);
    layout->addWidget(levelBar);
    return column;
}

QWidget *Workspace::newCanvasColumn(Easel &easel) const
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(view, 1);
    layout->addWidget(newTimeBar(easel, column));
    layout->addWidget(newGroupBar(easel, column));
    return column;
}

void Workspace::addPanels(Easel &easel)
{
    Document &document = easel.document();
    auto *problems = new ProblemList(document);
    auto *history = new QUndoView(&document.history());
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("Start"));
    history->setUniformItemSizes(true);
    panels->setAccessibleName(tr("Panels"));
    panels->tabBar()->setAccessibleName(panels->accessibleName());
    panels->setUsesScrollButtons(false);
    panels->addTab(newLevelForm(document), tr("Level"));
    panels->addTab(newRulesForm(document), tr("Rules"));
    panels->addTab(newPackForm(document), tr("Pack"));
    const int problemsTab = panels->addTab(problems, {});
    panels->addTab(playtest, tr("Playtest"));
    panels->addTab(new CurvePanel(document), tr("Curve"));
    panels->addTab(history, tr("History"));

    const auto showCount = [this, problems, problemsTab] {
        const int count = int(problems->problems().size());
        const QString title = count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems");
        if (title == panels->tabText(problemsTab))
            return;
        panels->setTabText(problemsTab, title);
        panels->setTabIcon(problemsTab, count > 0 ? glyphIcon(problemGlyph(Problem::Kind::NothingToBreak)) : QIcon());
    };
    connect(problems, &ProblemList::problemsChanged, this, showCount);
    connect(playtest, &PlaytestPanel::heatChanged, view->canvas(), &Canvas::showHeat);
    connect(problems, &ProblemList::cellChosen, this, [this, &easel](Cell cell) {
        easel.document().paintGroup(-1);
        easel.chooseLayer(easel.kit().layer);
        view->canvas()->goTo(cell);
    });
    connect(problems, &ProblemList::objectChosen, this, [&easel](int object) {
        easel.chooseTool(Tool::Arrange);
        easel.arranger().choose(object);
    });
    showCount();
}

QJsonArray Workspace::layoutState() const
{
    QJsonArray state;
    for (const QSplitter *splitter : m_splitters)
        state << QString(splitter->saveState().toBase64());
    return state;
}

void Workspace::restoreLayout(const QJsonArray &state)
{
    for (int i = 0; i < m_splitters.size(); ++i)
        m_splitters[i]->restoreState(QByteArray::fromBase64(state.at(i).toString().toLatin1()));
}

void Workspace::editLevelName()
{
    panels->setCurrentIndex(0);
    auto *name = panels->currentWidget()->findChild<QLineEdit *>(levelNameField);
    name->setFocus();
    name->selectAll();
}

} // namespace editor
