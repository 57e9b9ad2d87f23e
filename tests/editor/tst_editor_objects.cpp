#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/sim/random.h"
#include "editor/model/object_edits.h"
#include "tests/editor/designer.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>
#include <QToolButton>

namespace {

class Builder : public Designer
{
public:
    using Designer::Designer;

    void add(const QString &part) { QTest::mouseClick(control<QToolButton>(part), Qt::LeftButton); }
    void dragPlace(Vec from, Vec to, Qt::KeyboardModifiers modifiers = {})
    {
        activate();
        const auto pixel = [this](Vec place) { return canvas()->mapTo(&window, canvas()->pointAt(place)); };
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pixel(from));
        QTest::mouseMove(window.windowHandle(), pixel(to));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pixel(to));
    }
    void enter(const QString &name, const QString &number)
    {
        typeOver(control<QDoubleSpinBox>(name), number);
        press("Return");
    }
    void pickNext(const QString &name)
    {
        control<QComboBox>(name)->setFocus();
        press("Down");
    }
    const Object &object(int index) const { return level().objects.at(index); }
};

} // namespace

class TestEditorObjects : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBossIsBuiltByMouseAndForm()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Boss core");
        builder.enter("Health", "20");
        builder.add("Group");
        builder.dragPlace(builder.object(1).at, {280, 180});
        builder.pickNext("Rides on");
        builder.enter("Spin", "45");
        QCOMPARE(builder.object(0).health, 20);
        QCOMPARE(builder.object(1).rides, "core");
        QCOMPARE(builder.object(1).spin, 45);

        builder.dragPlace({280, 120}, {200, 120});
        QCOMPARE(builder.object(1).at, (Vec{200, 180}));
        builder.dragPlace({400, 120}, {400, 120}, Qt::ShiftModifier);
        builder.dragPlace({400, 120}, {420, 100});
        QCOMPARE(builder.object(0).path, (QList<Vec>{{420, 100}}));
        builder.typeOver(builder.control<QLineEdit>("Name"), "eye");
        QCOMPARE(builder.object(1).rides, "eye");
        QCOMPARE(builder.level().goal(), Goal::Boss);
    }

    void aSwitchIsWiredByDragging()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Gate");
        builder.add("Switch");
        builder.dragPlace(builder.object(1).at + Vec{22, 0}, builder.object(0).at);
        QCOMPARE(builder.object(1).opens, "gate");
    }

    void selectedBricksBecomeAGroupWhereTheyStood()
    {
        for (const char *map : {"RRRR|GBYG|RRRR", "RRRR|.GBY|RRRR"}) {
            const Sandbox sandbox;
            Builder builder;
            builder.window.openPack(Pack::of(*parseBrickMap(QString(map).remove('.'), map[5] == '.')));
            const Box blue = Layout::onField(builder.level().grid()).box({1, 1});
            builder.press("R");
            builder.drag({{1, 1}, {2, 1}});
            builder.press("Ctrl+Shift+G");
            const Object &group = builder.object(0);
            QCOMPARE(countTiles(group.tiles).bricks, 2);
            QCOMPARE(builder.level().at({1, 1}).brick, Brick::None);
            QCOMPARE(group.tiles.at(group.layout().cellAt(blue.centre() - group.at)).brick, Brick::Blue);
        }
    }

    void theSameToolsPaintInsideAGroup()
    {
        const Sandbox sandbox;
        Builder builder("GG");
        builder.add("Group");
        builder.canvas()->setFocus();
        builder.press("Return, L");
        builder.drag({{0, 0}, {4, 0}});
        QCOMPARE(brickMap(builder.object(0).tiles), "RRRRR|.....|.OOO.|.....|.....");
        builder.press("Esc, B");
        builder.click({0, 0});
        QCOMPARE(builder.map(), "RG");
    }

    void marksArePaintedAndTravelWithTheirBricks()
    {
        const Sandbox sandbox;
        Builder builder("2=.");
        builder.control<QTabWidget>("Layer")->setCurrentIndex(int(editor::Layer::Marks));
        builder.drag({{0, 0}, {2, 0}});
        builder.press("X");
        QCOMPARE(markMap(builder.level()), "..X");
    }

    void anEditPastALimitIsRefused()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Group");
        builder.enter("Spin", "3600");
        QCOMPARE(builder.object(0).spin, 360);
        QCOMPARE(builder.control<QDoubleSpinBox>("Spin")->value(), 360);
    }

    void aNumberCountsAsSoonAsItIsTyped()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Boss core");
        builder.typeOver(builder.control<QDoubleSpinBox>("Size"), "77.5");
        QCOMPARE(builder.object(0).size, 77.5);
    }

    void aBossIsCopiedFlippedAndDeletedAsAWhole()
    {
        const Sandbox sandbox;
        Builder builder;
        const Level warden = builtInPack("workshop").levels.last();
        builder.window.openPack(Pack::of(warden));
        builder.press("X");
        QCOMPARE(builder.object(0).at.x, field::width - warden.objects[0].at.x);
        QCOMPARE(builder.object(1).spin, -warden.objects[1].spin);
        builder.press("X, Ctrl+A, Ctrl+C, Ctrl+Shift+N, Ctrl+V");
        QVERIFY(builder.level().objects == warden.objects);
        builder.press("F7, Ctrl+J");
        QCOMPARE(builder.level().objects.size(), warden.objects.size() + 3);
        QCOMPARE(builder.level().objects.last().rides, "warden2");
        builder.press("Del");
        QCOMPARE(builder.level().objects.last().rides, "");
    }

    void pastedGatesKeepTheirOwnSwitches()
    {
        Level level;
        level.objects = {editor::newGate(level), Object::of(Part::Switch)};
        level.objects << editor::newGate(level) << Object::of(Part::Switch);
        level.objects[1].opens = "gate";
        level.objects[3].opens = "gate2";
        editor::addObjects(level, QList(level.objects));
        for (int i = 0; i < 8; i += 2) {
            QCOMPARE(level.objects[i + 1].opens, level.objects[i].name);
            QCOMPARE(std::ranges::count(level.objects, level.objects[i].name, &Object::name), 1);
        }
    }

    void aGroupGrowsAboutItsMiddle()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Group");
        const Box before = builder.object(0).extent();
        builder.press("Ctrl+Return");
        builder.typeOver(builder.control<QSpinBox>("Group: Columns"), "11");
        QCOMPARE(builder.object(0).tiles.grid().columns, 11);
        QVERIFY(builder.object(0).extent() == before);
    }

    void testPlayStartsInThePhaseOnShow()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.window.openPack(Pack::of(builtInPack("workshop").levels.last()));
        Level played;
        connect(&builder.window, &EditorDialog::testPlayRequested, this, [&](const Level &level) { played = level; });
        builder.press("S");
        builder.pickNext("Boss phases");
        builder.press("F5");
        QCOMPARE(played.objects.at(0).health, 11);
        QCOMPARE(played.phaseShares().size(), 1);
        QVERIFY(played.objects.at(3).isIn(0) && !played.objects.at(4).isIn(0) && !played.objects.at(5).isIn(0));
    }

    void theSliderShowsAnotherMoment()
    {
        const Sandbox sandbox;
        Builder builder;
        builder.add("Gem");
        builder.press("Insert");
        auto *slider = builder.control<QSlider>("Time");
        QTRY_VERIFY(slider->value() > 0);
        slider->setValue(30);
        builder.press("Esc");
        builder.dragPlace({380, 120}, {380, 160});
        QCOMPARE(builder.object(0).at, (Vec{280, 160}));
    }

    void theRulesAndThePacksTextsAreEdited()
    {
        const Sandbox sandbox;
        Builder builder("R");
        builder.control<QTabWidget>("Panels")->setCurrentIndex(1);
        builder.pickNext("Goal");
        builder.enter("Shots", "12");
        builder.typeOver(builder.control<QLineEdit>("Drawn from"), "w$p");
        builder.typeOver(builder.control<QLineEdit>("Ending"), "Bye");
        QVERIFY(builder.level().settings ==
                (LevelSettings{.goal = Goal::Clear, .shots = 12, .dropPool = {Drop::Wide, Drop::Gun}}));
        QCOMPARE(builder.window.pack().ending, "Bye");
    }

    void anyKeysLeaveAPackThatOpensAndCanAllBeUndone()
    {
        const QStringList keys =
            QString("S;F7;F7;Shift+F7;F8;Insert;Del;Ctrl+J;Left;Shift+Down;Up;Ctrl+Return;B;Space;X;Ctrl+A;"
                    "Ctrl+Shift+G;Ctrl+C;Ctrl+V;Ctrl+X;Ctrl+Z;Ctrl+Y;PgDown;PgUp")
                .split(';');
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Sandbox sandbox;
            Builder builder;
            const Pack pack = builtInPack("workshop");
            builder.window.openPack(pack);
            builder.press("Ctrl+C");
            Random random{seed};
            constexpr int presses = 150;
            for (int i = 0; i < presses; ++i)
                builder.press(keys[random.below(int(keys.size()))]);
            QVERIFY(builder.window.pack() != pack);
            QVERIFY(readPack(packToJson(builder.window.pack()))->pack == builder.window.pack());
            for (int i = 0; i < presses && builder.window.isWindowModified(); ++i)
                builder.press("Ctrl+Z");
            QVERIFY(builder.window.pack() == pack);
        }
    }
};

QTEST_MAIN(TestEditorObjects)
#include "tst_editor_objects.moc"
