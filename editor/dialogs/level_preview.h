#pragma once

#include "core/art/level_picture.h"

#include <QLabel>

namespace editor {

inline void showLevelPreview(QLabel &label, const Level &level, Sprites &sprites)
{
    constexpr int width = 392;
    QImage preview = levelPicture(level, qRound(width * label.devicePixelRatioF()), sprites);
    preview.setDevicePixelRatio(label.devicePixelRatioF());
    label.setPixmap(QPixmap::fromImage(preview));
}

} // namespace editor
