#include "app/pages/plain_table.h"

#include "core/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace {

/// Room between columns. A style sheet's padding would be left out of the reckoning of wrapped lines.
class SpacedColumn : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(QFontInfo(option.font).pixelSize(), 0);
    }
};

} // namespace

PlainTable::PlainTable(const QString &name, const QStringList &headings, int wideColumn)
    : QTableWidget(0, int(headings.size()))
{
    setAccessibleName(name);
    setHorizontalHeaderLabels(headings);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setShowGrid(false);
    setItemDelegate(new SpacedColumn(this));
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
}

void PlainTable::addRow(const QStringList &cells, const QIcon &icon, const QString &path)
{
    const int row = rowCount();
    insertRow(row);
    for (int column = 0; column < cells.size(); ++column)
        setItem(row, column, new QTableWidgetItem(column == 0 ? icon : QIcon(), cells[column]));
    item(row, 0)->setData(Qt::UserRole, path);
}

QString PlainTable::currentPath() const
{
    return currentRow() < 0 ? QString() : item(currentRow(), 0)->data(Qt::UserRole).toString();
}

void PlainTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    const int em = QFontInfo(font()).pixelSize();
    setIconSize({7 * em / 2, 7 * em / 4});
    verticalHeader()->setMinimumSectionSize(2 * em);
    horizontalHeader()->setMinimumSectionSize(4 * em);
}

void PlainTable::paintEvent(QPaintEvent *event)
{
    QTableWidget::paintEvent(event);
    if (rowCount() == 0)
        QPainter(viewport()).drawText(viewport()->rect(), Qt::AlignCenter, Text::tr("Nothing here yet."));
}
