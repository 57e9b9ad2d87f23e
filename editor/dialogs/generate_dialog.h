#pragma once

#include "core/art/sprites.h"

#include <QDialog>
#include <QFutureWatcher>

class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace editor {

/// Previews generated levels until the designer takes one.
class GenerateDialog : public QDialog
{
    Q_OBJECT

public:
    explicit GenerateDialog(QWidget *parent);

    /// Once it is accepted.
    Level level() const { return m_generated.result(); }

private:
    void generate();

    Sprites m_sprites;
    QLabel *m_preview;
    QDoubleSpinBox *m_difficulty;
    QSpinBox *m_seed;
    QPushButton *m_ok = nullptr;
    std::pair<int, double> m_requested;
    QFutureWatcher<Level> m_generated;
};

} // namespace editor
