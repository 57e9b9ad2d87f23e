#pragma once

#include "editor/model/easel.h"

#include <QJsonArray>
#include <QWidget>

class QSplitter;
class QTabWidget;
class QToolBar;

namespace editor {

class CanvasView;
class LevelList;
class NoticeBar;
class PlaytestPanel;

/// Lays out the canvas and the panels around it.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    explicit Workspace(Easel &easel);

    QToolBar *const toolBar;
    NoticeBar *const notices;
    LevelList *const levels;
    QToolBar *const levelBar;
    CanvasView *const view;
    PlaytestPanel *const playtest;
    QTabWidget *const panels;

    /// The places of the dividers.
    QJsonArray layoutState() const;
    void restoreLayout(const QJsonArray &state);
    void editLevelName();

private:
    QWidget *newLevelColumn();
    QWidget *newCanvasColumn(Easel &easel) const;
    void addPanels(Easel &easel);

    QList<QSplitter *> m_splitters;
};

} // namespace editor
