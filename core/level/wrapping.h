#pragma once

#include <QStringView>

/// The part of `text` inside the code fence or the quotes that a message puts around a map or a level.
QStringView unwrapped(QStringView text);
