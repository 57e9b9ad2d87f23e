#include "app/input/letter_pad.h"

#include "app/field/field_art.h"
#include "app/pages/menu_button.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>

namespace {

constexpr int columns = 10;

} // namespace

LetterPad::LetterPad(QLineEdit &field) : QFrame(&field, Qt::Popup), m_field(field)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Letters"));
    setPalette(QPalette(QColor(ink::night)));
    const int side = std::max(30, field.height());
    setFont(fieldFont(side * 0.5, true));
    auto *grid = new QGridLayout(this);
    grid->setSpacing(side / 8);
    const auto add = [&](const QString &text, int span, const std::function<void()> &act) {
        auto *key = new MenuButton(text, this);
        key->setFixedSize(span * (side + grid->spacing()) - grid->spacing(), side);
        key->installEventFilter(this);
        connect(key, &QPushButton::clicked, this, act);
        grid->addWidget(key, int(m_keys.size()) / columns, int(m_keys.size()) % columns, 1, span);
        m_keys.append(QList<QWidget *>(span, key));
    };
    for (const QChar letter : QString("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?"))
        add(letter, 1, [this, letter] { type(letter.unicode(), letter); });
    add(tr("Space"), 3, [this] { type(Qt::Key_Space, " "); });
    add(tr("Delete"), 3, [this] { type(Qt::Key_Backspace); });
    add(tr("Done"), 4, [this] { close(); });
    m_keys[0]->setFocus();

    adjustSize();
    const QRect room = field.screen()->availableGeometry();
    const QPoint below = field.mapToGlobal(QPoint((field.width() - width()) / 2, field.height() + side / 8));
    move(std::max(room.left(), std::min(below.x(), room.right() - width())),
         std::min(below.y(), room.bottom() - height()));
}

void LetterPad::type(int key, const QString &text)
{
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(&m_field, &press);
}

bool LetterPad::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    static const QMap<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Return) // The Start button.
        return close();
    if (!steps.contains(key))
        return false;
    qsizetype index = m_keys.indexOf(watched);
    while (m_keys[index] == watched)
        index = (index + steps[key] + m_keys.size()) % m_keys.size();
    m_keys[index]->setFocus();
    return true;
}
