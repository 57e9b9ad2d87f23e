#include "core/bot/playtest.h"
#include "core/file/folders.h"
#include "core/level/brick_map.h"
#include "core/store/game_files.h"
#include "editor/canvas/canvas.h"
#include "editor/editor_dialog.h"
#include "editor/files/editor_memory.h"
#include "tests/app/window_rig.h"
#include "tests/support/full_disk.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace {

EditorDialog &openEditor(WindowRig &rig)
{
    rig.tap(Qt::Key_E, Qt::ControlModifier);
    auto *editor = rig.window.findChild<EditorDialog *>();
    WindowRig::activate(*editor);
    return *editor;
}

void press(EditorDialog &editor, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(editor.windowHandle(), key, modifiers);
}

void typeMap(EditorDialog &editor, const QString &map)
{
    auto *field = editor.findChild<QPlainTextEdit *>();
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, map);
}

} // namespace

/// The editor and the game together.
class EditorAndGame : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aLevelIsDrawnSavedReopenedAndPlayed()
    {
        const Sandbox sandbox;
        {
            WindowRig rig;
            EditorDialog &editor = openEditor(rig);
            typeMap(editor, "....|BBBB");
            auto *canvas = editor.findChild<editor::Canvas *>();
            QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->centreOf({0, 0}));
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->centreOf({3, 0}));
            QTimer answer;
            answer.start(5);
            answer.callOnTimeout([&] {
                auto *name = editor.findChild<QLineEdit *>("fileNameEdit");
                if (!name)
                    return;
                name->setText(sandbox.path("mine"));
                QTest::keyClick(name, Qt::Key_Return);
            });
            press(editor, Qt::Key_S, Qt::ControlModifier);
            QVERIFY(rig.window.close());
        }
        QVERIFY(contentsOf(sandbox.path("mine.json")).contains(R"("bricks": "RRRR|BBBB")"));
        WindowRig rig({sandbox.path("mine.json"), "--seed", "1"});
        rig.playByMouse(300);
        QVERIFY(rig.game().player().won);
        QCOMPARE(rig.game().player().bricksBroken, 8);
    }

    void testPlayComesBackAndTouchesNoSaveOrScore()
    {
        const Sandbox sandbox;
        WindowRig rig({"--seed", "1", "--mode", "classic"});
        rig.playByMouse(8);
        rig.action("stop").trigger();
        rig.action("classic").trigger();
        rig.playByMouse(8);
        EditorDialog &editor = openEditor(rig);
        const auto stored = [&] {
            static_cast<void>(rig.host().writer.flush());
            return QList{contentsOf(rig.host().saves.latestSave()->path), contentsOf(userDataPath("records.json")),
                         QByteArray::number(keptReplays().size())};
        };
        const QList<QByteArray> before = stored();

        typeMap(editor, "GG|YY");
        press(editor, Qt::Key_F5);
        QVERIFY(!editor.isVisible());
        WindowRig::activate(rig.window);
        QCOMPARE(brickMap(rig.game().level()), "GG|YY");
        rig.playByMouse(300);
        QVERIFY(rig.game().player().won);
        rig.tap(Qt::Key_Escape);
        QVERIFY(editor.isVisible());
        QCOMPARE(brickMap(editor.pack().levels[0]), "GG|YY");
        QCOMPARE(stored(), before);
    }

    void aWatchedGameIsTheOneThatThePlaytestPlayed()
    {
        const Sandbox sandbox;
        WindowRig rig;
        const Level level = levelOf("RRRR|BBBB");
        const GameReport report = playGame(level, 42, {.skill = Skill::Novice});
        Q_EMIT openEditor(rig).watchRequested(level, 42, Skill::Novice);
        rig.run(report.seconds + 1);
        QCOMPARE(rig.game().tick * secondsPerTick, report.seconds);
    }

    void quittingAsksAboutUnsavedWorkEvenDuringTestPlay()
    {
        const Sandbox sandbox;
        WindowRig rig;
        EditorDialog &editor = openEditor(rig);
        typeMap(editor, "GG");
        press(editor, Qt::Key_F5);
        QVERIFY(!answerMessage(QMessageBox::Cancel, [&] { QVERIFY(!rig.window.close()); }).isEmpty());
        QVERIFY(rig.window.isVisible());
        QVERIFY(!answerMessage(QMessageBox::Discard, [&] { QVERIFY(rig.window.close()); }).isEmpty());
    }

#ifdef Q_OS_UNIX
    void aSaveToAFullDiskKeepsTheFileAndTheEdits()
    {
        const Sandbox sandbox;
        const QByteArray old = R"({"format": 1, "levels": [{"bricks": "R"}]})";
        WindowRig rig;
        EditorDialog &editor = openEditor(rig);
        QVERIFY(editor.openFile(sandbox.write("pack.json", old)));
        typeMap(editor, "GG");
        const QString message = answerMessage(QMessageBox::Ok, [&] {
            const FullDisk full;
            press(editor, Qt::Key_S, Qt::ControlModifier);
        });
        QVERIFY2(message.contains("cannot be written"), qPrintable(message));
        QCOMPARE(contentsOf(sandbox.path("pack.json")), old);
        QVERIFY(editor.isWindowModified());
    }
#endif

    void editorSettingsOfFormat1Open()
    {
        const Sandbox sandbox;
        sandbox.write("home/editor.json", contentsOf(fixture("editor-1.json")));
        QCOMPARE(editor::recall("recentFiles")[0], "first.json");
    }
};

QTEST_MAIN(EditorAndGame)
#include "tst_editor_link.moc"
