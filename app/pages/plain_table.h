#pragma once

#include <QTableWidget>

/// A read-only table of plain text, chosen by rows. One column takes the spare width, and wraps.
class PlainTable : public QTableWidget
{
public:
    PlainTable(const QString &name, const QStringList &headings, int wideColumn);

    void addRow(const QStringList &cells, const QIcon &icon = {}, const QString &path = {});
    /// That of the current row, or empty.
    QString currentPath() const;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};
