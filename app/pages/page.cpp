#include "app/pages/page.h"

#include "app/pages/page_style.h"
#include "core/art/backdrop.h"
#include "editor/widgets/messages.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTabBar>

namespace {

bool isSideways(int arrow)
{
    return arrow == Qt::Key_Left || arrow == Qt::Key_Right;
}

bool takesFocus(const QWidget *widget, const QWidget *page)
{
    return widget->isVisibleTo(page) && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
           !widget->focusProxy();
}

/// How far one box lies from another along an arrow, counting what is off to the side. None if it lies behind.
std::optional<double> distanceAlong(int arrow, QRectF from, QRectF to)
{
    const auto turned = [&](const QRectF &box) {
        const double degrees = arrow == Qt::Key_Right  ? 90
                               : arrow == Qt::Key_Up   ? 180
                               : arrow == Qt::Key_Left ? 270
                                                       : 0;
        return QTransform().rotate(degrees).mapRect(box);
    };
    from = turned(from);
    to = turned(to);
    const double aside = std::max({0.0, to.left() - from.right(), from.left() - to.right()});
    if (to.top() < from.center().y() || to.bottom() <= from.bottom() || (isSideways(arrow) && aside > from.width() / 2))
        return std::nullopt;
    return to.top() - from.bottom() + (aside > 0 ? from.height() / 2 : 0) + aside * (isSideways(arrow) ? 3 : 0.05) +
           std::abs(to.center().x() - from.center().x()) / 50;
}

/// Gives a list the key, and tells whether that moved it.
bool movesWithin(QAbstractItemView &view, QKeyEvent &arrow)
{
    const int row = view.currentIndex().row();
    static_cast<QObject &>(view).event(&arrow);
    return view.currentIndex().row() != row;
}

bool changesSideways(const QWidget *widget)
{
    const auto *line = qobject_cast<const QLineEdit *>(widget);
    return (line && !line->text().isEmpty()) || qobject_cast<const QTabBar *>(widget) ||
           qobject_cast<const QAbstractSlider *>(widget) || qobject_cast<const QComboBox *>(widget) ||
           qobject_cast<const QCheckBox *>(widget);
}

} // namespace

Page::Page(const QString &title, int width)
    : m_width(width), m_column(new QVBoxLayout(this)), m_buttons(new QHBoxLayout), m_title(plainLabel()),
      m_body(new QWidget), m_back(new MenuButton({}, this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_title->setObjectName("title");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addWidget(m_title);
    m_column->addWidget(m_body, 1);
    m_column->addLayout(m_buttons);
    m_buttons->addWidget(m_back);
    m_buttons->addStretch();
    setTitle(title);
    connect(m_back, &QPushButton::clicked, this, &Page::closeRequested);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (isAncestorOf(now))
            now->installEventFilter(this);
    });
}

bool Page::holds(const QWidget *widget)
{
    return widget && (qobject_cast<const Page *>(widget) || holds(widget->parentWidget()));
}

void Page::takeFocus()
{
    const QList<QWidget *> widgets = m_body->findChildren<QWidget *>();
    const auto tabs = m_body->findChild<QTabBar *>();
    const auto first =
        std::ranges::find_if(widgets, [this](const QWidget *widget) { return takesFocus(widget, this); });
    (tabs ? tabs : first == widgets.end() ? m_back : *first)->setFocus();
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
    setWayBack(tr("Back"));
}

void Page::setWayBack(const QString &text)
{
    m_back->setText(text);
    m_back->setAccessibleName(text);
}

void Page::setWorld(int world)
{
    if (std::exchange(m_world, world) == world)
        return;
    m_ground = {};
    update();
}

void Page::setBody(QWidget *body)
{
    delete m_column->replaceWidget(m_body, body);
    delete std::exchange(m_body, body);
    body->show();
}

MenuButton *Page::addButton(const QString &text, const std::function<void()> &act)
{
    auto *button = new MenuButton(text, this, m_main ? MenuButton::Weight::Usual : MenuButton::Weight::Leading);
    connect(button, &QPushButton::clicked, this, act);
    m_buttons->insertWidget(2, button);
    m_main = m_main ? m_main : button;
    return button;
}

QLabel *Page::addFootnote(const QString &text)
{
    QLabel *note = plainLabel(text);
    note->setObjectName("note");
    m_buttons->insertWidget(1, note, 100);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note->setAlignment(Qt::AlignCenter);
    note->setWordWrap(true);
    return note;
}

void Page::resizeEvent(QResizeEvent * /*event*/)
{
    // A large window is read from further away, but also has room to show more. In steps, since restyling is slow.
    const double fit = std::min(width() / 640.0, height() / 420.0);
    const double unit = std::floor(std::max({0.5, std::min(1.0, fit), 0.84 * fit}) * 12) / 12;
    const bool rescaled = std::exchange(m_unit, unit) != unit;
    const int side = std::max(pixels(16), (width() - pixels(m_width)) / 2);
    const int top = std::max(pixels(10), (height() - pixels(470)) / 2);
    m_column->setContentsMargins(side, top, side, top);
    m_ground = {};
    if (!rescaled)
        return;
    m_column->setSpacing(pixels(7));
    setStyleSheet(pageStyle(unit));
    rescale();
}

void Page::paintEvent(QPaintEvent * /*event*/)
{
    if (m_ground.isNull()) {
        m_ground = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
        QPainter painter(&m_ground);
        paintAmbience(painter, m_ground.rect(), m_world);
    }
    QPainter(this).drawImage(rect(), m_ground);
}

void Page::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        Q_EMIT closeRequested();
    const int turn = int(event->key() == Qt::Key_PageDown) - int(event->key() == Qt::Key_PageUp);
    if (auto *tabs = findChild<QTabBar *>(); tabs && turn != 0) {
        tabs->setFocus();
        tabs->setCurrentIndex((tabs->currentIndex() + turn + tabs->count()) % tabs->count());
    }
}

bool Page::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || watched->property(takesEveryKey).toBool())
        return false;
    auto &press = *static_cast<QKeyEvent *>(event);
    auto *widget = static_cast<QWidget *>(watched);
    auto *view = qobject_cast<QAbstractItemView *>(widget);
    const int key = press.key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_main && (view || qobject_cast<QLineEdit *>(widget))) {
        if (!press.isAutoRepeat())
            m_main->click();
        return true;
    }
    if (key < Qt::Key_Left || key > Qt::Key_Down || (isSideways(key) && changesSideways(widget)))
        return false;
    if (!view || !movesWithin(*view, press))
        moveFocus(*widget, key);
    return true;
}

void Page::moveFocus(QWidget &from, int arrow)
{
    const auto boxOf = [this](const QWidget &widget) { return QRect(widget.mapTo(this, QPoint()), widget.size()); };
    QWidget *nearest = &from;
    double least = std::numeric_limits<double>::max();
    for (QWidget *other : findChildren<QWidget *>()) {
        const auto distance = takesFocus(other, this) ? distanceAlong(arrow, boxOf(from), boxOf(*other)) : std::nullopt;
        if (distance && *distance < least) {
            least = *distance;
            nearest = other;
        }
    }
    nearest->setFocus(Qt::TabFocusReason);
}
