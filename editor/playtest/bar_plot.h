#pragma once

#include <QWidget>

namespace editor {

/// Bars on a baseline, with a caption at each end of it.
class BarPlot : public QWidget
{
    Q_OBJECT

public:
    struct Bar {
        double height = 0; ///< From 0 to 1.
        double failed = 0; ///< The part of the height that is hatched.
        QString tip;
    };

    /// With `top`, a scale is drawn that ends at that figure.
    explicit BarPlot(const QString &name, int top = 0);

    void setBars(const QList<Bar> &bars, const QString &leftCaption, const QString &rightCaption, int marked = -1);
    const QList<Bar> &bars() const { return m_bars; }

    QSize minimumSizeHint() const override { return {90, 3 * fontMetrics().height()}; }

Q_SIGNALS:
    void barClicked(int index);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int barAt(int x) const;
    double barStep() const;

    int m_top;
    QList<Bar> m_bars;
    QString m_leftCaption;
    QString m_rightCaption;
    int m_marked = -1;
};

} // namespace editor
