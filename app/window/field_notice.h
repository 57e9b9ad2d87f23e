#pragma once

#include <QLabel>
#include <QTimer>

/// A message across the top of the field that takes neither the focus nor the ball. A click or time removes it.
class FieldNotice : public QLabel
{
    Q_OBJECT

public:
    explicit FieldNotice(QWidget *parent);

    void announce(const QString &notice);
    void fitToParent();

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    QTimer m_timeout;
};
