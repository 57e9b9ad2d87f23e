#include "core/level/problems.h"
#include "editor/panels/notice_bar.h"
#include "tests/editor/designer.h"
#include "tests/support/drop.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSpinBox>
#include <QUndoView>

class EditorPanelsTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    const Pack m_three{.levels = {levelOf("R."), levelOf("G."), levelOf("B.")}};

    static QString mapsOf(const Designer &designer)
    {
        QStringList maps;
        for (const Level &level : designer.window.pack().levels)
            maps << brickMap(level);
        return maps.join(' ');
    }

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void aMovedDropOnAnEmptyCellErasesNoBrick()
    {
        Designer designer;
        designer.window.openPack(Pack::of(levelOf("R..|BBB", ".W.")));
        designer.press("F6, Shift+Right, Ctrl+Down");
        QCOMPARE(designer.level(), levelOf("...|RBB", "...|.W."));
    }

    void theClipboardHoldsMapsAndCarriesDrops()
    {
        Designer designer;
        designer.window.openPack(Pack::of(levelOf("RB.|...", "W")));
        designer.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "RB.|...");
        designer.press("Shift+Right, Ctrl+X");
        QCOMPARE(QApplication::clipboard()->text(), "RB");
        QCOMPARE(designer.map(), "...|...");
        designer.press("Down, End, Ctrl+V");
        QCOMPARE(designer.level(), levelOf("...|.RB", "...|.W."));
    }

    void aLevelPastesFromAChatMessage_data()
    {
        QTest::addColumn<QString>("message");
        for (const char *message : {"RR|BB", "`RR|BB`", "```\nRR\nBB\n```\n", "\"rr | bb\"", "```RR\nBB```",
                                    "```json\n[\"RR\", \"BB\"]\n```", "R\tR\nB\tB\n", R"({"bricks": "RR|BB"})"})
            QTest::newRow(QByteArray(message).simplified()) << message;
    }
    void aLevelPastesFromAChatMessage()
    {
        QFETCH(QString, message);
        Designer designer;
        QApplication::clipboard()->setText(message);
        designer.press("Ctrl+V, Ctrl+Shift+V");
        QCOMPARE(mapsOf(designer), "RR|BB RR|BB");
    }

    void aLargePasteGrowsTheGridAndABadOneIsRefused()
    {
        Designer designer("G");
        QApplication::clipboard()->setText(".R|RR");
        designer.press("Ctrl+V");
        QCOMPARE(designer.map(), "GR|RR");
        QApplication::clipboard()->setText("R?");
        designer.expectBox(QMessageBox::Ok);
        designer.press("Ctrl+V");
        QVERIFY(designer.lastMessage.contains("column 2"));
        QCOMPARE(designer.map(), "GR|RR");
    }

    void levelsAreAddedDuplicatedAndDeleted()
    {
        Designer designer("R.");
        designer.press("Ctrl+D, Ctrl+Shift+N");
        QCOMPARE(designer.level(), Level());
        designer.control<QListView>("Levels")->setFocus();
        designer.press("Del");
        QCOMPARE(mapsOf(designer), "R. R.");
        designer.press("Del, Del");
        QCOMPARE(designer.window.pack(), Pack::of(Level()));
    }

    void aNewLevelIsNamedAndPaintedWithoutTheMouse()
    {
        Designer designer("R.");
        designer.control<QUndoView>("History");
        designer.press("D, Ctrl+Shift+N, F2");
        designer.type("Second");
        designer.press("Return, Space");
        QCOMPARE(designer.level().name, "Second");
        QCOMPARE(designer.level().at({0, 0}).brick, Brick::Red);
    }

    void levelsMoveByDragAndByKeys()
    {
        Designer designer;
        designer.window.openPack(m_three);
        auto *list = designer.control<QListView>("Levels");
        const auto row = [&](int index) {
            return list->viewport()->mapTo(&designer.window, list->visualRect(list->model()->index(index, 0)).center());
        };
        QTest::mousePress(designer.window.windowHandle(), Qt::LeftButton, {}, row(0));
        QTest::mouseMove(designer.window.windowHandle(), row(2));
        QTest::mouseRelease(designer.window.windowHandle(), Qt::LeftButton, {}, row(2));
        QCOMPARE(mapsOf(designer), "G. B. R.");
        designer.press("Ctrl+PgUp");
        QCOMPARE(mapsOf(designer), "G. R. B.");
        QCOMPARE(list->currentIndex().row(), 1);
    }

    void undoGoesToTheLevelThatItChangesAndTheHistoryNamesEachStep()
    {
        Designer designer;
        designer.window.openPack(m_three);
        designer.click({1, 0});
        designer.press("PgDown, PgDown");
        designer.typeOver(designer.control<QLineEdit>("Level name"), "Last");
        designer.typeOver(designer.control<QLineEdit>("Pack author"), "Me");
        const QUndoStack *history = designer.control<QUndoView>("History")->stack();
        QCOMPARE(QStringList({history->text(0), history->text(1), history->text(2)}),
                 QStringList({"Brush: Red", "Level name", "Pack author"}));
        QCOMPARE(designer.window.pack().author, "Me");
        QCOMPARE(designer.level().name, "Last");
        designer.press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(designer.window.shownLevel(), 0);
        QCOMPARE(designer.window.pack(), m_three);
    }

    void typingASizeCutsNothingOffAndShrinkingIsUndone()
    {
        Designer designer("RGB");
        designer.typeOver(designer.control<QSpinBox>("Columns"), "10");
        QCOMPARE(designer.map(), "RGB.......");
        designer.press("F6");
        designer.typeOver(designer.control<QSpinBox>("Columns"), "2");
        designer.press("Return");
        QCOMPARE(designer.map(), "RG");
        designer.press("Ctrl+Z");
        QCOMPARE(designer.map(), "RGB.......");
    }

    void problemsAreThoseOfCheckAndLeadToTheirCells()
    {
        Designer designer("R=G|#==");
        auto *list = designer.control<QListWidget>("Problems");
        const QList<Problem> problems = findProblems(designer.level());
        QCOMPARE(list->count(), 2);
        QCOMPARE(list->item(0)->text(), problems[0].message);
        list->setCurrentRow(1);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(designer.canvas()->accessibleDescription(), "Row 1, column 3 · Green · Walled in");
        designer.hold({2, 1}, Qt::RightButton);
        designer.hover({2, 0});
        QVERIFY(!designer.canvas()->accessibleDescription().contains("Walled in"));
        designer.letGo({2, 0}, Qt::RightButton);
        QCOMPARE(list->count(), 1);
    }

    void aPictureBecomesALevel_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"Ctrl+I", "Ctrl+O", "paste", "paste its file", "drop", "drop its file"})
            QTest::newRow(way) << way;
    }
    void aPictureBecomesALevel()
    {
        QFETCH(QString, way);
        QImage picture(4, 3, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.setPixel(1, 1, 0xffff0000);
        picture.setPixel(2, 1, 0xff2060ff);
        const QString path = m_sandbox->path("dots.webp");
        QVERIFY(picture.save(path, nullptr, 100));
        auto data = std::make_unique<QMimeData>();
        way.endsWith("file") ? data->setUrls({QUrl::fromLocalFile(path)}) : data->setImageData(picture);
        Designer designer;
        if (way.startsWith("Ctrl"))
            designer.expectFileChoice(path);
        designer.expect([](QDialog *dialog) {
            QVERIFY(!dialog->findChild<QLabel *>()->pixmap().isNull());
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        designer.activate();
        if (way.startsWith("drop")) {
            dropOn(designer.window, *data);
        } else {
            QApplication::clipboard()->setMimeData(data.release());
            designer.press(way.startsWith("Ctrl") ? way : "Ctrl+V");
        }
        QTRY_COMPARE(mapsOf(designer), "....|.RB.|....");
    }

    void aLevelKeepsItsAuthorInAnotherPack()
    {
        Designer designer;
        designer.window.openPack({.author = "First", .levels = {levelOf("RB")}});
        designer.press("Ctrl+C, Ctrl+Shift+V");
        QCOMPARE(designer.level().author, "");
        for (const char *paste : {"Ctrl+V", "Ctrl+Shift+V"}) {
            const Sandbox withNoDraft;
            Designer other;
            other.window.openPack({.author = "Second", .levels = {Level()}});
            other.press(paste);
            QCOMPARE(other.window.pack().authorOf(other.window.shownLevel()), "First");
        }
    }

    void anAmbiguousMapIsWarnedOfWhenOpenedOrPasted()
    {
        Designer designer;
        const auto *notice = designer.window.findChild<editor::NoticeBar *>()->findChild<QLabel *>();
        designer.window.openFile(m_sandbox->write("map.txt", "GG| BB"));
        QVERIFY(notice->text().contains("beside the bars"));
        QApplication::clipboard()->setText("R R R");
        designer.press("Ctrl+Shift+V");
        QVERIFY(notice->isVisible() && notice->text().contains("between the symbols"));
    }

    void testPlayTakesUnsavedEditsAndComesBackToTheSamePlace()
    {
        Designer designer;
        designer.window.openPack(m_three);
        Level played;
        connect(&designer.window, &EditorDialog::testPlayRequested, [&](const Level &level) {
            played = level;
            designer.window.hide();
        });
        QSignalSpy wholePack(&designer.window, &EditorDialog::playRequested);
        designer.press("PgDown, Right, Space, F5");
        QCOMPARE(brickMap(played), "GR");
        QVERIFY(!designer.window.isVisible());
        designer.type("Y");
        QCOMPARE(mapsOf(designer), "R. GY B.");
        designer.press("Shift+F5");
        QCOMPARE(wholePack.value(0).value(1), 1);
    }

    void tabReachesEveryControlAndEachHasAName()
    {
        Designer designer;
        designer.activate();
        QSet<QString> names;
        for (int i = 0; i < 30; ++i) {
            designer.press("Tab");
            const QWidget *focused = QApplication::focusWidget();
            names << focused->accessibleName() +
                         focused->property("text").toString().remove(QRegularExpression("^\\d+$"));
        }
        QCOMPARE(names,
                 QSet<QString>({"Levels", "Level canvas", "Layer", "Brick palette", "Brick map", "Panels", "Level name",
                                "Level author", "World", "Columns", "Rows", "Stagger rows", "Random drops"}));
    }

    void itFitsASmallScreen()
    {
        Designer designer;
        designer.activate();
        QVERIFY(QRect(0, 0, 640, 450).contains(QRect({}, designer.window.minimumSizeHint())));
    }
};

QTEST_MAIN(EditorPanelsTest)
#include "tst_editor_panels.moc"
