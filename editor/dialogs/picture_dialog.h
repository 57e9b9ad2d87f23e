#pragma once

#include "core/art/sprites.h"
#include "core/level/picture_level.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace editor {

/// Previews a picture as bricks while the designer chooses the grid.
class PictureDialog : public QDialog
{
    Q_OBJECT

public:
    PictureDialog(const QImage &picture, QWidget *parent);

    Level level() const;

private:
    void showPreview();

    Artwork m_artwork;
    Sprites m_sprites;
    QLabel *m_preview;
    QSpinBox *m_columns;
    QSpinBox *m_rows;
    QCheckBox *m_keepShape;
    QCheckBox *m_skipBackground;
    QCheckBox *m_keepBlack;
};

} // namespace editor
