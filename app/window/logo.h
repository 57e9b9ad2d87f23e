#pragma once

#include <QImage>

/// The game's name, built of bricks.
QImage paintLogo(QSize size);
