#include "tests/editor/designer.h"

#include <QCheckBox>

class EditorStaggerTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    static QCheckBox *staggerBox(const Designer &designer)
    {
        const QList<QCheckBox *> boxes = designer.window.findChildren<QCheckBox *>();
        return *std::ranges::find(boxes, QString("Stagger rows"), &QCheckBox::text);
    }

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void staggerCostsNoBrick()
    {
        Designer designer("RGBY|WWWW|....");
        staggerBox(designer)->click();
        QCOMPARE(designer.map(), "RGBY.|WWWW|.....");
    }

    void aShapeIsKept_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *before, const char *keys, const char *after) {
            QTest::newRow(keys) << before << after;
        };
        row("RRRR|GGG|....|...", "Ctrl+Down", ".....|RRRR|.GGG.|....");
        row(".RR.|.G.|....|...", "Ctrl+Down, Ctrl+Down", "....|...|.RR.|.G.");
        row(".RR.|.G.|....|...", "Ctrl+Down, Ctrl+Up", ".RR.|.G.|....|...");
        row("....|RR.|.G..|...", "Ctrl+Up", "RR..|G..|....|...");
        row("RGB|YC", "Ctrl+Right", "BRG|CY");
        row("RGBY|...|....", "Shift+End, Ctrl+Down", ".....|RGBY|.....");
        row("RR..|G..|....|...", "Shift+Right, Shift+Down, Ctrl+Down", "....|RR.|.G..|...");
        row("RR..|G..|....|...", "Shift+Right, Shift+Down, Ctrl+X, Home, Ctrl+V", "....|RR.|.G..|...");
        row("RRR|GG", "Y", ".GG.|RRR");
    }
    void aShapeIsKept()
    {
        QFETCH(QString, before);
        Designer designer;
        designer.window.openPack(Pack::of(levelOf(before, ".", true)));
        designer.press(QTest::currentDataTag());
        QTEST(designer.map(), "after");
    }

    void aCutIsAskedAboutFirst()
    {
        const QString full(maxGridSide, 'R');
        Designer designer(full + '|' + full);
        designer.expectBox(QMessageBox::Cancel);
        staggerBox(designer)->click();
        QVERIFY(designer.lastMessage.contains("1 brick"));
        QVERIFY(!staggerBox(designer)->isChecked() && !designer.window.isWindowModified());
        designer.expectBox(QMessageBox::Discard);
        staggerBox(designer)->click();
        QCOMPARE(countTiles(designer.level()).bricks, 127);
        designer.expectBox(QMessageBox::Cancel);
        designer.press("Ctrl+Down");
        QVERIFY(designer.wasAskedAll());
        QCOMPARE(countTiles(designer.level()).bricks, 127);
    }
};

QTEST_MAIN(EditorStaggerTest)
#include "tst_editor_stagger.moc"
