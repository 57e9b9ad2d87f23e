#pragma once

#include <QThreadPool>

/// For bots and other long work. QPainter hands large fills to the global pool and waits for them, so work that
/// filled that one would hold up painting.
inline QThreadPool *backgroundPool()
{
    static QThreadPool pool;
    return &pool;
}
