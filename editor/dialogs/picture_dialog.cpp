#include "editor/dialogs/picture_dialog.h"

#include "core/level/picture_level.h"
#include "editor/dialogs/dialog_buttons.h"
#include "editor/dialogs/level_preview.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace editor {

PictureDialog::PictureDialog(const QImage &picture, QWidget *parent)
    : QDialog(parent), m_picture(picture), m_preview(new QLabel), m_columns(new QSpinBox), m_rows(new QSpinBox),
      m_keepShape(new QCheckBox(tr("&Keep the picture's proportions"))),
      m_skipBackground(new QCheckBox(tr("Leave the &background empty")))
{
    setWindowTitle(tr("Level from Picture"));
    // Pixel art gets a brick for each pixel; anything larger gets square cells.
    const bool pixelArt = picture.width() <= maxGridSide && picture.height() <= maxGridSide;
    const QSize grid = pixelArt ? picture.size() : QSize(28, 18);
    m_keepShape->setChecked(!pixelArt);
    m_skipBackground->setChecked(true);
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
    addSide(tr("&Columns"), m_columns, grid.width());
    addSide(tr("&Rows"), m_rows, grid.height());
    for (QCheckBox *option : {m_keepShape, m_skipBackground}) {
        form->addRow(option);
        connect(option, &QCheckBox::toggled, this, &PictureDialog::showPreview);
    }
    form->addRow(newOkAndCancel(*this));
    showPreview();
}

Level PictureDialog::level() const
{
    return levelFromPicture(m_picture, {m_columns->value(), m_rows->value()},
                            {.keepsShape = m_keepShape->isChecked(), .skipsBackground = m_skipBackground->isChecked()});
}

void PictureDialog::showPreview()
{
    showLevelPreview(*m_preview, level(), m_sprites);
}

} // namespace editor
