#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Lets a file be dropped on a window.
void acceptFileDrops(QWidget &window, const std::function<void(const QString &path)> &open);
