#include "app/desktop/x11.h"

#include <QGuiApplication>
#include <QWindow>

#if defined(BRICKBAT_XCB) && QT_CONFIG(xcb)
#include <xcb/xcb.h>

namespace {

xcb_connection_t *server()
{
    const auto *application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return application ? application->connection() : nullptr;
}

} // namespace

bool x11::confinePointer(const QWindow &window)
{
    if (!server())
        return false;
    const auto id = xcb_window_t(window.winId());
    const xcb_grab_pointer_cookie_t request =
        xcb_grab_pointer(server(), 1, id, XCB_EVENT_MASK_NO_EVENT, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC, id,
                         XCB_NONE, XCB_CURRENT_TIME);
    const std::unique_ptr<xcb_grab_pointer_reply_t, decltype(&std::free)> reply(
        xcb_grab_pointer_reply(server(), request, nullptr), std::free);
    return reply && reply->status == XCB_GRAB_STATUS_SUCCESS;
}

void x11::releasePointer()
{
    if (!server())
        return;
    xcb_ungrab_pointer(server(), XCB_CURRENT_TIME);
    xcb_flush(server());
}

void x11::resetIdleTime()
{
    if (!server())
        return;
    xcb_force_screen_saver(server(), XCB_SCREEN_SAVER_RESET);
    xcb_flush(server());
}

#else

bool x11::confinePointer(const QWindow & /*window*/)
{
    return false;
}
void x11::releasePointer() {}
void x11::resetIdleTime() {}

#endif
