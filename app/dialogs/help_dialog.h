#pragma once

#include "app/preferences.h"

#include <QDialog>

/// The keys, and a legend made from the tables of bricks and power-ups.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    HelpDialog(const Preferences &preferences, QWidget *parent);

    QSize sizeHint() const override { return {720, 600}; }
};
