#include "editor/dialogs/generate_dialog.h"

#include "core/background_pool.h"
#include "core/bot/level_generator.h"
#include "editor/dialogs/level_preview.h"
#include "editor/widgets/dialog_buttons.h"

#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace editor {

GenerateDialog::GenerateDialog(QWidget *parent)
    : QDialog(parent), m_preview(new QLabel), m_difficulty(new QDoubleSpinBox), m_seed(new QSpinBox)
{
    constexpr int seeds = 1'000'000;
    setWindowTitle(tr("Generate Level"));
    m_preview->setAccessibleName(tr("Preview"));
    m_difficulty->setRange(1, 10);
    m_difficulty->setDecimals(1);
    m_difficulty->setSingleStep(0.5);
    m_difficulty->setValue(3);
    m_seed->setRange(0, seeds - 1);
    m_seed->setWrapping(true);
    m_seed->setValue(QRandomGenerator::global()->bounded(seeds));
    QDialogButtonBox *buttons = newOkAndCancel(*this);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(tr("&Another"), QDialogButtonBox::ActionRole), &QPushButton::clicked, m_seed,
            &QSpinBox::stepUp);

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(m_preview);
    form->addRow(tr("&Difficulty"), m_difficulty);
    form->addRow(tr("&Seed"), m_seed);
    form->addRow(buttons);

    connect(m_difficulty, &QDoubleSpinBox::valueChanged, this, &GenerateDialog::generate);
    connect(m_seed, &QSpinBox::valueChanged, this, &GenerateDialog::generate);
    connect(&m_generated, &QFutureWatcherBase::resultReadyAt, this, [this] {
        showLevelPreview(*m_preview, level(), m_sprites);
        m_ok->setEnabled(true);
    });
    showLevelPreview(*m_preview, Level(), m_sprites);
    generate();
}

void GenerateDialog::generate()
{
    // A spin box reports a change on Enter too, which must find OK still enabled.
    const std::pair request(m_seed->value(), m_difficulty->value());
    if (std::exchange(m_requested, request) == request)
        return;
    m_ok->setEnabled(false);
    m_generated.cancel();
    m_generated.setFuture(
        QtConcurrent::run(backgroundPool(), generateLevel, std::uint64_t(m_seed->value()), m_difficulty->value()));
}

} // namespace editor
