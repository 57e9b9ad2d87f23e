#include "app/dialogs/level_browser.h"
#include "core/file/folders.h"
#include "core/level/brick_map.h"
#include "core/level/pack_file.h"
#include "editor/dialogs/picture_dialog.h"
#include "editor/editor_dialog.h"
#include "tests/app/window_rig.h"
#include "tests/support/drop.h"

#include <QAccessible>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListView>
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

class Dialogs : public QObject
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
        QTRY_VERIFY(packs->model()->rowCount() > 2);
        QTest::keyClick(packs, Qt::Key_Down);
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
            auto *dialog = rig.window.findChild<QDialog *>();
            QTest::keyClick(named<QComboBox>(*dialog, "Theme"), Qt::Key_Down);
            QCOMPARE(rig.host().settings->theme, Theme::Arcade);
            QTest::keyClick(named<QKeySequenceEdit>(*dialog, "Move left: second key"), Qt::Key_T);
            QTRY_COMPARE(rig.host().settings->keys.key(Command::Left, 1), Qt::Key_T);
            QCOMPARE(named<QKeySequenceEdit>(*dialog, "Practice on or off: first key")->keySequence(),
                     QKeySequence(Qt::Key_A));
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
        auto *dialog = rig.window.findChild<QDialog *>();
        named<QComboBox>(*dialog, "Language")->setCurrentText("Deutsch");
        QTRY_COMPARE(dialog->windowTitle(), "Einstellungen");
        QVERIFY(WindowRig::button(*dialog, "Schließen"));
        QVERIFY(WindowRig::button(rig.window, "Kampagne"));
        QCOMPARE(kindOf(Brick::Steel).name(), "Stahl");
    }

    void theBrowserListsEachPackOnceAndOpensOnlyLevelsReached()
    {
        const Sandbox sandbox;
        qputenv("HOME", sandbox.path("user").toLocal8Bit());
        qputenv("XDG_DATA_HOME", sandbox.path("user").toLocal8Bit());
        qputenv("XDG_DATA_DIRS", sandbox.path("share").toLocal8Bit());
        sandbox.write("share/games/lbreakouthd/levels/Twins", lbreakoutSet("Castor") + lbreakoutSet("Pollux"));
        sandbox.write("share/games/lbreakout2/levels/Twins", lbreakoutSet("Castor") + lbreakoutSet("Pollux"));
        sandbox.write("home/packs/mine.json", R"({"levels": [{"bricks": "R"}, {"bricks": "GG", "name": "Pair"}]})");
        sandbox.write("home/packs/torn.json", "{");
        WindowRig rig;
        rig.choose("Levels");
        auto *browser = rig.window.findChild<LevelBrowser *>();
        const QAbstractItemModel *packs = named<QListView>(*browser, "Packs")->model();
        QTRY_COMPARE(packs->index(4, 0).data().toString(), "Twins\nAn author\n2 levels");
        QTRY_VERIFY(!browser->loading());
        QCoreApplication::processEvents();
        QCOMPARE(packs->rowCount(), 5);
        QVERIFY(packs->index(1, 0).data().toString().startsWith("Workshop"));

        auto *search = browser->findChild<QLineEdit *>();
        QTest::keyClicks(search, "pollux");
        QCOMPARE(packs->rowCount(), 1);
        QVERIFY(!WindowRig::button(*browser, "Play")->isEnabled());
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
        for (const char *dialog : {"settings", "help", "levels", "records", "editor"})
            rig.action(dialog).trigger();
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

QTEST_MAIN(Dialogs)
#include "tst_dialogs.moc"
