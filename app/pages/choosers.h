#pragma once

#include <QCheckBox>
#include <QComboBox>

// Controls that Left and Right change, which leaves Up and Down for going between them.

/// Shows one choice between two arrows. A long list also drops down.
class Chooser : public QComboBox
{
public:
    explicit Chooser(const QString &name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void step(int by);
    void press();
};

/// A switch. Its name stands elsewhere.
class Toggle : public QCheckBox
{
public:
    explicit Toggle(const QString &name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint & /*point*/) const override { return true; }
};
