#pragma once

#include "core/level/brick_map.h"
#include "editor/canvas/canvas.h"
#include "editor/editor_dialog.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

/// An editor window, and a person at its mouse and keys. Events go through the window, as real ones do.
class Designer
{
public:
    using Answer = std::function<void(QDialog *)>;

    explicit Designer(const QString &map = {})
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QObject::connect(&m_watch, &QTimer::timeout, [this] { answerDialog(); });
        m_watch.start(2);
        if (!map.isEmpty())
            window.openPack(Pack::of(*parseBrickMap(map)));
    }

    /// Each dialog that opens gets the next answer. One that was not expected fails the test.
    void expect(const Answer &answer) { m_answers << answer; }
    void expectBox(QMessageBox::StandardButton button)
    {
        expect([this, button](QDialog *dialog) {
            auto *box = qobject_cast<QMessageBox *>(dialog);
            QVERIFY(box && box->button(button));
            QCOMPARE(box->textFormat(), Qt::PlainText);
            lastMessage = box->text();
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        });
    }
    void expectFileChoice(const QString &path)
    {
        expect([path](QDialog *dialog) {
            QVERIFY(qobject_cast<QFileDialog *>(dialog));
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }
    bool wasAskedAll() const { return m_answers.isEmpty(); }

    void activate()
    {
        window.show();
        QCoreApplication::processEvents();
        if (window.isActiveWindow())
            return;
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    /// By accessible name. Its tab is brought to the front.
    template <typename Widget>
    Widget *control(const QString &name)
    {
        activate();
        for (Widget *widget : window.findChildren<Widget *>()) {
            if (widget->accessibleName() != name)
                continue;
            for (QTabWidget *tabs : window.findChildren<QTabWidget *>()) {
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    if (tabs->widget(tab)->isAncestorOf(widget))
                        tabs->setCurrentIndex(tab);
                }
            }
            QCoreApplication::processEvents();
            return widget;
        }
        qFatal("No control is named %s", qPrintable(name));
    }
    editor::Canvas *canvas() const { return window.findChild<editor::Canvas *>(); }
    QPlainTextEdit *mapField() const { return window.findChild<QPlainTextEdit *>(); }

    /// Such as "Ctrl+Z", or "Down, Down".
    void press(const QString &keys)
    {
        for (const QString &key : keys.split(", ")) {
            activate();
            const QKeyCombination combination = QKeySequence(key)[0];
            QTest::keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers());
        }
    }
    void type(const QString &text)
    {
        activate();
        for (const QChar letter : text)
            QTest::sendKeyEvent(QTest::Click, window.windowHandle(), Qt::Key(letter.toUpper().unicode()), letter,
                                Qt::NoModifier);
    }
    void typeOver(QWidget *field, const QString &text)
    {
        activate();
        field->setFocus();
        press("Ctrl+A");
        type(text);
    }

    void hover(Cell cell) { QTest::mouseMove(window.windowHandle(), pointOf(cell)); }
    void hold(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {})
    {
        activate();
        hover(cell);
        QTest::mousePress(window.windowHandle(), button, modifiers, pointOf(cell));
    }
    void letGo(Cell cell, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseRelease(window.windowHandle(), button, {}, pointOf(cell));
    }
    void drag(const QList<Cell> &path, Qt::MouseButton button = Qt::LeftButton)
    {
        hold(path.first(), button);
        for (const Cell cell : path)
            hover(cell);
        letGo(path.last(), button);
    }
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { drag({cell}, button); }

    const Level &level() const { return window.pack().levels[window.shownLevel()]; }
    QString map() const { return brickMap(level()); }

    EditorDialog window;
    QString lastMessage;

private:
    QPoint pointOf(Cell cell) const { return canvas()->mapTo(&window, canvas()->centreOf(cell)); }

    void answerDialog()
    {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (m_answers.isEmpty())
            QTest::qFail(qPrintable("Unexpected dialog: " + dialog->property("text").toString()), __FILE__, __LINE__);
        else
            m_answers.takeFirst()(dialog);
        if (dialog->isVisible())
            dialog->reject();
    }

    QTimer m_watch;
    QList<Answer> m_answers;
};
