#include "app/pages/settings_page.h"

#include "app/field/field_art.h"
#include "app/pages/choosers.h"
#include "app/pages/key_button.h"
#include "core/language.h"
#include "core/play/game_names.h"
#include "editor/widgets/messages.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QTabWidget>

namespace {

QString ownNameOf(const QString &languageCode)
{
    const QString name = languageCode == u"en"   ? QString("English")
                         : languageCode == u"es" ? QString("Español")
                                                 : QLocale(languageCode).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

/// A name and its controls, on a plate that lights up with their focus.
class Row : public QWidget
{
public:
    Row() { connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update)); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double unit = QFontInfo(font()).pixelSize() / 12.0;
        paintPlate(painter, rect(), 6 * unit);
        if (!isAncestorOf(window()->focusWidget()))
            return;
        painter.setPen(QPen(QColor(ink::accent), unit));
        painter.setBrush(withAlpha(ink::accent, 16));
        painter.drawRoundedRect(QRectF(rect()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), 6 * unit, 6 * unit);
    }
};

} // namespace

SettingsPage::SettingsPage(Settings &settings) : Page({}, 680), m_settings(settings)
{
    setWorld(3);
    build();
    connect(&settings, &Settings::changed, this, [this](const Preferences &before) {
        if (before.language == m_settings->language)
            return;
        // Later: the list that made this change is among the widgets to be replaced.
        QMetaObject::invokeMethod(
            this,
            [this] {
                build();
                rescale();
                m_tabs->widget(0)->findChild<QComboBox *>()->setFocus();
            },
            Qt::QueuedConnection);
    });
}

void SettingsPage::build()
{
    setTitle(tr("Settings"));
    m_tabs = new QTabWidget;
    m_tabs->setAccessibleName(accessibleName());
    addGameTab();
    addAccessTab();
    addControlsTab();
    setBody(m_tabs);
}

void SettingsPage::rescale()
{
    for (QGridLayout *grid : m_tabs->findChildren<QGridLayout *>())
        grid->setSpacing(pixels(4));
    for (QHBoxLayout *row : m_tabs->findChildren<QHBoxLayout *>()) {
        row->setContentsMargins(pixels(10), pixels(3), pixels(5), pixels(3));
        row->setSpacing(pixels(5));
    }
}

void SettingsPage::addTab(const QString &title, int columns)
{
    auto *tab = new QWidget;
    auto *column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    m_grid = new QGridLayout;
    m_columns = columns;
    for (int i = 0; i < columns; ++i)
        m_grid->setColumnStretch(i, 1);
    column->addLayout(m_grid);
    column->addStretch();
    m_tabs->addTab(tab, title);
}

void SettingsPage::addRow(const QString &label, const QList<QWidget *> &controls)
{
    auto *row = new Row;
    auto *line = new QHBoxLayout(row);
    QLabel *name = plainLabel(label);
    name->setWordWrap(true);
    name->setObjectName(m_columns > 1 ? "small" : "");
    line->addWidget(name, 10);
    for (QWidget *control : controls) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(control, qobject_cast<QLabel *>(control)    ? 2 + m_columns
                                 : qobject_cast<QSlider *>(control) ? 8 - m_columns
                                                                    : 10 / int(controls.size()));
    }
    m_grid->addWidget(row, m_grid->count() / m_columns, m_grid->count() % m_columns);
}

void SettingsPage::addNote(const QString &text, QWidget *beside)
{
    QLabel *note = plainLabel(text);
    note->setObjectName("note");
    note->setWordWrap(true);
    m_grid->addWidget(note, m_grid->rowCount(), 0);
    if (beside)
        m_grid->addWidget(beside, m_grid->rowCount() - 1, 1);
}

void SettingsPage::addToggle(const QString &label, bool Preferences::*member)
{
    auto *toggle = new Toggle(label);
    const auto show = [this, toggle, member] { toggle->setChecked((*m_settings).*member); };
    show();
    connect(&m_settings, &Settings::changed, toggle, show);
    connect(toggle, &QCheckBox::toggled, this, [this, member](bool checked) { m_settings.set(member, checked); });
    addRow(label, {toggle});
}

void SettingsPage::addPercent(const QString &label, int Preferences::*member, Preferences::Range range)
{
    constexpr int step = 10;
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(range.low / step, range.high / step);
    slider->setPageStep(1);
    slider->setValue((*m_settings).*member / step);
    QLabel *figure = plainLabel(tr("%1%").arg((*m_settings).*member));
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(slider, &QSlider::valueChanged, this, [this, member, figure](int steps) {
        m_settings.set(member, steps * step);
        figure->setText(tr("%1%").arg(steps * step));
    });
    addRow(label, {slider, figure});
}

template <typename Value>
void SettingsPage::addChoice(const QString &label, Value Preferences::*member,
                             const QList<std::pair<Value, QString>> &choices)
{
    auto *list = new Chooser(label);
    for (const auto &[value, text] : choices) {
        list->addItem(text);
        if (value == (*m_settings).*member)
            list->setCurrentIndex(list->count() - 1);
    }
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, member, choices](int index) { m_settings.set(member, choices[index].first); });
    addRow(label, {list});
}

void SettingsPage::addGameTab()
{
    addTab(tr("Game"), 1);
    QList<std::pair<QString, QString>> languages{{{}, tr("As the system")}};
    for (const QString &code : languageCodes())
        languages.emplace_back(code, ownNameOf(code));
    addChoice(tr("Language"), &Preferences::language, languages);
    addChoice(tr("Theme"), &Preferences::theme,
              {{Theme::Modern, tr("Modern")},
               {Theme::Arcade, tr("1976 arcade")},
               {Theme::HighContrast, tr("High contrast")}});
    QList<std::pair<Difficulty, QString>> difficulties;
    for (const Difficulty difficulty : {Difficulty::Child, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
        difficulties.emplace_back(difficulty, nameOf(difficulty));
    addChoice(tr("Difficulty of new games"), &Preferences::difficulty, difficulties);
    QList<std::pair<int, QString>> counts;
    for (int count = 1; count <= maxPlayers; ++count)
        counts.emplace_back(count, QString::number(count));
    addChoice(tr("Players taking turns"), &Preferences::players, counts);
    addChoice(tr("Co-op partner"), &Preferences::partner,
              {{Partner::None, tr("Nobody")}, {Partner::Person, tr("A friend")}, {Partner::Bot, tr("A bot")}});
    addPercent(tr("Volume"), &Preferences::volume, Preferences::volumeRange);
    addPercent(tr("Music"), &Preferences::musicVolume, Preferences::volumeRange);
    addToggle(tr("Mute"), &Preferences::muted);
    addToggle(tr("Show hints in the next game"), &Preferences::hints);
}

void SettingsPage::addAccessTab()
{
    addTab(tr("Accessibility"), 1);
    addToggle(tr("Reduced motion"), &Preferences::reducedMotion);
    addToggle(tr("No flashing"), &Preferences::noFlashing);
    addToggle(tr("A mark for each colour of brick"), &Preferences::colourMarks);
    addPercent(tr("Game speed"), &Preferences::gameSpeed, Preferences::speedRange);
    addNote(tr("Each speed has its own score tables. A game counts at the slowest speed that it used."));
}

void SettingsPage::addControlsTab()
{
    addTab(tr("Controls"), 2);
    addPercent(tr("Key speed"), &Preferences::keySpeed, Preferences::handlingRange);
    addPercent(tr("Mouse sensitivity"), &Preferences::mouseSensitivity, Preferences::sensitivityRange);
    for (int command = 0; command < commandCount; ++command) {
        QList<QWidget *> keys;
        for (int slot = 0; slot < KeyBindings::keysPerCommand; ++slot)
            keys << new KeyButton(m_settings, Command(command), slot);
        addRow(KeyBindings::nameOf(Command(command)), keys);
    }
    auto *reset = new MenuButton(tr("Restore the usual keys"), nullptr);
    reset->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(reset, &QPushButton::clicked, this, [this] { m_settings.set(&Preferences::keys, KeyBindings()); });
    addNote(tr("Choose a key, then press the new one. Delete leaves none."), reset);
}
