#pragma once

#include <QFrame>

class QLineEdit;

/// A small keyboard under a text field, for a controller. It deletes itself when it closes.
class LetterPad : public QFrame
{
    Q_OBJECT

public:
    explicit LetterPad(QLineEdit &field);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void type(int key, const QString &text = {});

    QLineEdit &m_field;
    QList<QWidget *> m_keys; ///< Row by row; a wide key is listed once for each column.
};
