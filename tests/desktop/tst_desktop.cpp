#include "tests/support/sandbox.h"

#include <QDBusConnection>
#include <QDir>
#include <QProcess>
#include <QRect>
#include <QRegularExpression>
#include <QTest>

#include "tests/desktop/session_manager.h"

namespace {

/// Ended with its owner.
struct Child : QProcess {
    ~Child() override
    {
        terminate();
        waitForFinished();
    }

    QString startAndReadLine(const QString &program, const QStringList &arguments)
    {
        start(program, arguments);
        while (!canReadLine() && waitForReadyRead()) {
        }
        return readLine().trimmed();
    }
};

QString outputOf(const QString &call)
{
    QProcess process;
    process.startCommand(call);
    process.waitForFinished();
    return process.readAllStandardOutput().trimmed();
}

int numberIn(const QString &text, const QString &name)
{
    return QRegularExpression("^" + name + "=(-?\\d+)", QRegularExpression::MultilineOption)
        .match(text)
        .captured(1)
        .toInt();
}

QString activeTitle()
{
    return outputOf("xdotool getactivewindow getwindowname");
}

/// Without its frame.
QRect activeWindow()
{
    const QString corner =
        outputOf("xwininfo -id " + outputOf("xdotool getactivewindow")).remove(' ').replace(':', '=');
    return {numberIn(corner, "Absoluteupper-leftX"), numberIn(corner, "Absoluteupper-leftY"), numberIn(corner, "Width"),
            numberIn(corner, "Height")};
}

/// Where the pointer ends up.
QPoint movePointer(QPoint to)
{
    const QString place = outputOf(QString("xdotool mousemove %1 %2 getmouselocation --shell").arg(to.x()).arg(to.y()));
    return {numberIn(place, "X"), numberIn(place, "Y")};
}

} // namespace

class ScreenSaver : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    bool inhibited = false;

public Q_SLOTS:
    uint Inhibit(const QString & /*program*/, const QString & /*reason*/)
    {
        inhibited = true;
        return 7;
    }
    void UnInhibit(uint cookie) { inhibited = cookie != 7; }
};

/// The whole program, on an X server, a window manager and a session bus of the test's own.
class Desktop : public QObject
{
    Q_OBJECT

    void startBrickbat(const QStringList &arguments, const QString &title = "Brickbat")
    {
        m_brickbat.emplace().start(BRICKBAT_PROGRAM, arguments);
        QTRY_VERIFY_WITH_TIMEOUT(activeTitle().contains(title), 30000);
    }

    std::optional<Sandbox> m_sandbox;
    Child m_server;
    Child m_bus;
    Child m_windowManager;
    std::optional<Child> m_brickbat;

private Q_SLOTS:
    void initTestCase()
    {
        m_sandbox.emplace();
        const QString display =
            m_server.startAndReadLine("Xvfb", QProcess::splitCommand(u"-displayfd 1 -noreset -screen 0 1366x768x24"));
        const QString bus = m_bus.startAndReadLine("dbus-daemon", {"--session", "--print-address"});
        QVERIFY(!display.isEmpty() && !bus.isEmpty());
        qputenv("DISPLAY", ':' + display.toLatin1());
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus.toLatin1());
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("HOME", qPrintable(m_sandbox->path(".")));
        for (const char *name : {"SESSION_MANAGER", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "ICEAUTHORITY"})
            qunsetenv(name);
        m_windowManager.start("openbox", {"--startup", "echo ready"});
        QTRY_VERIFY(m_windowManager.peek(4096).contains("ready"));
    }
    void cleanup()
    {
        m_brickbat.reset();
        QDir(m_sandbox->path("home")).removeRecursively();
    }

    void thePointerIsHeldOnlyWhileABallIsInPlay()
    {
        startBrickbat({"--map", "RRRRRRRR|33333333"});
        const QRect window = activeWindow();
        const QPoint outside(2, window.center().y());
        QCOMPARE(movePointer(outside), outside);
        movePointer(window.center());
        outputOf("xdotool key t click 1");
        for (const char *key : {"p", "Escape"}) {
            QTRY_VERIFY(movePointer(window.center()) == window.center() && movePointer(outside).x() == window.left());
            outputOf(QString("xdotool key ") + key);
            QTRY_COMPARE(movePointer(outside), outside);
            outputOf("xdotool key p");
        }
        QTRY_VERIFY(movePointer(window.center()) == window.center() && movePointer(outside).x() == window.left());
        outputOf("xdotool key ctrl+e");
        QTRY_COMPARE(movePointer(outside), outside);
    }

    void theScreenStaysAwakeWhileAGameIsWatched()
    {
        ScreenSaver saver;
        QDBusConnection bus = QDBusConnection::sessionBus();
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        startBrickbat({"--demo"});
        int idle = 0;
        const auto idleTimeFell = [&] {
            const int before = std::exchange(idle, outputOf("xprintidle").toInt());
            return idle < before;
        };
        QVERIFY(QTest::qWaitFor(idleTimeFell, 20000));
        QTRY_VERIFY(saver.inhibited);
        outputOf("xdotool key p");
        QTRY_VERIFY_WITH_TIMEOUT(!saver.inhibited, 20000);
    }

    void theEditorFitsASmallScreen()
    {
        startBrickbat({});
        // A key pressed in the instant that a window comes up may miss it.
        QVERIFY(QTest::qWaitFor([] {
            outputOf("xdotool key ctrl+e");
            return activeTitle().contains("Editor");
        }));
        constexpr QMargins frame(1, 30, 1, 5);
        QVERIFY(QRect(0, 0, 1366, 768).contains(activeWindow() + frame));
    }

    void loggingOutAsksAboutUnsavedWorkInTime()
    {
        SessionManager manager;
        qputenv("SESSION_MANAGER", manager.address().toLatin1());
        startBrickbat({"-session", "earlier_1", "--edit"}, "Editor");
        qunsetenv("SESSION_MANAGER");
        QCOMPARE(manager.clientId, "earlier");
        outputOf("xdotool key space");
        QTRY_VERIFY(activeTitle().contains('*'));
        manager.logOut();
        QTRY_VERIFY(manager.interacting && !activeTitle().contains("Editor"));
        QCOMPARE(QDir(m_sandbox->path("home/drafts")).entryList({"*.draft"}).size(), 1);
        outputOf("xdotool key Escape");
        QTRY_VERIFY(manager.cancelled);
    }
};

QTEST_GUILESS_MAIN(Desktop)
#include "tst_desktop.moc"
