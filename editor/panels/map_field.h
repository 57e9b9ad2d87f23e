#pragma once

#include "editor/model/easel.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace editor {

class MapText;

/// The current layer as a map string, in step with the canvas both ways. It keeps nothing: typed text is the
/// document's.
class MapField : public QWidget
{
    Q_OBJECT

public:
    explicit MapField(Easel &easel);

private:
    /// Of the text, as QTextDocument reports it.
    struct Change {
        int position = 0;
        int removed = 0;
        int added = 0;
    };

    void showLevel();
    void showText(const QString &text);
    void showVerdict();
    void takeText();
    bool continuesTyping() const;

    Easel &m_easel;
    QLabel *m_caption;
    MapText *m_text;
    QLabel *m_verdict;
    QPushButton *m_apply;
    QPushButton *m_discard;
    Change m_change;
    Change m_changeBefore;
    QElapsedTimer m_sinceTyping;
    int m_dropsBeforeTyping = 0;
    Layer m_layer = Layer::Bricks;
    bool m_busy = false;
};

} // namespace editor
