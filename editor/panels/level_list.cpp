#include "editor/panels/level_list.h"

#include "editor/panels/level_list_model.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace editor {
namespace {

/// Rows are as wide as the list whatever their titles, with some air above the thumbnail.
class LevelDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {LevelListModel::thumbnailWidth, QStyledItemDelegate::sizeHint(option, index).height() + 2 * air};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        item.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &item, painter, item.widget);
        item.state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
        item.rect.adjust(0, air, 0, -air);
        initStyleOption(&item, index);
        const bool selected = item.state.testFlag(QStyle::State_Selected);
        item.font.setBold(selected);
        // Drawn as if not selected, or the style would tint the bricks.
        item.palette.setBrush(QPalette::Text, selected ? item.palette.highlightedText() : item.palette.text());
        item.state &= ~QStyle::State_Selected;
        item.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    }

private:
    static constexpr int air = 4;
};

} // namespace

LevelList::LevelList(Document &document) : m_document(document), m_model(new LevelListModel(document, this))
{
    setAccessibleName(tr("Levels"));
    setModel(m_model);
    setItemDelegate(new LevelDelegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(LevelListModel::thumbnailWidth + verticalScrollBar()->sizeHint().width() + 12);
    connect(&document, &Document::changed, this, &LevelList::followDocument);
    followDocument();
}

void LevelList::followDocument()
{
    const QScopedValueRollback following(m_following, true);
    m_model->followDocument();
    setCurrentIndex(m_model->index(m_document.shownIndex()));
}

void LevelList::initViewItemOption(QStyleOptionViewItem *option) const
{
    QListView::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->displayAlignment = Qt::AlignCenter;
    option->showDecorationSelected = true;
}

void LevelList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (!m_following)
        m_document.showLevel(current.row());
}

void LevelList::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt.reset();
    if (!indexAt(event->pos()).isValid())
        return;
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
    QListView::mousePressEvent(event);
}

void LevelList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt)
        return;
    if (!m_dragHeight && (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    m_dragHeight = event->pos().y();
    if (*m_dragHeight < autoScrollMargin() || *m_dragHeight > viewport()->height() - autoScrollMargin())
        startAutoScroll();
    viewport()->update();
}

void LevelList::mouseReleaseEvent(QMouseEvent *event)
{
    QListView::mouseReleaseEvent(event);
    stopAutoScroll();
    if (m_dragHeight)
        m_document.moveLevel(dropRow());
    m_pressedAt.reset();
    m_dragHeight.reset();
    viewport()->update();
}

int LevelList::dropRow() const
{
    const QModelIndex under = indexAt({1, std::clamp(*m_dragHeight, 0, viewport()->height() - 1)});
    return under.isValid() ? under.row() : m_model->rowCount() - 1;
}

void LevelList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void LevelList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!m_dragHeight || dropRow() == m_document.shownIndex())
        return;
    constexpr int thickness = 3;
    const QRect row = visualRect(m_model->index(dropRow()));
    const int top = dropRow() < m_document.shownIndex() ? row.top() : row.bottom() + 1 - thickness;
    QPainter(viewport()).fillRect(0, top, viewport()->width(), thickness, palette().text());
}

} // namespace editor
