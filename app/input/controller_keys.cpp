#include "app/input/controller_keys.h"

#include "app/input/letter_pad.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>

namespace {

using Button = Gamepads::Button;

bool hasItemBeyond(const QAbstractItemView &view, bool after)
{
    const QModelIndex end = view.model()->index(after ? view.model()->rowCount() - 1 : 0, view.currentIndex().column());
    return view.model()->rowCount() > 0 &&
           (!view.currentIndex().isValid() || view.visualRect(end).top() != view.visualRect(view.currentIndex()).top());
}

/// In a dialog, up and down go from control to control, and left and right change the one that is reached.
Qt::Key dialogArrow(const QWidget *focused, Qt::Key arrow)
{
    const bool onward = arrow == Qt::Key_Down || arrow == Qt::Key_Right;
    const Qt::Key toNeighbour = onward ? Qt::Key_Tab : Qt::Key_Backtab;
    const auto *view = qobject_cast<const QAbstractItemView *>(focused);
    if (arrow == Qt::Key_Up || arrow == Qt::Key_Down)
        return view && hasItemBeyond(*view, onward) ? arrow : toNeighbour;
    if (qobject_cast<const QComboBox *>(focused))
        return onward ? Qt::Key_Down : Qt::Key_Up;
    const auto *list = qobject_cast<const QListView *>(focused);
    const bool isGrid = list && list->viewMode() == QListView::IconMode && (onward || list->currentIndex().row() > 0);
    return (view && !isGrid) ? toNeighbour : arrow;
}

Qt::Key keyFor(Button button, const QWidget *focused)
{
    static const QMap<Button, Qt::Key> keys{
        {Button::Accept, Qt::Key_Return}, {Button::Start, Qt::Key_Return},    {Button::Back, Qt::Key_Escape},
        {Button::Up, Qt::Key_Up},         {Button::Down, Qt::Key_Down},       {Button::Left, Qt::Key_Left},
        {Button::Right, Qt::Key_Right},   {Button::FastForward, Qt::Key_Tab}, {Button::Rewind, Qt::Key_Backtab}};
    const Qt::Key key = keys.value(button, Qt::Key_unknown);
    const bool inDialog = qobject_cast<QDialog *>(focused->window()) != nullptr;
    if (inDialog && key >= Qt::Key_Left && key <= Qt::Key_Down)
        return dialogArrow(focused, key);
    if (button != Button::Accept)
        return key;
    if (qobject_cast<const QAbstractButton *>(focused) || qobject_cast<const QComboBox *>(focused))
        return Qt::Key_Space;
    // Enter would press the dialog's default button, which only a list's item should do.
    return inDialog && !qobject_cast<const QAbstractItemView *>(focused) ? Qt::Key_Tab : key;
}

} // namespace

void pressControllerKey(Button button)
{
    QWidget *popup = QApplication::activePopupWidget();
    QWidget *focused = popup ? (popup->focusWidget() ? popup->focusWidget() : popup) : QApplication::focusWidget();
    if (!focused || keyFor(button, focused) == Qt::Key_unknown)
        return;
    if (auto *field = qobject_cast<QLineEdit *>(focused); field && button == Button::Accept) {
        (new LetterPad(*field))->show();
        return;
    }
    // Posted, since the key may open a dialog, which must not stop the polling.
    const Qt::Key key = keyFor(button, focused);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(focused, new QKeyEvent(type, key, Qt::NoModifier));
}
