#include "tests/editor/designer.h"

#include <QTreeWidget>

class EditorToolsTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    const QString m_blank = ".....|.....|.....|.....|.....";

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void eachToolPaintsByMouseAndByKeys_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("line") << "L" << "R....|.R...|..R..|...R.|....R";
        QTest::newRow("rectangle") << "P" << "RRRRR|RRRRR|RRRRR|RRRRR|RRRRR";
        QTest::newRow("frame") << "P, O" << "RRRRR|R...R|R...R|R...R|RRRRR";
        QTest::newRow("ellipse") << "C" << ".RRR.|RRRRR|RRRRR|RRRRR|.RRR.";
        QTest::newRow("ring") << "C, O" << ".RRR.|R...R|R...R|R...R|.RRR.";
    }
    void eachToolPaintsByMouseAndByKeys()
    {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        Designer designer(m_blank);
        designer.press(keys);
        designer.drag({{4, 4}, {4, 0}, {0, 0}});
        QCOMPARE(designer.map(), expected);
        designer.press("Ctrl+Z");
        QCOMPARE(designer.map(), m_blank);
        designer.press("Space, End, Down, Down, Down, Down, Space");
        QCOMPARE(designer.map(), expected);
    }

    void aFastStrokeIsUnbrokenAndAScribbleIsOneStep()
    {
        Designer designer("G..........");
        designer.drag({{0, 0}, {10, 0}});
        QCOMPARE(designer.map(), "RRRRRRRRRRR");
        designer.press("Ctrl+Z");
        designer.drag({{0, 0}, {5, 0}, {0, 0}, {5, 0}});
        QCOMPARE(designer.map(), "RRRRRR.....");
        designer.press("Ctrl+Z");
        QCOMPARE(designer.map(), "G..........");
        QVERIFY(!designer.window.isWindowModified());
    }

    void shiftClickJoinsToTheLastCell()
    {
        Designer designer("......");
        designer.click({1, 0});
        designer.hold({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        designer.letGo({4, 0});
        QCOMPARE(designer.map(), ".RRRR.");
    }

    void theEraserAndTheRightButtonErase()
    {
        Designer designer("GGGG|GGGG");
        designer.drag({{0, 0}, {2, 0}}, Qt::RightButton);
        designer.press("E");
        designer.click({3, 1});
        QCOMPARE(designer.map(), "...G|GGG.");
    }

    void fillStopsAtOtherKindsAndAtCorners()
    {
        Designer designer("..G.|.G..|G...");
        designer.press("F");
        designer.click({0, 0});
        QCOMPARE(designer.map(), "RRG.|RG..|G...");
    }

    void thePickerTakesAKindAndHandsTheToolBack()
    {
        Designer designer("#B..|....");
        designer.press("L, I");
        designer.click({0, 0});
        designer.drag({{0, 1}, {3, 0}, {3, 1}});
        designer.click({1, 0}, Qt::MiddleButton);
        designer.click({3, 0});
        QCOMPARE(designer.map(), "#B.B|####");
    }

    void thePaletteListsTheTableAndChoosesTheKind()
    {
        Designer designer("..");
        auto *palette = designer.control<QTreeWidget>("Brick palette");
        QCOMPARE(palette->topLevelItemCount(), int(brickKinds().size()));
        designer.press("E");
        const QTreeWidgetItem *green = palette->findItems("Green", Qt::MatchExactly).first();
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, {}, palette->visualItemRect(green).center());
        designer.click({1, 0});
        QCOMPARE(designer.map(), ".G");
    }

    void mirrorsPaintAcrossEitherAxisOrBoth()
    {
        Designer designer("....|....|....");
        for (const auto &[key, expected] :
             {std::pair{"H", "R..R|....|...."}, {"V", "R..R|....|R..R"}, {"H", "R...|....|R..."}}) {
            designer.press(key);
            designer.click({0, 0});
            QCOMPARE(designer.map(), expected);
            designer.press("Ctrl+Z");
        }
    }

    void aShiftedRowMirrorsAboutTheSameMiddle()
    {
        Designer designer;
        designer.window.openPack(Pack::of(levelOf("....|...", ".", true)));
        designer.press("H");
        designer.click({0, 1});
        QCOMPARE(designer.map(), "....|R.R");
    }

    void escapeCancelsAStrokeWithoutATrace()
    {
        Designer designer(m_blank);
        designer.hold({0, 0});
        designer.hover({3, 3});
        designer.press("Esc");
        designer.letGo({3, 3});
        QCOMPARE(designer.map(), m_blank);
        QVERIFY(designer.window.isVisible());
    }

    void aMovedSelectionUncoversWhatItPassedOver()
    {
        Designer designer("RB.G..");
        designer.press("R");
        designer.drag({{0, 0}, {1, 0}});
        designer.drag({{0, 0}, {2, 0}});
        QCOMPARE(designer.map(), "..RB..");
        designer.press("X, Ctrl+Right, Ctrl+Right, Ctrl+Right");
        QCOMPARE(designer.map(), "...GBR");
        designer.press("Del");
        QCOMPARE(designer.map(), "...G..");
    }

    void theWholeLevelFlipsAndShiftsWithItsDrops()
    {
        Designer designer;
        designer.window.openPack(Pack::of(levelOf("RB.|..G", "W")));
        designer.press("X");
        QCOMPARE(designer.map(), ".BR|G..");
        designer.press("Y");
        QCOMPARE(designer.map(), "G..|.BR");
        designer.press("Ctrl+Right, Ctrl+Up");
        QCOMPARE(designer.map(), "R.B|.G.");
        QCOMPARE(dropMap(designer.level()), "W..|...");
    }

    void replaceKeepsToTheSelection()
    {
        Designer designer("GBG|GBG");
        designer.press("Shift+Right, Shift+Right");
        designer.expect([](QDialog *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        designer.press("Ctrl+H");
        QCOMPARE(designer.map(), "RBR|GBG");
    }

    void capitalsAndSignsPlaceBricksWithAnyTool()
    {
        Designer designer("...|...");
        designer.type("RB*2");
        designer.press("Space");
        QCOMPARE(designer.map(), "RB*|22.");
    }

    void theTypeToolTakesSmallLettersToo()
    {
        Designer designer("GGGG|GGGG");
        designer.type("tr b");
        designer.hover({3, 0});
        designer.press("Return");
        designer.type("yy");
        designer.press("Backspace");
        QCOMPARE(designer.map(), "R.BG|Y.GG");
    }

    void dropsLieOnBricksAndGoWithThem()
    {
        Designer designer("RR.R");
        designer.press("D");
        designer.drag({{0, 0}, {3, 0}});
        QCOMPARE(dropMap(designer.level()), "WW.W");
        designer.click({0, 0}, Qt::RightButton);
        QCOMPARE(designer.map(), "RR.R");
        designer.press("D");
        designer.click({1, 0}, Qt::RightButton);
        QCOMPARE(dropMap(designer.level()), "...W");
    }

    void hoverPreviewsAndNamesTheCell()
    {
        Designer designer(m_blank);
        designer.press("H");
        const auto mirroredPixel = [&] {
            const QImage picture = designer.canvas()->grab().toImage();
            return picture.pixelColor(designer.canvas()->centreOf({3, 2}) * picture.devicePixelRatio());
        };
        const QColor before = mirroredPixel();
        designer.hover({1, 2});
        QVERIFY(mirroredPixel().red() > before.red() + 50);
        QCOMPARE(designer.canvas()->accessibleDescription(), "Row 3, column 2");
        QCOMPARE(designer.map(), m_blank);
    }

    void clicksHitTheRightCellWhenZoomed()
    {
        Designer designer(m_blank);
        designer.activate();
        const int width = designer.canvas()->width();
        designer.press("Ctrl+=, Ctrl+=");
        QVERIFY(designer.canvas()->width() > width * 1.4);
        designer.click({1, 3});
        QCOMPARE(designer.map(), ".....|.....|.....|.R...|.....");
        designer.press("Ctrl+0");
        QTRY_COMPARE(designer.canvas()->width(), width);
    }
};

QTEST_MAIN(EditorToolsTest)
#include "tst_editor_tools.moc"
