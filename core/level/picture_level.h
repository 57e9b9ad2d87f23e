#pragma once

#include "core/level/level.h"

#include <QImage>

struct PictureFit {
    bool keepsShape = true;      ///< Else the picture is stretched over the grid.
    bool skipsBackground = true; ///< The colour that at least three corners share gives no bricks.
};

/// Each cell gets the plain brick whose colour is nearest to most of it. Clear and black parts stay empty.
Level levelFromPicture(const QImage &picture, Grid grid, PictureFit fit = {});
