#include "app/pages/level_browser.h"
#include "core/file/folders.h"
#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "core/play/game_names.h"
#include "editor/dialogs/picture_dialog.h"
#include "editor/editor_dialog.h"
#include "tests/app/window_rig.h"
#include "tests/support/drop.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMimeData>
#include <QTableWidget>

namespace {

template <typename Widget>
Widget *named(const QWidget &within, const QString &accessibleName)
{
    const QList<Widget *> widgets = within.findChildren<Widget *>();
    const auto found = std::ranges::find(widgets, accessibleName, &QWidget::accessibleName);
    return found == widgets.end() ? nullptr : *found;
}

QByteArray lbreakoutSet(const QByteArray &title)
{
    const QByteArray empty = "..............\n";
    return "Level:\nAn author\n" + title + "\nBricks:\ndddddddddddddd\n" + empty.repeated(17) + "Bonus:\n" +
           empty.repeated(18);
}

} // namespace

class Pages : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDroppedFileIsPlayedAndABadOneChangesNothing()
    {
        const Sandbox sandbox;
        WindowRig rig;
        const auto drop = [&](const QString &path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            dropOn(rig.window, data);
        };
        drop(sandbox.write("good.txt", "RRRR|BBBB"));
        QTRY_COMPARE(brickMap(rig.game().level()), "RRRR|BBBB");
        rig.playByMouse(1);
        const quint64 game = rig.host().session().recording().label.id;

        const QString message =
            answerMessage(QMessageBox::Ok, [&] { drop(sandbox.write("<b>bad.json", R"({"bricks": "RR|RQ"})")); });
        QVERIFY2(message.contains("<b>bad.json") && message.contains("row 2, column 2") && message.contains("\"Q\""),
                 qPrintable(message));
        QCOMPARE(rig.host().session().recording().label.id, game);
        QCOMPARE(rig.screen(), GameHost::Screen::Paused);
    }

    void anAmbiguousMapIsPlayedWithAWarning()
    {
        const Sandbox sandbox;
        QVERIFY(WindowRig({"--map", "GG| BB"}).label("notice").contains("beside the bars"));
        QVERIFY(
            WindowRig({sandbox.write("home/packs/a.txt", "R R R")}).label("notice").contains("between the symbols"));
        WindowRig rig;
        rig.choose("Levels");
        auto *packs = named<QListView>(rig.window, "Packs");
        QTRY_VERIFY(packs->model()->rowCount() > 5);
        for (int builtIn = 0; builtIn < 5; ++builtIn)
            QTest::keyClick(packs, Qt::Key_Down);
        QTest::keyClick(packs, Qt::Key_Return);
        QVERIFY(rig.label("notice").contains("between the symbols"));
    }

    void aPictureOpenedInTheWindowGoesToTheEditor()
    {
        const Sandbox sandbox;
        QImage picture(2, 1, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(sandbox.path("red.png")));
        WindowRig rig;
        QTimer::singleShot(0,
                           [] { qobject_cast<editor::PictureDialog *>(QApplication::activeModalWidget())->accept(); });
        rig.window.openFile(sandbox.path("red.png"));
        QCOMPARE(brickMap(rig.window.editor().open().pack().levels[0]), "RR");
    }

    void settingsApplyAtOnceAndAreKept()
    {
        const Sandbox sandbox;
        {
            WindowRig rig({"--seed", "1", "--mode", "classic"});
            rig.action("settings").trigger();
            QTest::keyClick(named<QComboBox>(*rig.page(), "Theme"), Qt::Key_Right);
            QCOMPARE(rig.host().settings->theme, Theme::Arcade);
            for (const Qt::Key key :
                 {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return, Qt::Key_T})
                rig.tap(key);
            QTRY_COMPARE(rig.host().settings->keys.key(Command::Left, 1), Qt::Key_T);
            QCOMPARE(named<QPushButton>(*rig.page(), "Practice on or off: first key")->text(), "A");
        }
        WindowRig rig({"--seed", "1", "--mode", "classic"});
        QCOMPARE(rig.host().settings->theme, Theme::Arcade);
        rig.press(Qt::Key_T);
        rig.run(0.3);
        QVERIFY(rig.paddle() < 200);
        QVERIFY(!rig.game().practice);
    }

    void settingsOfFormat1Open()
    {
        const Sandbox sandbox;
        sandbox.write("home/settings.json", contentsOf(fixture("settings-1.json")));
        KeyBindings keys;
        keys.bind(Command::Left, 0, Qt::Key_J);
        keys.bind(Command::Left, 1, 0);
        keys.bind(Command::Serve, 0, Qt::Key_Up);
        keys.bind(Command::Serve, 1, Qt::Key_Space);
        BackgroundWriter writer;
        QVERIFY(*Settings(writer) == (Preferences{Theme::Arcade,
                                                  true,
                                                  true,
                                                  "en",
                                                  80,
                                                  30,
                                                  true,
                                                  120,
                                                  150,
                                                  keys,
                                                  Difficulty::Child,
                                                  2,
                                                  true,
                                                  {"Left hand", "Right hand"},
                                                  false}));
    }

    void theLanguageChangesAtOnce()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.action("settings").trigger();
        named<QComboBox>(*rig.page(), "Language")->setCurrentText("Deutsch");
        QTRY_COMPARE(rig.page()->accessibleName(), "Einstellungen");
        rig.choose("Zurück");
        QVERIFY(WindowRig::button(rig.window, "Kampagne"));
        QCOMPARE(kindOf(Brick::Steel).name(), "Stahl");
    }

    void anOpenEditorTakesTheLanguageAndKeepsItsWork()
    {
        const Sandbox sandbox;
        WindowRig rig;
        EditorDialog &editor = rig.window.editor().open();
        const Pack blank = editor.pack();
        WindowRig::activate(editor);
        QTest::keyClick(editor.windowHandle(), Qt::Key_Space);
        QVERIFY(editor.pack() != blank);
        rig.host().settings.set(&Preferences::language, "de");
        QTRY_COMPARE(editor.findChild<QMenuBar *>()->actions()[0]->text(), "&Datei");
        QVERIFY(editor.pack() != blank);
        QTest::keyClick(editor.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.pack() == blank);
    }

    void aWholeVisitByKeysAlone()
    {
        const Sandbox sandbox;
        WindowRig rig;
        const auto type = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                rig.tap(key);
        };
        using enum Qt::Key;
        type({Key_Down, Key_Down, Key_Right, Key_Return});
        QCOMPARE(rig.page()->accessibleName(), "Levels");
        QTRY_VERIFY(named<QListView>(*rig.page(), "Packs")->model()->rowCount() > 3);
        type({Key_Down, Key_Down, Key_Down, Key_Right, Key_Return});
        QVERIFY(rig.host().takesInput() && rig.game().setup.pack->name == "Gallery" && !rig.page());
        while (rig.game().player().score == 0) {
            type({Key_Space});
            rig.run(0.2);
            if (!rig.host().takesInput())
                rig.host().playAgain();
        }
        type({Key_Escape, Key_Down, Key_Right, Key_Return, Key_P, Key_Down, Key_Down, Key_Right});
        QCOMPARE(rig.screen(), GameHost::Screen::Paused);
        QCOMPARE(rig.host().settings->theme, Theme::Arcade);
        type({Key_Escape, Key_Down, Key_Return});
        QTRY_COMPARE(rig.label("message"), "Type your name, then press Enter");
        type({Key_Z, Key_Return});
        QCOMPARE(rig.host().scores.records().tables[0].entries[0].name, "z");
        type({Key_Escape, Key_Up, Key_Right, Key_Right, Key_Return});
        QVERIFY(!rig.window.isVisible());
    }

    void theStartScreenSaysWhatGoesOn()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "campaign", "--seed", "1"});
        while (rig.game().phase != Phase::Cleared)
            rig.playFrameByMouse();
        rig.action("leave").trigger();
        QVERIFY(WindowRig::button(rig.window, "Continue")
                    ->accessibleDescription()
                    .startsWith("Campaign · Normal · Level 1"));
    }

    void aLongNameIsOneLine() { QCOMPARE(describeGame(Mode::Campaign, QString("long\n").repeated(999), 2).size(), 69); }

    void theBrowserListsEachPackOnceAndOpensAnyLevel()
    {
        const Sandbox sandbox;
        qputenv("HOME", sandbox.path("user").toLocal8Bit());
        qputenv("XDG_DATA_HOME", sandbox.path("user").toLocal8Bit());
        qputenv("XDG_DATA_DIRS", sandbox.path("share").toLocal8Bit());
        sandbox.write("share/games/lbreakouthd/levels/Twins", lbreakoutSet("Castor") + lbreakoutSet("Pollux"));
        sandbox.write("share/games/lbreakout2/levels/Twins", lbreakoutSet("Castor") + lbreakoutSet("Pollux"));
        sandbox.write("home/packs/mine.json", R"({"levels": [{"bricks": "R"}, {"bricks": "GG", "name": "Pair"}]})");
        sandbox.write("home/packs/torn.json", "{");
        sandbox.write("share/games/lbreakout2/levels/N_Arena", lbreakoutSet("Net"));
        sandbox.write(
            "user/.local/share/flatpak/app/some.LBreakoutHD/current/active/files/share/lbreakouthd/levels/Zoo",
            lbreakoutSet("Flat"));
        WindowRig rig;
        rig.choose("Levels");
        auto *browser = rig.window.findChild<LevelBrowser *>();
        const QAbstractItemModel *packs = named<QListView>(*browser, "Packs")->model();
        QTRY_COMPARE(packs->index(7, 0).data().toString(), "Twins\nAn author\n2 levels");
        QTRY_VERIFY(!browser->loading());
        QCoreApplication::processEvents();
        QCOMPARE(packs->rowCount(), 9);
        QVERIFY(packs->index(8, 0).data().toString().startsWith("Zoo"));
        QVERIFY(packs->index(4, 0).data().toString().startsWith("Workshop"));

        auto *search = browser->findChild<QLineEdit *>();
        search->setFocus();
        QTest::keyClicks(search, "pollux");
        QCOMPARE(packs->rowCount(), 1);
        QVERIFY(WindowRig::button(*browser, "Play")->isEnabled());
        search->selectAll();
        QTest::keyClicks(search, "pair");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(brickMap(rig.game().level()), "GG");
    }

    void theLegendHasEveryBrickAndCapsule()
    {
        const Sandbox sandbox;
        const WindowRig rig;
        rig.tap(Qt::Key_F1);
        QCOMPARE(named<QTableWidget>(rig.window, "Bricks")->rowCount(), brickKinds().size());
        QCOMPARE(named<QTableWidget>(rig.window, "Power-ups")->rowCount(), dropKinds().size());
    }

    void everyControlHasAnAccessibleName()
    {
        const Sandbox sandbox;
        const WindowRig rig;
        for (const char *action : {"settings", "help", "levels", "records", "run", "editor"})
            rig.action(action).trigger(); // The pages that were replaced live until the event loop runs.
        int controls = 0;
        for (QWidget *widget : rig.window.findChildren<QWidget *>()) {
            // Parts of a list, a tab widget or a spin box go by the name of the whole.
            const bool part = widget->objectName().startsWith("qt_") || widget->window()->windowType() == Qt::Popup;
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || part)
                continue;
            ++controls;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(
                         QString("%1 in %2").arg(widget->metaObject()->className(), widget->window()->windowTitle())));
        }
        QVERIFY(controls > 60);
    }
};

QTEST_MAIN(Pages)
#include "tst_pages.moc"
