#pragma once

#include "editor/model/document.h"

#include <QListView>

namespace editor {

class LevelListModel;

/// The pack's levels. Choosing one shows it; dragging one moves it.
class LevelList : public QListView
{
    Q_OBJECT

public:
    explicit LevelList(Document &document);

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void followDocument();
    int dropRow() const;

    Document &m_document;
    LevelListModel *m_model;
    std::optional<QPoint> m_pressedAt;
    std::optional<int> m_dragHeight;
    bool m_following = false;
};

} // namespace editor
