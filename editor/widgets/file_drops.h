#pragma once

#include <QString>

#include <functional>

class QImage;
class QWidget;

/// Lets a file, or a picture from another program, be dropped on a window.
void acceptFileDrops(QWidget &window, const std::function<void(const QString &path)> &open,
                     const std::function<void(const QImage &)> &takePicture);
