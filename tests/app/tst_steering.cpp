#include "tests/app/window_rig.h"

using Screen = GameHost::Screen;

namespace {

/// A key as X11 reports it, which QTest cannot: with a place on the keyboard and a time.
void sendKey(QEvent::Type type, int key, quint32 scanCode, quint64 timestamp = 0, bool repeat = false)
{
    QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0, {}, repeat);
    event.setTimestamp(timestamp);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

} // namespace

class Steering : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<WindowRig> m_rig;

private Q_SLOTS:
    void init()
    {
        m_sandbox.emplace();
        m_rig.emplace(QStringList{"--mode", "classic", "--seed", "1"});
    }
    void cleanup() { m_rig.reset(); }

    void thePaddleFollowsThePointerAndStopsAtTheWalls()
    {
        for (const QSize size : {QSize(864, 780), QSize(400, 1000), QSize(1400, 400)}) {
            m_rig->window.resize(size);
            QTRY_COMPARE(m_rig->window.playfield().width(), size.width());
            QTest::qWait(10);
            m_rig->point({150, 300});
            m_rig->run(0.1);
            QVERIFY(std::abs(m_rig->paddle() - 150) < 1.5);
            m_rig->point({1, 300});
            m_rig->run(0.1);
            QCOMPARE(m_rig->paddle(), 35);
        }
    }

    void theKeyPressedLastWinsAndOutlastsTheOther()
    {
        m_rig->press(Qt::Key_Left);
        m_rig->run(0.2);
        const double left = m_rig->paddle();
        QVERIFY(left < 220);
        m_rig->press(Qt::Key_D);
        m_rig->run(0.1);
        const double turned = m_rig->paddle();
        QVERIFY(turned > left);
        m_rig->release(Qt::Key_Left);
        m_rig->run(0.1);
        QVERIFY(m_rig->paddle() > turned + 40);
    }

    void losingTheFocusPausesAndLetsGoOfTheKeys()
    {
        m_rig->press(Qt::Key_Left);
        m_rig->run(0.1);
        QWidget other;
        other.show();
        WindowRig::activate(other);
        QCOMPARE(m_rig->screen(), Screen::Paused);
        const double stood = m_rig->paddle();
        WindowRig::activate(m_rig->window);
        QCOMPARE(m_rig->screen(), Screen::Paused);
        m_rig->tap(Qt::Key_P);
        m_rig->run(0.5);
        QCOMPARE(m_rig->screen(), Screen::Playing);
        QCOMPARE(m_rig->paddle(), stood);
    }

    void holdingPauseTogglesOnce()
    {
        sendKey(QEvent::KeyPress, Qt::Key_P, 33, 1000);
        for (int repeat = 1; repeat <= 7; ++repeat) {
            const bool marked = repeat % 3 == 0;
            sendKey(QEvent::KeyRelease, Qt::Key_P, 33, 1000 + 40 * repeat, marked);
            sendKey(QEvent::KeyPress, Qt::Key_P, 33, 1000 + 40 * repeat, marked);
            QCOMPARE(m_rig->screen(), Screen::Paused);
        }
        sendKey(QEvent::KeyRelease, Qt::Key_P, 33, 2000);
        sendKey(QEvent::KeyPress, Qt::Key_P, 33, 2200);
        QCOMPARE(m_rig->screen(), Screen::Playing);
    }

#ifdef Q_OS_LINUX
    void otherLayoutsMoveAndPause_data()
    {
        QTest::addColumn<int>("keyAtA");
        QTest::addColumn<int>("keyAtP");
        QTest::newRow("Russian") << 0x424 << 0x417;
        QTest::newRow("AZERTY") << int(Qt::Key_Q) << int(Qt::Key_P);
    }
    void otherLayoutsMoveAndPause()
    {
        QFETCH(int, keyAtA);
        QFETCH(int, keyAtP);
        sendKey(QEvent::KeyPress, keyAtA, 38);
        m_rig->run(0.2);
        QVERIFY(m_rig->paddle() < 220);
        sendKey(QEvent::KeyPress, keyAtP, 33);
        QCOMPARE(m_rig->screen(), Screen::Paused);
    }
#endif

    void aNudgeOfTheMouseDoesNotTakeThePaddleFromTheKeys()
    {
        m_rig->point({400, 300});
        m_rig->run(0.1);
        m_rig->press(Qt::Key_Left);
        m_rig->run(0.4);
        m_rig->release(Qt::Key_Left);
        const double steered = m_rig->paddle();
        QTest::mouseMove(m_rig->window.windowHandle(), m_rig->inWindow({400, 300}) + QPoint(2, 0));
        m_rig->run(0.1);
        QCOMPARE(m_rig->paddle(), steered);
        m_rig->point({450, 300});
        m_rig->run(0.1);
        QVERIFY(m_rig->paddle() > 445);
    }

    void leavingSidewaysTakesThePaddleToThatEdge()
    {
        m_rig->point({200, 300});
        m_rig->point({380, 305});
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(m_rig->window.windowHandle(), &leave);
        m_rig->run(0.1);
        QCOMPARE(m_rig->paddle(), field::width - 35);
    }

    void whereThePointerCannotBeHeldLeavingPauses()
    {
        m_rig->playByMouse(1);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(m_rig->window.windowHandle(), &leave);
        QCOMPARE(m_rig->screen(), Screen::Paused);
    }

    void theWholeWindowSteersAndServes()
    {
        QWindow *window = m_rig->window.windowHandle();
        const auto at = [&](double x, int y) { return QPoint(m_rig->inWindow({x, 0}).x(), y); };
        for (const auto &[x, y] : {std::pair(100.0, window->height() - 1), std::pair(450.0, 2)}) {
            QTest::mouseMove(window, at(x, y));
            m_rig->run(0.1);
            QVERIFY(std::abs(m_rig->paddle() - x) < 1.5);
        }
        QTest::mouseClick(window, Qt::LeftButton, {}, at(300, window->height() - 1));
        m_rig->run(0.1);
        QCOMPARE(m_rig->game().phase, Phase::Playing);
    }

    void framesFollowTheWindowsScreen()
    {
        m_rig->host().loop.setFrameRate(144);
        Q_EMIT m_rig->window.windowHandle()->screenChanged(m_rig->window.screen());
        QCOMPARE(m_rig->host().loop.frameRate(), m_rig->window.screen()->refreshRate());
    }

    void aClickServesAndDoesNothingToABallInFlight()
    {
        m_rig->click({280, 450});
        m_rig->run(0.1);
        QCOMPARE(m_rig->game().phase, Phase::Playing);
        const Vec direction = m_rig->game().rally.balls[0].direction;
        m_rig->click({280, 450});
        m_rig->tap(Qt::Key_Space);
        m_rig->run(0.05);
        QCOMPARE(m_rig->game().rally.balls[0].direction, direction);
    }

    void aPauseChangesAndRepaintsNothing()
    {
        m_rig->playByMouse(3);
        QCOMPARE(m_rig->window.playfield().cursor().shape(), Qt::BlankCursor);
        m_rig->action("pause").trigger();
        QCOMPARE(m_rig->window.playfield().cursor().shape(), Qt::ArrowCursor);
        const World state = World(m_rig->game());
        QTest::qWait(50);
        const PaintCounter paints(m_rig->window.playfield());
        m_rig->run(300);
        QTest::qWait(150);
        QVERIFY(!m_rig->host().loop.awake());
        QCOMPARE(paints.count, 0);
        QCOMPARE(World(m_rig->game()), state);
    }

    void thePaddleIsRedrawnWithoutWaitingForATick()
    {
        QTest::qWait(50);

        const PaintCounter paints(m_rig->window.playfield());
        m_rig->point({100, 300});
        QCoreApplication::sendPostedEvents();
        QVERIFY(paints.count > 0);
        QTRY_VERIFY(!m_rig->host().loop.awake());
        QVERIFY2(std::abs(m_rig->paddle() - 100) < 1, "keys and pauses go on from where the paddle is shown");
    }

    void twoKeysForOneWayAreHeldApart()
    {
        m_rig->press(Qt::Key_Left);
        m_rig->press(Qt::Key_A);
        m_rig->release(Qt::Key_Left);
        m_rig->run(0.2);
        QVERIFY(m_rig->paddle() < 220);
    }

    void aHeldKeyFastForwards()
    {
        m_rig->tap(Qt::Key_Space);
        m_rig->press(Qt::Key_F);
        const int before = m_rig->game().tick;
        m_rig->run(0.25);
        QVERIFY(std::abs(m_rig->game().tick - before - ticksIn(0.75)) <= 1);
    }

    void twoPeopleShareTheKeyboard()
    {
        m_rig->host().play({.mode = Mode::Duel, .opponent = Opponent::Person});
        m_rig->press(Qt::Key_W);
        m_rig->press(Qt::Key_Down);
        m_rig->run(0.2);
        QVERIFY(m_rig->game().paddles[0].position < 170);
        QVERIFY(m_rig->game().paddles[1].position > 290);
    }

    void fullScreenComesAndGoesByOneKey()
    {
        m_rig->tap(Qt::Key_F11);
        QVERIFY(m_rig->window.isFullScreen());
        m_rig->tap(Qt::Key_F11);
        QVERIFY(!m_rig->window.isFullScreen());
    }

    void theStartScreenGoesStillWithoutTheFocus()
    {
        m_rig->action("leave").trigger();
        QVERIFY(m_rig->host().loop.awake());
        QWidget other;
        other.show();
        WindowRig::activate(other);
        QVERIFY(!m_rig->host().loop.awake());
        WindowRig::activate(m_rig->window);
        QVERIFY(m_rig->host().loop.awake());
    }
};

QTEST_MAIN(Steering)
#include "tst_steering.moc"
