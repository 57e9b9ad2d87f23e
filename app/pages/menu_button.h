#pragma once

#include <QPushButton>

/// A button of the game's menus and pages. The one with the focus is lit, and the pointer brings the focus.
class MenuButton : public QPushButton
{
    Q_OBJECT

public:
    enum class Weight { Quiet, Usual, Leading };

    MenuButton(const QString &text, QWidget *parent, Weight weight = Weight::Usual);

    /// A second, smaller line.
    void setNote(const QString &note);
    void setGlyph(const char *glyph) { m_glyph = glyph; }
    Weight weight() const { return m_weight; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width() / 2, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void paintFace(QPainter &painter, bool lit) const;

    Weight m_weight;
    QString m_note;
    const char *m_glyph = nullptr;
};
