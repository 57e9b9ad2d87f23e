#include "app/field/hud.h"
#include "core/level/pack_file.h"
#include "tests/app/window_rig.h"

#include <QScreen>

namespace {

/// Every brick, with every drop in turn, but for the one that ends the level. The staggered one has objects too.
Level everything(bool stagger)
{
    Level level({23, 12, stagger});
    Random random{4};
    level.grid().forEachCell([&](Cell cell) {
        const Drop drop = dropKinds()[level.grid().index(cell) % dropKinds().size()].id;
        const BrickKind &kind = brickKinds()[random.below(int(brickKinds().size()))];
        level.set(cell, {kind.id, drop == Drop::NextLevel ? Drop::Split : drop});
    });
    for (const Level &sample : stagger ? builtInPack("workshop").levels : QList<Level>())
        level.objects << sample.objects.last() << sample.objects.first();
    return level;
}

/// What is on the screen, which only dirty rectangles have touched.
QImage shown(QWidget &window)
{
    QCoreApplication::sendPostedEvents();
    return window.screen()->grabWindow(window.winId()).toImage();
}

QImage grey(const QImage &sprite)
{
    return sprite.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_Grayscale8);
}

/// The share of pixels whose lightness differs clearly.
double difference(const QImage &a, const QImage &b)
{
    int differing = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            differing += int(std::abs(a.constScanLine(y)[x] - b.constScanLine(y)[x]) > 24);
    }
    return double(differing) / (a.width() * a.height());
}

} // namespace

/// CTest runs this at scale factors 1, 1.25 and 1.5.
class Drawing : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dirtyRectanglesGiveTheSamePictureAsAFullRepaint_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<Theme>("theme");
        QTest::addColumn<QSize>("size");
        QTest::newRow("modern") << Mode::Campaign << Theme::Modern << QSize(701, 623);
        QTest::newRow("wide") << Mode::Campaign << Theme::Modern << QSize(793, 461);
        QTest::newRow("arcade, tall") << Mode::Campaign << Theme::Arcade << QSize(400, 1000);
        QTest::newRow("duel") << Mode::Duel << Theme::Modern << QSize(640, 480);
    }
    void dirtyRectanglesGiveTheSamePictureAsAFullRepaint()
    {
        QFETCH(Mode, mode);
        QFETCH(Theme, theme);
        QFETCH(QSize, size);
        const Sandbox sandbox;
        WindowRig rig;
        rig.window.resize(size);
        rig.host().settings.set(&Preferences::theme, theme);
        rig.host().settings.set(&Preferences::difficulty, Difficulty::Easy);
        rig.host().play({mode,
                         Pack{.levels = {everything(theme == Theme::Arcade), everything(true)}},
                         {},
                         0,
                         Purpose::Demo,
                         {},
                         9});
        QTest::qWait(30);
        QImage last;
        for (int stretch = 0; stretch < 6 && rig.screen() == GameHost::Screen::Playing; ++stretch) {
            for (int frame = 0; frame < 600; ++frame) {
                rig.run(1.0 / 60);
                QCoreApplication::sendPostedEvents();
            }
            if (mode == Mode::Campaign) // Or the bots' par might arrive between the two pictures.
                rig.host().scores.pars.await(rig.game().setup, rig.game().player().level);
            Q_EMIT rig.host().changed(); // The gauges may be a few frames old.
            const QImage pieced = shown(rig.window);
            QVERIFY(pieced != last);
            last = pieced;
            // Another theme and back drops every cache, so the bricks are painted anew too.
            rig.host().settings.set(&Preferences::theme, Theme::HighContrast);
            rig.host().settings.set(&Preferences::theme, theme);
            QCOMPARE(shown(rig.window), pieced);
        }
    }

    void kindsDamageAndCapsulesDifferInGreyscale()
    {
        for (const Theme theme : {Theme::Modern, Theme::Arcade, Theme::HighContrast}) {
            Sprites sprites({theme, theme != Theme::HighContrast});
            QList<std::pair<QString, QImage>> looks;
            for (const BrickKind &kind : brickKinds())
                looks.emplace_back(kind.name(), grey(sprites.brick({kind.id}, {60, 30})));
            for (const auto &[brick, hits] : {std::pair(Brick::Hard2, 1), {Brick::Hard3, 2}, {Brick::Hard3, 1}})
                looks.emplace_back("damaged", grey(sprites.brick(brick, hits, {60, 30})));
            for (const DropKind &kind : dropKinds())
                looks.emplace_back(kind.name(), grey(sprites.capsule(kind.id, {60, 30})));
            for (int a = 0; a < looks.size(); ++a) {
                for (int b = 0; b < a; ++b)
                    QVERIFY2(difference(looks[a].second, looks[b].second) > 0.01,
                             qPrintable(looks[a].first + " / " + looks[b].first));
            }
        }
    }

    void theHudStandsBesideAWideFieldAndAboveANarrowOne_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("panels");
        QTest::newRow("16:9") << QSize(1920, 1050) << true;
        QTest::newRow("16:10") << QSize(1280, 770) << true;
        QTest::newRow("4:3") << QSize(640, 440) << false;
        QTest::newRow("tall") << QSize(400, 1000) << false;
    }
    void theHudStandsBesideAWideFieldAndAboveANarrowOne()
    {
        QFETCH(QSize, size);
        const Sandbox sandbox;
        WindowRig rig;
        rig.host().settings.set(&Preferences::players, 4);
        rig.host().settings.set(&Preferences::names, {"North", "East", "South", QString(500, 'W')});
        rig.host().play({.seed = 1});
        const std::vector<Gauge> gauges = GaugeReader(rig.host()).read();
        for (const char *label : {"North", "East", "South", "Multiplier", "Pull", "Spare balls", "Bricks", "Time"})
            QVERIFY2(std::ranges::count(gauges, QString(label), &Gauge::label) == 1, label);

        const Frontage frontage = Frontage::of(size, false);
        QTEST(frontage.around == Frontage::Around::Panels, "panels");
        FieldArt art;
        art.reset(frontage.viewport, {});
        Stamps stamps;
        stampHud(gauges, frontage, art, stamps);
        QVERIFY(stamps.size() > gauges.size());
        for (const Stamp &stamp : stamps)
            QVERIFY(stamp.box.isEmpty() ||
                    (QRect({}, size).contains(stamp.box) && !stamp.box.intersects(frontage.fieldBox())));
    }

    void theHudNamesTheNextScoreToBeat()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "classic", "--seed", "1"});
        rig.playByMouse(8);
        const qint64 score = rig.game().player().score;
        rig.host().giveUp();
        rig.host().playAgain();
        QCOMPARE(std::ranges::count(GaugeReader(rig.host()).read(), QString("To beat: %1").arg(score), &Gauge::note),
                 1);
    }

    void theLastBlowIsSlowAndChangesNoTick()
    {
        Game game(setupFor(levelOf("RRR"), 1));
        Autopilot bot(Skill::Expert, 1);
        Drama drama;
        int slowTicks = 0;
        while (game.phase != Phase::Over) {
            game.advance(bot.play(game));
            drama.advance(game, game.events, secondsPerTick, {});
            slowTicks += int(drama.tempo() < 1);
        }
        QVERIFY(slowTicks > 1 && slowTicks < ticksIn(0.3));
        QVERIFY(drama.tempo() < 1);
    }

    void onlyBigBlastsShakeTheField()
    {
        const Game game(setupFor(levelOf("R"), 1));
        Drama drama;
        drama.advance(game, {{Event::Kind::Blast}}, 0.01, {});
        QCOMPARE(drama.shake(), Vec());
        drama.advance(game, std::vector<Event>(3, {Event::Kind::Blast}), 0.01, {});
        QVERIFY(length(drama.shake()) > 1);
        drama.advance(game, {}, 0.3, {});
        QCOMPARE(drama.shake(), Vec());
    }

    void bricksArriveButAreInPlaceOnceTheBallIsServed()
    {
        Game game(setupFor(levelOf("R"), 1));
        BrickMotion motion;
        motion.advance(game, {}, 0, {});
        QVERIFY(motion.shiftOf(0, {20, 10}));
        game.advance({{PaddleInput::at(280, true)}});
        game.advance({});
        motion.advance(game, {}, 0, {});
        QVERIFY(!motion.active());
    }

    void reducedMotionAndNoFlashingLeaveNoEffects()
    {
        const Game game(setupFor(levelOf("R"), 1));
        const std::vector<Event> events{{Event::Kind::BrickBroken, {100, 100}, Brick::Red},
                                        {Event::Kind::Blast},
                                        {Event::Kind::Blast},
                                        {Event::Kind::Blast},
                                        {Event::Kind::PaddleHit},
                                        {Event::Kind::Won}};
        Effects effects;
        effects.advance(game, events, 0.01, {.reduced = true, .noFlashing = true});
        effects.advance(game, {}, 0.01, {.reduced = true, .noFlashing = true});
        QVERIFY(!effects.active());
        effects.advance(game, events, 0.01, {});
        QVERIFY(effects.active());
    }
};

QTEST_MAIN(Drawing)
#include "tst_drawing.moc"
