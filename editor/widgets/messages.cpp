#include "editor/widgets/messages.h"

#include "core/text.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace {

QMessageBox::StandardButton showBox(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                                    const QList<Choice> &choices)
{
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    for (const Choice &choice : choices) {
        QPushButton *button = box.addButton(choice.button);
        if (!choice.label.isEmpty())
            button->setText(choice.label);
    }
    box.setDefaultButton(choices.first().button);
    return QMessageBox::StandardButton(box.exec());
}

} // namespace

void showError(QWidget *parent, const QString &text)
{
    showBox(parent, QMessageBox::Warning, text, {{QMessageBox::Ok}});
}

QMessageBox::StandardButton ask(QWidget *parent, const QString &text, const QList<Choice> &choices)
{
    return showBox(parent, QMessageBox::Question, text, choices);
}

QStringList firstWarnings(const QStringList &warnings)
{
    constexpr int mostLines = 3;
    if (warnings.size() <= mostLines)
        return warnings;
    return warnings.first(mostLines - 1) << Text::tr("There are %n more warning(s).", nullptr,
                                                     int(warnings.size()) - mostLines + 1);
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString &text)
{
    return QString("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

QString withoutMnemonic(QString menuText)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return menuText.remove(marks);
}
