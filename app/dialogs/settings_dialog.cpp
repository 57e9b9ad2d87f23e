#include "app/dialogs/settings_dialog.h"

#include "core/language.h"
#include "core/play/game_names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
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

} // namespace

SettingsDialog::SettingsDialog(Settings &settings, QWidget *parent)
    : QDialog(parent), m_settings(settings), m_tabs(new QTabWidget)
{
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    build();
    connect(&settings, &Settings::changed, this, [this](const Preferences &before) {
        // Later: the list that made this change is among the widgets to be replaced.
        if (before.language != m_settings->language)
            QMetaObject::invokeMethod(this, &SettingsDialog::build, Qt::QueuedConnection);
    });
}

void SettingsDialog::build()
{
    setWindowTitle(tr("Settings"));
    m_tabs->setAccessibleName(windowTitle());
    const bool rebuilt = m_tabs->count() > 0;
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    addGamePage();
    addAccessPage();
    addControlsPage();
    // Made last each time, so that the focus reaches it last.
    delete findChild<QDialogButtonBox *>();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(buttons);
    buttons->show();
    if (rebuilt)
        m_tabs->widget(0)->findChild<QComboBox *>()->setFocus();
}

QFormLayout *SettingsDialog::addPage(const QString &title)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_tabs->addTab(scroller, title);
    return form;
}

void SettingsDialog::addCheck(QFormLayout *form, const QString &label, bool Preferences::*member)
{
    auto *check = new QCheckBox(label);
    check->setChecked((*m_settings).*member);
    connect(check, &QCheckBox::toggled, this, [this, member](bool checked) { m_settings.set(member, checked); });
    form->addRow(check);
}

void SettingsDialog::addPercent(QFormLayout *form, const QString &label, int Preferences::*member,
                                Preferences::Range range)
{
    constexpr int step = 10;
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(range.low / step, range.high / step);
    slider->setPageStep(1);
    slider->setValue((*m_settings).*member / step);
    auto *figure = new QLabel(tr("%1%").arg((*m_settings).*member));
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(tr("%1%").arg(range.high * step)));
    connect(slider, &QSlider::valueChanged, this, [this, member, figure](int steps) {
        m_settings.set(member, steps * step);
        figure->setText(tr("%1%").arg(steps * step));
    });
    auto *row = new QHBoxLayout;
    row->addWidget(slider);
    row->addWidget(figure);
    form->addRow(label, row);
}

template <typename Value>
void SettingsDialog::addChoice(QFormLayout *form, const QString &label, Value Preferences::*member,
                               const QList<std::pair<Value, QString>> &choices)
{
    auto *list = new QComboBox;
    list->setAccessibleName(label);
    for (const auto &[value, text] : choices) {
        list->addItem(text);
        if (value == (*m_settings).*member)
            list->setCurrentIndex(list->count() - 1);
    }
    connect(list, &QComboBox::currentIndexChanged, this,
            [this, member, choices](int index) { m_settings.set(member, choices[index].first); });
    form->addRow(label, list);
}

void SettingsDialog::addGamePage()
{
    QFormLayout *form = addPage(tr("Game"));
    QList<std::pair<QString, QString>> languages{{{}, tr("As the system")}};
    for (const QString &code : languageCodes())
        languages.emplace_back(code, ownNameOf(code));
    addChoice(form, tr("Language"), &Preferences::language, languages);
    addChoice(form, tr("Theme"), &Preferences::theme,
              {{Theme::Modern, tr("Modern")},
               {Theme::Arcade, tr("1976 arcade")},
               {Theme::HighContrast, tr("High contrast")}});
    QList<std::pair<Difficulty, QString>> difficulties;
    for (const Difficulty difficulty : {Difficulty::Child, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
        difficulties.emplace_back(difficulty, nameOf(difficulty));
    addChoice(form, tr("Difficulty of new games"), &Preferences::difficulty, difficulties);
    QList<std::pair<int, QString>> counts;
    for (int count = 1; count <= maxPlayers; ++count)
        counts.emplace_back(count, QString::number(count));
    addChoice(form, tr("Players taking turns"), &Preferences::players, counts);
    addPercent(form, tr("Volume"), &Preferences::volume, Preferences::volumeRange);
    addCheck(form, tr("Mute"), &Preferences::muted);
    addCheck(form, tr("Show hints in the next game"), &Preferences::hints);
}

void SettingsDialog::addAccessPage()
{
    QFormLayout *form = addPage(tr("Access"));
    addCheck(form, tr("Reduced motion"), &Preferences::reducedMotion);
    addCheck(form, tr("No flashing"), &Preferences::noFlashing);
    addPercent(form, tr("Game speed"), &Preferences::gameSpeed, Preferences::speedRange);
    auto *note =
        new QLabel(tr("Each speed has its own score tables. A game counts at the slowest speed that it used."));
    note->setWordWrap(true);
    form->addRow(note);
}

void SettingsDialog::addKeys(QFormLayout *form, Command command)
{
    auto *row = new QHBoxLayout;
    for (int slot = 0; slot < KeyBindings::keysPerCommand; ++slot) {
        auto *edit = new QKeySequenceEdit;
        const QString name = (slot == 0 ? tr("%1: first key") : tr("%1: second key")).arg(KeyBindings::nameOf(command));
        edit->setAccessibleName(name);
        edit->findChild<QLineEdit *>()->setAccessibleName(name);
        edit->setClearButtonEnabled(true);
        const auto show = [this, edit, command, slot] {
            const QSignalBlocker blocker(edit);
            const int key = m_settings->keys.key(command, slot);
            edit->setKeySequence(key == 0 ? QKeySequence() : QKeySequence(key));
            edit->findChild<QLineEdit *>()->setPlaceholderText(tr("(no key)"));
        };
        show();
        connect(&m_settings, &Settings::changed, edit, show);
        // Queued, so that the edit has finished with the key: it would wait for three more.
        connect(
            edit, &QKeySequenceEdit::keySequenceChanged, edit,
            [this, edit, command, slot, show] {
                const QKeySequence sequence = edit->keySequence();
                const int key = sequence.isEmpty() ? 0 : sequence[sequence.count() - 1].key();
                KeyBindings keys = m_settings->keys;
                if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) // These work the menus.
                    keys.bind(command, slot, key);
                m_settings.set(&Preferences::keys, keys);
                show();
                if (key == Qt::Key_Escape)
                    reject();
            },
            Qt::QueuedConnection);
        row->addWidget(edit);
    }
    form->addRow(KeyBindings::nameOf(command), row);
}

void SettingsDialog::addControlsPage()
{
    QFormLayout *form = addPage(tr("Controls"));
    addPercent(form, tr("Key speed"), &Preferences::keySpeed, Preferences::handlingRange);
    addPercent(form, tr("Mouse sensitivity"), &Preferences::mouseSensitivity, Preferences::sensitivityRange);
    for (int command = 0; command < commandCount; ++command)
        addKeys(form, Command(command));
    auto *reset = new QPushButton(tr("Restore the usual keys"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] { m_settings.set(&Preferences::keys, KeyBindings()); });
    form->addRow(reset);
}
