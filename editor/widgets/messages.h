#pragma once

#include <QMessageBox>

class QLabel;

// Names of levels and files are the user's own text. Qt would read markup in them; these functions do not.

void showError(QWidget *parent, const QString &text);

/// A button that says what it does, such as "Restore". With no label it keeps the standard one.
struct Choice {
    QMessageBox::StandardButton button;
    QString label;
};

/// The first choice is the default. Esc gives Cancel, which should be among them.
QMessageBox::StandardButton ask(QWidget *parent, const QString &text, const QList<Choice> &choices);

/// The first few, and a line that counts the rest.
QStringList firstWarnings(const QStringList &warnings);

QLabel *plainLabel(const QString &text = {});
QString plainToolTip(const QString &text);
QString plainMenuText(QString text);
/// A menu's text for use elsewhere: without its "&", or the "(&S)" of East Asian menus, and without its "…".
QString withoutMnemonic(QString menuText);
