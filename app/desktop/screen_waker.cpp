#include "app/desktop/screen_waker.h"

#include "app/desktop/x11.h"
#include "core/text.h"

#ifdef BRICKBAT_DBUS
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

ScreenWaker::ScreenWaker()
{
    constexpr int checkMs = 3000;
    m_timer.setInterval(checkMs);
    connect(&m_timer, &QTimer::timeout, this, &ScreenWaker::check);
}

void ScreenWaker::noteActivity()
{
    m_active = true;
    if (!m_timer.isActive())
        m_timer.start();
}

void ScreenWaker::check()
{
    const bool active = std::exchange(m_active, false);
    if (active)
        x11::resetIdleTime();
    else
        m_timer.stop();
    if (std::exchange(m_inhibiting, active) != active)
        inhibit(active);
}

#ifdef BRICKBAT_DBUS

void ScreenWaker::inhibit(bool wanted)
{
    const auto call = [](const char *method, const QVariantList &arguments) {
        constexpr auto service = "org.freedesktop.ScreenSaver";
        QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    if (const std::optional<uint> cookie = std::exchange(m_cookie, std::nullopt))
        call("UnInhibit", {*cookie});
    if (!wanted)
        return;
    auto *watcher = new QDBusPendingCallWatcher(call("Inhibit", {"Brickbat", Text::tr("A game is on")}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid()) {
            inhibit(false); // An answer that was late may have come first.
            m_cookie = reply.value();
        }
        if (!m_inhibiting)
            inhibit(false);
        watcher->deleteLater();
    });
}

#else

void ScreenWaker::inhibit(bool /*wanted*/) {}

#endif
