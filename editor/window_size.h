#pragma once

#include <QScreen>
#include <QWidget>

/// As near to `wanted` as leaves room on the screen for the title bar.
inline void resizeWithinScreen(QWidget &window, QSize wanted)
{
    window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(8, 36)));
}
