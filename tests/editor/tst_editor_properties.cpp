#include "core/level/pack_file.h"
#include "editor/model/area_edits.h"
#include "editor/model/shapes.h"
#include "tests/editor/designer.h"

#include <QCheckBox>
#include <QClipboard>
#include <QJsonDocument>
#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSpinBox>
#include <QUndoView>

using namespace editor;

class EditorPropertiesTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    Cell anyCell(const Grid &grid) { return {m_random.bounded(grid.columns), m_random.bounded(grid.rows)}; }
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[m_random.bounded(int(list.size()))];
    }
    Level anyLevel()
    {
        Level level({m_random.bounded(1, 12), m_random.bounded(1, 12), m_random.bounded(2) == 0});
        for (int i = 0; i < level.grid().size(); ++i)
            level.set(anyCell(level.grid()), {anyOf(brickKinds()).id, i % 5 == 4 ? anyOf(dropKinds()).id : Drop::None});
        return level;
    }

    void editAtRandom(Designer &designer)
    {
        static const QStringList keys =
            QString("B E L P C F I R T H V O D X Y Del Space Backspace Shift+Down Shift+Left "
                    "Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Shift+V Ctrl+Left Ctrl+Down Ctrl+D "
                    "Ctrl+Shift+N PgUp PgDown Ctrl+PgUp Ctrl+PgDown Ctrl+Z Ctrl+Y")
                .split(' ');
        const Grid grid = designer.level().grid();
        switch (m_random.bounded(14)) {
        case 0:
            designer.typeOver(designer.mapField(), brickMap(anyLevel()).left(12));
            break;
        case 1:
            designer.typeOver(designer.control<QLineEdit>(anyOf(QStringList{"Level name", "World", "Pack name"})),
                              QString::number(m_random.bounded(99)));
            break;
        case 2:
            designer.typeOver(designer.control<QSpinBox>(anyOf(QStringList{"Rows", "Columns"})),
                              QString::number(m_random.bounded(1, 20)));
            break;
        case 3:
            QTest::keyClick(anyOf(designer.window.findChildren<QCheckBox *>()), Qt::Key_Space);
            break;
        case 4:
            designer.control<QListView>("Levels")->setFocus();
            designer.press(anyOf(QStringList{"Del", "Up", "Down"}));
            break;
        case 5:
            designer.type(anyOf(QStringList{"G", "#", "*2"}));
            break;
        case 6:
        case 7:
        case 8:
            designer.drag({anyCell(grid), anyCell(grid), anyCell(grid)},
                          m_random.bounded(4) == 0 ? Qt::RightButton : Qt::LeftButton);
            break;
        default:
            designer.press(anyOf(keys));
        }
        designer.canvas()->setFocus();
    }

private Q_SLOTS:
    void anyEditsUndoRedoAndSurviveASave()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            m_random.seed(seed);
            const Sandbox sandbox;
            const QString path = sandbox.path("random.json");
            const Pack first{.levels = {anyLevel(), anyLevel()}};
            QVERIFY(savePack(path, first));
            QApplication::clipboard()->setText("R.|.B");
            Designer designer;
            QVERIFY(designer.window.openFile(path));
            for (int step = 0; step < 80; ++step)
                editAtRandom(designer);
            const Pack last = designer.window.pack();
            const int steps = designer.window.findChild<QUndoView *>()->stack()->index();
            QVERIFY(steps > 10);
            designer.press(QStringList(steps, "Ctrl+Z").join(", "));
            QVERIFY2(designer.window.pack() == first, qPrintable(QString::number(seed)));
            QVERIFY(!designer.window.isWindowModified());
            designer.press(QStringList(steps, "Ctrl+Y").join(", "));
            QVERIFY2(designer.window.pack() == last, qPrintable(QString::number(seed)));
            designer.expectBox(QMessageBox::Save); // If some typed text still waits.
            designer.press("Ctrl+S");
            QVERIFY2(loadPack(path)->pack == last, qPrintable(QString::number(seed)));
        }
    }

    void flipsAndShiftsLoseNothing()
    {
        m_random.seed(1);
        for (int i = 0; i < 500; ++i) {
            const Level level = anyLevel();
            const QRect area = areaBetween(anyCell(level.grid()), anyCell(level.grid()));
            for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical})
                QCOMPARE(flipped(flipped(level, area, direction), area, direction), level);
            for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                const Level moved = shifted(level, step).level;
                QCOMPARE(countTiles(moved).bricks, countTiles(level).bricks);
                QCOMPARE(countTiles(moved).drops, countTiles(level).drops);
                if (!level.grid().stagger || step.y() == 0)
                    QCOMPARE(shifted(moved, -step).level, level);
            }
        }
    }

    void theCanvasBuiltFromDirtyPartsEqualsAFullRepaint()
    {
        m_random.seed(1);
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            Document document;
            document.reset(Pack::of(anyLevel()));
            Easel easel(document);
            CanvasPicture picture;
            QImage built(QSize(401, 303) * ratio, QImage::Format_RGB32);
            QImage whole = built.copy();
            for (int step = 0; step < 150; ++step) {
                easel.moveTo(anyCell(document.level().grid()));
                if (step % 6 == 0) {
                    easel.chooseInk(anyOf(Ink::all(Layer::Bricks)));
                    easel.chooseTool(anyOf(toolKinds()).id);
                } else if (step % 6 == 2) {
                    easel.press();
                } else if (step % 6 == 5) {
                    easel.release();
                }
                QPainter painter(&built);
                for (const QRect &part : picture.follow(easel, {true, true}, built.size(), ratio)) {
                    painter.setClipRect(part);
                    picture.paint(painter, part);
                }
                QPainter afresh(&whole);
                picture.paint(afresh, whole.rect());
                QVERIFY2(built == whole, qPrintable(QString("step %1 at scale %2").arg(step).arg(ratio)));
            }
        }
    }

    void theSchemaTakesExactlyTheSymbolsOfTheTables()
    {
        const QJsonValue definitions =
            QJsonDocument::fromJson(contentsOf(BRICKBAT_SOURCE_DIR "/resources/pack.schema.json"))["$defs"];
        for (const auto &[name, layer] : {std::pair{"brickSymbols", Layer::Bricks}, {"dropSymbols", Layer::Drops}}) {
            const QRegularExpression pattern(definitions[name]["pattern"].toString());
            for (char16_t code = 1; code < 256; ++code) {
                const bool taken = Ink::fromSymbol(layer, code) || QString("|\r\n,;\t\u00a00").contains(code);
                QVERIFY2(pattern.match(QChar(code)).hasMatch() == taken,
                         qPrintable(QString("%1, code %2").arg(name).arg(int(code))));
            }
        }
        QCOMPARE(definitions["pack"]["properties"]["levels"]["maxItems"].toInt(), maxLevels);
    }
};

QTEST_MAIN(EditorPropertiesTest)
#include "tst_editor_properties.moc"
