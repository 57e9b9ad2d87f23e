#pragma once

#include <QStyledItemDelegate>

class QListView;

/// Paints a thumbnail with its lines of text: below it in a grid, and beside it in a list. The first line is the name.
class ThumbnailDelegate : public QStyledItemDelegate
{
public:
    explicit ThumbnailDelegate(QListView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const QListView &m_view;
};
