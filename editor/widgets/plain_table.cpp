#include "editor/widgets/plain_table.h"

#include <QHeaderView>

PlainTable::PlainTable(const QString &name, const QStringList &headings, int wideColumn)
    : QTableWidget(0, int(headings.size()))
{
    setAccessibleName(name);
    setHorizontalHeaderLabels(headings);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 12);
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
    resizeRowsToContents();
}
