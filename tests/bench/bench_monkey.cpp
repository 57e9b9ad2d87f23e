// bench_monkey MINUTES [SEED]: random clicks, keys and menu commands in the window, its dialogs and the editor.
// Build it with the sanitize preset.

#include "tests/app/window_rig.h"
#include "tests/support/resident_memory.h"

#include <QFileDialog>

namespace {

class Monkey : public QObject
{
public:
    Monkey(MainWindow &window, std::uint64_t seed) : m_window(window), m_random{seed} {}

    /// Returns at once: an act may open a dialog, in which the next one must happen.
    void actSoon()
    {
        QTimer::singleShot(15, this, [this] {
            actSoon();
            act();
        });
    }

    qint64 acts = 0;

private:
    template <typename List>
    auto pick(const List &list)
    {
        return list[m_random.below(int(list.size()))];
    }

    QWidget *target()
    {
        if (QWidget *front = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                               : QApplication::activeModalWidget())
            return front;
        m_window.show(); // It may have quit.
        QWidget *active = QApplication::activeWindow();
        if (!active || !active->isVisible() || m_random.chance(0.004)) {
            QList<QWidget *> windows = QApplication::topLevelWidgets();
            windows.removeIf(
                [](const QWidget *window) { return !window->isVisible() || window->windowType() == Qt::ToolTip; });
            active = pick(windows);
            active->activateWindow();
        }
        return active;
    }

    void act()
    {
        ++acts;
        QWidget *widget = target();
        if (auto *files = qobject_cast<QFileDialog *>(widget)) { // It must not wander among real files.
            files->reject();
            return;
        }
        QWindow *window = widget->windowHandle();
        const QPoint at{m_random.below(window->width()), m_random.below(window->height())};
        const Qt::MouseButton button =
            pick(QList{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        const QList<QAction *> actions = widget->findChildren<QAction *>();
        const int roll = m_random.below(100);
        if (roll < 18)
            QTest::mouseClick(window, button, {}, at);
        else if (roll < 28)
            QTest::mouseEvent(roll % 2 == 0 ? QTest::MousePress : QTest::MouseRelease, window, Qt::LeftButton, {}, at);
        else if (roll < 55)
            QTest::mouseMove(window, at);
        else if (roll < 95)
            pressKey(window);
        else if (roll < 96)
            widget->resize(320 + m_random.below(800), 300 + m_random.below(500));
        else if (!actions.isEmpty() && !QApplication::activePopupWidget())
            pick(actions)->trigger();
        if (m_random.chance(0.2))
            m_window.host().loop.runFor(0.2);
    }

    void pressKey(QWindow *window)
    {
        static const QList<Qt::Key> named{Qt::Key_Space,    Qt::Key_Space,  Qt::Key_Return,    Qt::Key_Escape,
                                          Qt::Key_Tab,      Qt::Key_Left,   Qt::Key_Right,     Qt::Key_Up,
                                          Qt::Key_Down,     Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_PageUp,
                                          Qt::Key_PageDown, Qt::Key_F5,     Qt::Key_Bar};
        const Qt::Key key = m_random.chance(0.5)
                                ? pick(named)
                                : Qt::Key(Qt::Key_Exclam + m_random.below(Qt::Key_Z - Qt::Key_Exclam + 1));
        const Qt::KeyboardModifier modifier =
            m_random.chance(0.8) ? Qt::NoModifier : pick(QList{Qt::ShiftModifier, Qt::ControlModifier});
        QTest::keyEvent(m_random.chance(0.9) ? QTest::Click : QTest::Press, window, key, modifier);
    }

    MainWindow &m_window;
    Random m_random;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const int minutes = QApplication::arguments().value(1, "1").toInt();
    const Sandbox sandbox;
    WindowRig rig;
    Monkey monkey(rig.window, QApplication::arguments().value(2, "1").toULongLong());
    monkey.actSoon();

    QTimer clock;
    int passed = 0;
    clock.callOnTimeout([&] {
        std::printf("%3d minutes, %lld acts, %lld widgets  %s\n", ++passed, monkey.acts,
                    qint64(QApplication::allWidgets().size()), residentMemory().constData());
        std::fflush(stdout);
        if (passed >= minutes)
            QCoreApplication::exit();
    });
    clock.start(60000);
    return QApplication::exec();
}
