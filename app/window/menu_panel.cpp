#include "app/window/menu_panel.h"

#include "app/field/field_art.h"
#include "app/input/key_bindings.h"
#include "app/pages/page_style.h"
#include "app/window/logo.h"

#include <QAction>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>

namespace {

// In field units
constexpr double panelWidth = 330;
constexpr double padding = 16;
/// The height and the font's size, by weight.
constexpr std::array<std::pair<double, double>, 3> rowSizes{{{22, 10.5}, {33, 12.5}, {52, 18}}};
constexpr double tableLineHeight = 18;
constexpr double gap = 6;

constexpr int textFlags = Qt::AlignHCenter | Qt::TextWordWrap;

} // namespace

MenuEntry entryFor(QAction *action, MenuButton::Weight weight, const char *glyph, const QString &note)
{
    return {action->iconText(), [action] { action->trigger(); }, weight, glyph, note};
}

MenuPanel::MenuPanel(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void MenuPanel::restoreFocus()
{
    if (!isHidden() && focusable().contains(m_focused))
        m_focused->setFocus();
}

QList<QWidget *> MenuPanel::focusable() const
{
    QList<QWidget *> widgets;
    for (const QList<QWidget *> &row : m_rows)
        std::ranges::copy_if(row, std::back_inserter(widgets),
                             [](const QWidget *widget) { return widget->focusPolicy() != Qt::NoFocus; });
    return widgets;
}

void MenuPanel::showPage(const MenuPage &page)
{
    const bool samePage = !isHidden() && page.id == m_page.id && page.names.size() == m_page.names.size();
    const qsizetype keptFocus = samePage ? focusable().indexOf(m_focused) : -1;
    const QList<QList<QWidget *>> oldRows = std::exchange(m_rows, {});
    m_page = page;
    setAccessibleName(page.title.isEmpty() ? QGuiApplication::applicationDisplayName() : page.title);
    QStringList description{page.text};
    for (const ScoreLine &line : page.table)
        description << QString("%1. %2 %3").arg(QString::number(description.size()), line.name, line.score);
    setAccessibleDescription(description.join('\n'));
    m_nameTyped = false;
    m_keyPressedAfresh = m_keyPressedAfresh && !isHidden();

    for (const NameField &field : page.names) {
        auto *label = new QLabel(field.label, this);
        label->setTextFormat(Qt::PlainText);
        auto *edit = new QLineEdit(field.name, this);
        edit->setMaxLength(24);
        edit->setAccessibleName(field.label);
        connect(edit, &QLineEdit::textEdited, this, field.rename);
        connect(edit, &QLineEdit::textEdited, this, [this] { m_nameTyped = true; });
        edit->setAlignment(Qt::AlignCenter);
        edit->setValidator(
            new QRegularExpressionValidator(QRegularExpression("(\\S.*)?"), edit)); // A late serve wipes no name.
        connect(edit, &QLineEdit::returnPressed, this, [this, edit] { leaveName(edit); });
        m_rows << QList<QWidget *>{label, edit};
    }
    for (const QList<MenuEntry> &entries : page.rows) {
        QList<QWidget *> &row = m_rows.emplace_back();
        for (const MenuEntry &entry : entries) {
            auto *button = new MenuButton(entry.text, this, entry.weight);
            button->setGlyph(entry.glyph);
            button->setNote(entry.note);
            connect(button, &QPushButton::clicked, this, entry.act);
            row << button;
        }
    }
    // Later, since the click that brought this page is still being handled.
    for (const QList<QWidget *> &row : oldRows) {
        for (QWidget *widget : row) {
            widget->hide();
            widget->deleteLater();
        }
    }
    for (QWidget *widget : focusable())
        widget->installEventFilter(this);
    arrange();
    show();
    QWidget *focused = focusable().value(keptFocus, focusable()[0]);
    m_focused = focused;
    focused->setFocus(Qt::TabFocusReason); // That reason selects a name, ready to be typed over.
    update();
}

void MenuPanel::leaveName(QWidget *name)
{
    const QList<QWidget *> widgets = focusable();
    if (isHidden() || !widgets.contains(name))
        return;
    QWidget *next = widgets[widgets.indexOf(name) + 1];
    auto *button = qobject_cast<QPushButton *>(next);
    if (!button)
        next->setFocus(Qt::TabFocusReason);
    else if (const std::function<void()> namesGiven = m_page.namesGiven; m_nameTyped) // A copy: the page is replaced.
        namesGiven();
    else
        button->click();
}

void MenuPanel::place(QPointF centre, double scale, bool overField)
{
    m_overField = overField;
    m_centre = centre;
    m_scale = scale;
    arrange();
}

void MenuPanel::arrange()
{
    const auto pixels = [this](double units) { return qRound(units * m_scale); };
    const int left = pixels(padding);
    const int inner = pixels(panelWidth - 2 * padding);
    for (QLineEdit *name : findChildren<QLineEdit *>())
        name->setStyleSheet(pageStyle(m_scale));
    m_titleBox = m_page.belowCard ? QRect(left, 0, inner, 0)
                                  : QRect(left, left, inner, pixels(m_page.title.isEmpty() ? 58 : 30));
    m_textBox = QRect(left, m_titleBox.bottom() + pixels(gap), inner, 0);
    if (!m_page.text.isEmpty())
        m_textBox.setHeight(
            QFontMetrics(fieldFont(12 * m_scale, false)).boundingRect(m_textBox, textFlags, m_page.text).height());

    m_tableBox = QRect(left, m_textBox.bottom() + 1, inner, pixels(tableLineHeight) * int(m_page.table.size()));

    bool loud = true;
    int y = m_tableBox.bottom() + pixels(1.6 * gap);
    for (const QList<QWidget *> &row : std::as_const(m_rows)) {
        const auto *button = qobject_cast<MenuButton *>(row[0]);
        const MenuButton::Weight weight = button ? button->weight() : MenuButton::Weight::Usual;
        const auto [height, fontSize] = rowSizes[int(weight)];
        if (weight == MenuButton::Weight::Quiet && std::exchange(loud, false))
            y += pixels(gap);
        const int step = (inner + pixels(gap)) / int(row.size());
        for (int i = 0; i < row.size(); ++i) {
            const int width = i + 1 == row.size() ? inner - i * step : step - pixels(gap);
            const auto *label = qobject_cast<QLabel *>(row[i]);
            const QFont font = fieldFont(fontSize * m_scale, button && weight != MenuButton::Weight::Quiet);
            row[i]->setFont(label ? fittedFont(font, label->text(), width) : font);
            row[i]->setGeometry(left + i * step, y, width, pixels(height));
            row[i]->show();
        }
        y += pixels(height + gap);
    }
    const QSize size(inner + 2 * left, y - pixels(gap) + left);
    setGeometry({(m_centre - QPointF(size.width(), size.height()) / 2).toPoint(), size});
}

void MenuPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_overField)
        paintPlate(painter, rect(), 12 * m_scale, 238);

    if (m_page.title.isEmpty() && !m_page.belowCard) {
        if (const QSize size = m_titleBox.size() * devicePixelRatio(); m_logo.size() != size)
            m_logo = paintLogo(size);
        painter.drawImage(m_titleBox, m_logo);
    }
    painter.setPen(QColor(ink::text));
    painter.setFont(fittedFont(fieldFont(23 * m_scale, true), m_page.title, m_titleBox.width()));
    painter.drawText(m_titleBox, Qt::AlignCenter, m_page.title);
    painter.setPen(QColor(ink::dimText));
    painter.setFont(fieldFont(12 * m_scale, false));
    painter.drawText(m_textBox, textFlags, m_page.text);
    paintTable(painter);
}

void MenuPanel::paintTable(QPainter &painter) const
{
    const double inset = gap * m_scale;
    const double placeWidth = 22 * m_scale;
    QRectF box(m_tableBox.topLeft(), QSizeF(m_tableBox.width(), qRound(tableLineHeight * m_scale)));
    for (int place = 0; place < m_page.table.size(); ++place, box.translate(0, box.height())) {
        const ScoreLine &line = m_page.table[place];
        painter.setPen(Qt::NoPen);
        painter.setBrush(line.isNew ? withAlpha(ink::accent, 50) : withAlpha(ink::dimText, place % 2 == 0 ? 18 : 0));
        painter.drawRoundedRect(box, inset / 2, inset / 2);
        painter.setPen(QColor(line.isNew ? ink::accent : ink::text));
        painter.setFont(fieldFont(12 * m_scale, line.isNew));
        const QFontMetrics metrics = painter.fontMetrics();
        const QRectF name =
            box.adjusted(placeWidth + 2 * inset, 0, -metrics.horizontalAdvance(line.score) - 2 * inset, 0);
        painter.drawText(QRectF(box.topLeft(), QSizeF(placeWidth, box.height())), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(place + 1));
        painter.drawText(name, Qt::AlignVCenter, metrics.elidedText(line.name, Qt::ElideRight, int(name.width())));
        painter.drawText(box.adjusted(0, 0, -inset, 0), Qt::AlignRight | Qt::AlignVCenter, line.score);
    }
}

/// A key that is still held from play must not type a name or press a button.
bool MenuPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        m_focused = static_cast<QWidget *>(watched);
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (event->type() == QEvent::KeyRelease)
        m_lastRelease = {key->key(), key->timestamp()};
    if (event->type() != QEvent::KeyPress)
        return false;
    m_keyPressedAfresh =
        m_keyPressedAfresh || !isRepeat(*key, m_lastRelease.first == key->key() ? m_lastRelease.second : 0);
    return !m_keyPressedAfresh;
}

void MenuPanel::keyPressEvent(QKeyEvent *event)
{
    const int down = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    const int right = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    QWidget *focused = window()->focusWidget();
    // Enter in a name goes no further.
    event->setAccepted(down != 0 || right != 0 || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
    for (qsizetype row = 0; row < m_rows.size() && (down != 0 || right != 0); ++row) {
        if (const qsizetype column = m_rows[row].indexOf(focused); column >= 0) {
            const QList<QWidget *> &next = m_rows[(row + down + m_rows.size()) % m_rows.size()];
            QWidget *target = next[std::clamp<qsizetype>(column + right, 0, next.size() - 1)];
            (target->focusPolicy() == Qt::NoFocus ? next.last() : target)->setFocus();
            return;
        }
    }
}
