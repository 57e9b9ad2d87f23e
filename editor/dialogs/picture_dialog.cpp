#include "editor/dialogs/picture_dialog.h"

#include "editor/dialogs/level_preview.h"
#include "editor/widgets/dialog_buttons.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace editor {

PictureDialog::PictureDialog(const QImage &picture, QWidget *parent)
    : QDialog(parent), m_artwork(picture), m_preview(new QLabel), m_columns(new QSpinBox), m_rows(new QSpinBox),
      m_keepShape(new QCheckBox(tr("&Keep the picture's proportions"))),
      m_skipBackground(new QCheckBox(tr("Leave the &background empty"))),
      m_keepBlack(new QCheckBox(tr("Make black parts &silver")))
{
    setWindowTitle(tr("Level from Picture"));
    const PictureFit &fit = m_artwork.suggestedFit();
    m_keepShape->setChecked(fit.keepsShape);
    m_skipBackground->setChecked(fit.skipsBackground);
    m_keepBlack->setChecked(fit.keepsBlack);
    m_preview->setAccessibleName(tr("Preview"));

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(m_preview);
    const auto addSide = [&](const QString &label, QSpinBox *side, int cells) {
        side->setRange(1, maxGridSide);
        side->setValue(cells);
        form->addRow(label, side);
        connect(side, &QSpinBox::valueChanged, this, &PictureDialog::showPreview);
    };
    addSide(tr("&Columns"), m_columns, fit.grid.columns);
    addSide(tr("&Rows"), m_rows, fit.grid.rows);
    for (QCheckBox *option : {m_keepShape, m_skipBackground, m_keepBlack}) {
        form->addRow(option);
        connect(option, &QCheckBox::toggled, this, &PictureDialog::showPreview);
    }
    form->addRow(newOkAndCancel(*this));
    showPreview();
}

Level PictureDialog::level() const
{
    return m_artwork.toLevel({{m_columns->value(), m_rows->value()},
                              m_keepShape->isChecked(),
                              m_skipBackground->isChecked(),
                              m_keepBlack->isChecked()});
}

void PictureDialog::showPreview()
{
    showLevelPreview(*m_preview, level(), m_sprites);
}

} // namespace editor
