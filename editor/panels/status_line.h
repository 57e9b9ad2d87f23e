#pragma once

#include "editor/model/easel.h"

#include <QWidget>

namespace editor {

/// The cursor's cell, how to use the tool, and the level's counts. It paints its own text: a label would have the
/// window laid out again at each move of the mouse.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    explicit StatusLine(Easel &easel);

    void showCursor(const QString &description);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showCounts();

    Easel &m_easel;
    QString m_cursor;
    QString m_counts;
};

} // namespace editor
