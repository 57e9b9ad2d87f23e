#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace editor {

/// News about the file that needs no answer at once, so it interrupts nothing. Hidden while there is none.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar();

    void showNotice(const QString &text, bool offersReload = false);

Q_SIGNALS:
    void reloadRequested();

private:
    QLabel *m_text;
    QPushButton *m_reload;
};

} // namespace editor
