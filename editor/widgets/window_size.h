#pragma once

#include <QScreen>
#include <QWidget>

/// The part of the window's screen that leaves room for a title bar and a frame, whose sizes are not known yet.
inline QRect roomOnScreen(const QWidget &window)
{
    return window.screen()->availableGeometry().marginsRemoved({4, 44, 4, 8});
}

inline void resizeWithinScreen(QWidget &window, QSize wanted)
{
    window.resize(wanted.boundedTo(roomOnScreen(window).size()));
}

/// For a large dialog. Left to itself it is centred on its parent, with its title bar wherever that puts it.
inline void keepWithinScreen(QWidget &window)
{
    const QRect room = roomOnScreen(window);
    if (window.isMaximized() || (window.testAttribute(Qt::WA_Moved) && room.contains(window.geometry())))
        return;
    QRect place({}, window.size().boundedTo(room.size()));
    place.moveCenter(room.center());
    window.setGeometry(place);
}
