#include "core/level/pack_file.h"
#include "editor/files/file_choice.h"
#include "editor/panels/notice_bar.h"
#include "tests/editor/designer.h"
#include "tests/support/lbreakout_sample.h"

#include <QPushButton>

class EditorFilesTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    const QByteArray m_original = R"({"bricks": "G."})";

    static QString mapIn(const QString &path) { return brickMap(loadPack(path)->pack.levels.first()); }

    /// Opens a file and makes its map "GR".
    QString openAndEdit(Designer &designer, const QString &name = "pack.json")
    {
        QString path = m_sandbox->write(name, m_original);
        designer.window.openFile(path);
        designer.click({1, 0});
        return path;
    }

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void aTypedMapIsSavedAndReopenedExactly()
    {
        Designer designer;
        QCOMPARE(designer.level().grid(), (Grid{14, 18}));
        designer.press("Alt+M");
        designer.type("RRRR|BBBB");
        designer.expectFileChoice(m_sandbox->path("mine"));
        designer.press("Ctrl+S");
        QVERIFY(!designer.window.isWindowModified());
        QCOMPARE(editor::recentFiles(), {m_sandbox->path("mine.json")});
        designer.press("Ctrl+N");
        QCOMPARE(designer.level(), Level());
        designer.expectFileChoice(m_sandbox->path("mine.json"));
        designer.press("Ctrl+O");
        QCOMPARE(designer.map(), "RRRR|BBBB");
        QCOMPARE(designer.mapField()->toPlainText(), "RRRR|BBBB");
    }

    void everyWayOutAsks_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        for (const char *way : {"Esc", "Ctrl+W", "Ctrl+N", "close", "quit", "open"}) {
            for (const auto answer : {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel})
                QTest::addRow("%s, %x", way, answer) << way << answer;
        }
    }
    void everyWayOutAsks()
    {
        QFETCH(QString, way);
        QFETCH(QMessageBox::StandardButton, answer);
        const bool stays = answer == QMessageBox::Cancel;
        Designer designer;
        const QString path = openAndEdit(designer);
        designer.expectBox(answer);
        if (way == "close")
            QCOMPARE(designer.window.close(), !stays);
        else if (way == "quit")
            QCOMPARE(designer.window.mayClose(), !stays);
        else if (way == "open")
            QCOMPARE(designer.window.openFile(m_sandbox->write("other.json", "B")), !stays);
        else
            designer.press(way);
        QVERIFY(designer.wasAskedAll());
        QCOMPARE(mapIn(path), answer == QMessageBox::Save ? "GR" : "G.");
        QCOMPARE(designer.window.isWindowModified(), stays);
        QVERIFY(!stays || (designer.window.isVisible() && designer.map() == "GR"));
    }

    void aFailedSaveKeepsTheEditsAndStopsTheClose()
    {
        Designer designer;
        const QString path = openAndEdit(designer, "folder/pack.json");
        QVERIFY(QDir().rename(m_sandbox->path("folder"), m_sandbox->path("moved")));
        designer.expectBox(QMessageBox::Save);
        designer.expectBox(QMessageBox::Ok);
        QVERIFY(!designer.window.close());
        QVERIFY(designer.lastMessage.contains("cannot be written"));
        QCOMPARE(designer.map(), "GR");
        QVERIFY(designer.window.isWindowModified());
        QCOMPARE(contentsOf(m_sandbox->path("moved/pack.json")), m_original);
    }

    void aBadFileIsReportedAndChangesNothing()
    {
        Designer designer;
        openAndEdit(designer);
        designer.expectBox(QMessageBox::Ok);
        QVERIFY(!designer.window.openFile(m_sandbox->write("bad.json", R"({"bricks": "RR|R?"})")));
        QVERIFY(designer.lastMessage.contains("row 2, column 2"));
        QCOMPARE(designer.map(), "GR");
    }

    void aChangeFromOutsideIsNeverSilentlyOverwritten()
    {
        Designer designer;
        const QString path = openAndEdit(designer);
        m_sandbox->write("pack.json", R"({"bricks": "BB"})");
        designer.expectBox(QMessageBox::Cancel);
        designer.press("Ctrl+S");
        QCOMPARE(mapIn(path), "BB");
        designer.expectBox(QMessageBox::Yes);
        designer.press("Ctrl+S");
        QCOMPARE(mapIn(path), "GR");
    }

    void aChangeFromOutsideIsNoticedAndCanBeReloaded()
    {
        Designer designer;
        const QString path = openAndEdit(designer);
        designer.press("Ctrl+S");
        auto *notice = designer.window.findChild<editor::NoticeBar *>();
        for (const char *map : {"BB", "YY"}) {
            m_sandbox->write("pack.json", map);
            QTRY_VERIFY(notice->isVisible());
            QTest::mouseClick(notice->findChild<QPushButton *>(), Qt::LeftButton);
            QCOMPARE(designer.map(), map);
            QVERIFY(!notice->isVisible());
        }
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(designer.window.isWindowModified());
    }

    void anLBreakoutSetIsSavedAsACopy()
    {
        const QByteArray set = lbreakoutLevel("First", {"dddd"});
        const QString path = m_sandbox->write("Set.json", set);
        Designer designer;
        QVERIFY(designer.window.openFile(path));
        designer.click({0, 5});
        designer.expectFileChoice(m_sandbox->path("copy"));
        designer.press("Ctrl+S");
        QCOMPARE(contentsOf(path), set);
        QCOMPARE(loadPack(m_sandbox->path("copy.json"))->pack, designer.window.pack());
    }

    void aLevelIsExportedAsAPicture()
    {
        Designer designer("RR");
        designer.expectFileChoice(m_sandbox->path("level"));
        designer.press("Ctrl+Shift+E");
        QVERIFY(QImage(m_sandbox->path("level.png")).pixelColor(100, 20).red() > 200);
    }

    void namesStayPlainText()
    {
        Designer designer;
        designer.window.openPack({.name = "<h1>%2 [*]</h1>", .levels = {Level()}});
        designer.click({0, 0});
        QVERIFY(designer.window.windowHandle()->title().startsWith("<h1>%2 [*]</h1>*"));
        designer.expectBox(QMessageBox::Cancel);
        QVERIFY(!designer.window.mayClose());
        QVERIFY(designer.lastMessage.contains("<h1>%2 [*]</h1>"));
    }
};

QTEST_MAIN(EditorFilesTest)
#include "tst_editor_files.moc"
