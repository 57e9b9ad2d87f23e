#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

/// Prints how long `act` takes, with the repaint that follows. `prepare` is not timed.
inline void measure(const char *what, int times, const std::function<void(int)> &act,
                    const std::function<void(int)> &prepare = {})
{
    QList<double> milliseconds;
    for (int i = 0; i < times; ++i) {
        if (prepare)
            prepare(i);
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        act(i);
        QCoreApplication::processEvents();
        milliseconds << double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(milliseconds);
    std::printf("%-56s median %7.2f ms   95%% %7.2f ms   worst %7.2f ms\n", what, milliseconds[times / 2],
                milliseconds[times * 95 / 100], milliseconds.last());
    std::fflush(stdout);
}

/// Handles events until `done` holds. QTest's waits sleep in steps too coarse to time.
inline void spinUntil(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}
