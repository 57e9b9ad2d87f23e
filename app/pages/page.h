#pragma once

#include "app/pages/menu_button.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

/// The property of a control that wants the arrows for itself.
constexpr const char *takesEveryKey = "takesEveryKey";

/// A screen that fills the window: a title, a body and a row of buttons. It scales with the window.
/// Arrows go to the nearest control that way, unless the one that has the focus can use them.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// `width` is the most that the body takes, in units.
    Page(const QString &title, int width);

    static bool holds(const QWidget *widget);
    /// Called when it is shown.
    virtual void takeFocus();

Q_SIGNALS:
    void closeRequested();

protected:
    /// Pixels for each unit of length. The usual text is 12 high.
    double unit() const { return m_unit; }
    int pixels(double units) const { return qRound(units * m_unit); }
    void setTitle(const QString &title);
    void setWayBack(const QString &text);
    void setWorld(int world);
    /// It replaces the one before.
    void setBody(QWidget *body);
    /// The first is what Enter presses in a list or a line of text.
    MenuButton *addButton(const QString &text, const std::function<void()> &act);
    /// Beside the buttons.
    QLabel *addFootnote(const QString &text);
    virtual void rescale() {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent * /*event*/) override {}
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void moveFocus(QWidget &from, int arrow);

    int m_width;
    double m_unit = 0;
    int m_world = 0;
    QImage m_ground;
    QVBoxLayout *m_column;
    QHBoxLayout *m_buttons;
    QLabel *m_title;
    QWidget *m_body;
    MenuButton *m_back;
    MenuButton *m_main = nullptr;
};
