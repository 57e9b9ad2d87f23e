#pragma once

#include <QPushButton>

/// A button of the menus over the field. The one with the focus is lit, and the pointer brings the focus.
class MenuButton : public QPushButton
{
    Q_OBJECT

public:
    MenuButton(const QString &text, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
};
