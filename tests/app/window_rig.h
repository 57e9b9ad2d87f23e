#pragma once

#include "app/window/main_window.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

/// The real window, worked by key and mouse events. The test, not the clock, says when a frame passes.
class WindowRig
{
public:
    explicit WindowRig(const QStringList &arguments = {})
    {
        window.begin(Launch::fromWords(QStringList{"brickbat"} + arguments));
        window.show();
        activate(window);
    }

    static void activate(QWidget &widget)
    {
        widget.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&widget));
    }

    GameHost &host() { return window.host(); }
    const Game &game() { return host().game(); }
    GameHost::Screen screen() { return host().screen(); }
    double paddle() { return game().paddles[0].position; }
    QString label(const char *name) const { return window.findChild<QLabel *>(name)->text(); }
    QAction &action(const char *name) const { return *window.findChild<QAction *>(name); }

    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    void press(Qt::Key key) const { QTest::keyPress(window.windowHandle(), key); }
    void release(Qt::Key key) const { QTest::keyRelease(window.windowHandle(), key); }

    QPoint inWindow(Vec fieldPoint)
    {
        return window.playfield().mapTo(&window, window.playfield().toWidget(fieldPoint)).toPoint();
    }
    void point(Vec fieldPoint) { QTest::mouseMove(window.windowHandle(), inWindow(fieldPoint)); }
    void click(Vec fieldPoint) { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, inWindow(fieldPoint)); }

    /// A visible button by its text, or null.
    static QPushButton *button(const QWidget &within, const QString &start)
    {
        for (QPushButton *candidate : within.findChildren<QPushButton *>()) {
            if (candidate->isVisible() && candidate->text().remove('&').startsWith(start))
                return candidate;
        }
        return nullptr;
    }
    void choose(const QString &start) const
    {
        QTRY_VERIFY2(button(window, start), qPrintable(start));
        QTest::mouseClick(button(window, start), Qt::LeftButton);
    }

    Page *page() const
    {
        const QList<Page *> pages = window.findChildren<Page *>();
        const auto shown = std::ranges::find_if(pages, &QWidget::isVisible);
        return shown == pages.end() ? nullptr : *shown;
    }

    void run(double seconds)
    {
        for (int frame = 0; frame < qRound(seconds * 60); ++frame)
            host().loop.runFor(1.0 / 60);
    }

    /// One frame in which the mouse does what the expert bot would.
    void playFrameByMouse()
    {
        Game ahead = game();
        bool fire = false;
        for (int tick = 0; tick < ticksPerSecond / 60; ++tick) {
            const Input input = m_bot.play(ahead);
            fire = fire || input.paddles[0].fire;
            ahead.advance(input);
        }
        const Vec at{ahead.paddles[0].position, 450};
        point(at);
        if (fire)
            click(at);
        host().loop.runFor(1.0 / 60 / host().loop.tempo()); // As many ticks as the bot played, in slow motion too.
    }
    void playByMouse(double seconds)
    {
        for (const int end = game().tick + ticksIn(seconds); game().tick < end && host().takesInput();)
            playFrameByMouse();
    }

    /// Serves, and keeps the paddle out of the way.
    void dodgeForAFrame()
    {
        if (game().atRest())
            tap(Qt::Key_Space);
        point({!game().rally.balls.empty() && game().rally.balls[0].position.x < 280 ? 550.0 : 10.0, 450});
        run(1.0 / 60);
    }
    void loseEveryBall()
    {
        for (int frame = 0; frame < 60 * 600 && host().takesInput(); ++frame)
            dodgeForAFrame();
    }

    MainWindow window;

private:
    Autopilot m_bot{Skill::Expert, 1};
};

/// Runs `act`, presses a button of the message box that it opens, and gives the box's text.
template <typename Act>
QString answerMessage(QMessageBox::StandardButton answer, Act act)
{
    QString text;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
            text = box->text();
            box->button(answer)->click();
        }
    });
    watch.start(1);
    act();
    static_cast<void>(QTest::qWaitFor([&] { return !text.isEmpty(); }));
    return text;
}

/// Counts a widget's paint events.
class PaintCounter : public QObject
{
public:
    explicit PaintCounter(QWidget &widget) { widget.installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += int(event->type() == QEvent::Paint);
        return false;
    }
};
