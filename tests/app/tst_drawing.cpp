#include "app/field/game_stamps.h"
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
            Sprites sprites(theme);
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

    void duelScoresStayClearOfTheNet()
    {
        Game game(setupFor(Level({1, 1}), 1, Mode::Duel));
        FieldArt art;
        art.reset({}, Theme::Modern);
        for (const int score : {0, 11, 108, 1234}) {
            game.players[0].score = game.players[1].score = score;
            Stamps stamps;
            stampGauges(game, art, stamps);
            QCOMPARE(stamps.size(), 2);
            QVERIFY(stamps[0].box.right() < field::width / 2 - 10 && stamps[0].box.left() > 0);
            QVERIFY(stamps[1].box.left() > field::width / 2 + 10 && stamps[1].box.right() < field::width);
        }
    }

    void reducedMotionAndNoFlashingLeaveNoEffects()
    {
        const Game game(setupFor(levelOf("R"), 1));
        const std::vector<Event> events{{Event::Kind::BrickBroken, {100, 100}, Brick::Red},
                                        {Event::Kind::Blast},
                                        {Event::Kind::PaddleHit},
                                        {Event::Kind::Won}};
        Particles particles;
        particles.advance(game, events, 0.01, {.reduced = true, .noFlashing = true});
        particles.advance(game, {}, 0.01, {.reduced = true, .noFlashing = true});
        QVERIFY(!particles.active());
        particles.advance(game, events, 0.01, {});
        QVERIFY(particles.active());
    }
};

QTEST_MAIN(Drawing)
#include "tst_drawing.moc"
