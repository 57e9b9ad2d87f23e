#include "core/level/object_problems.h"
#include "core/level/pack_file.h"
#include "core/record/snapshot.h"
#include "core/sim/power_ups.h"
#include "tests/support/physics_watch.h"
#include "tests/support/sample_games.h"
#include "tests/support/stage.h"

#include <QCryptographicHash>
#include <QTest>

class TestMovingPhysics : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void holdsAmongAnyObjects()
    {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random{seed};
            Game game(setupFor(busyLevel(random), seed));
            const double speed = random.chance(0.5) ? random.between(100, 4000) : 0;
            PhysicsWatch watch;
            ShakyHand hand(seed);
            for (int tick = 0; tick < ticksIn(12) && game.phase != Phase::Over; ++tick) {
                Input input = hand.play(game);
                input.practice = seed % 4 != 0;
                for (Ball &ball : game.rally.balls)
                    ball.speed = speed > 0 ? speed : ball.speed;
                if (game.phase == Phase::Playing && random.chance(0.003))
                    releaseCapsule(game, Drop::Random, game.paddles[0].face());
                game.advance(input);
                if (const char *fault = watch.fault(game))
                    QFAIL(qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(fault)));
            }
        }
    }

    void aBallNeverGetsIntoOrOutOfAFlyingSpinningCage()
    {
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Random random{seed};
            Object cage = Object::of(Part::Group, {200, 180});
            cage.cell = {10, 10};
            cage.tiles = TileMap({12, 12});
            cage.tiles.grid().forEachCell([&](Cell cell) {
                if (cell.column % 11 == 0 || cell.row % 11 == 0)
                    cage.tiles.set(cell, {Brick::Wall});
            });
            cage.path = {{random.between(100, 460), random.between(100, 280)}};
            cage.spin = random.between(-1500, 1500);
            cage.seconds = 0.1;
            Level level;
            level.set({0, 0}, {Brick::Hard3});
            level.settings.assists = false;
            level.objects = {cage, Object::of(Part::Core, {-500, 0})};
            level.settings.goal = Goal::Boss;
            while (!checkObjects(level)) // So it ends just within the limit.
                level.objects[0].seconds *= 1.05;

            Game game(setupFor(level, seed));
            const bool inside = seed % 2 == 0;
            throwBall(game, inside ? cage.at : Vec{400, 380}, {random.between(-1, 1), -1}, random.between(100, 4000));
            for (int tick = 0; tick < ticksIn(4) && !game.rally.balls.at(0).held(); ++tick) {
                QCOMPARE(cage.extent().contains(game.stage().poses[0].toOwn(game.rally.balls[0].position)), inside);
                game.advance({.practice = true});
            }
        }
    }

    void theFullestLevelCanBeSavedWithFourPlayers()
    {
        Level level({maxGridSide, maxGridSide});
        level.grid().forEachCell([&](Cell cell) { level.set(cell, {Brick::Healing1, Drop::Wide, TileMark::Target}); });
        level.objects = QList<Object>(maxGroupCells / level.grid().size(), Object::of(Part::Group));
        for (Object &group : level.objects)
            group.tiles = level.tiles();
        Setup setup = setupFor(level, 1);
        setup.players = maxPlayers;
        QVERIFY(restoreSnapshot(snapshotOf(Game(setup)), Game(setup)));
    }

    /// With any compiler, and from any snapshot on.
    void theSameInputsGiveThePinnedState()
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const Result<PackFile> file = loadPack(BRICKBAT_SOURCE_DIR "/tests/fixtures/pack-format-2.json");
        for (const Level &level : file->pack.levels) {
            Game game(setupFor(level, 3));
            ShakyHand hand(3);
            for (int second = 0; second < 40; ++second) {
                auto twin = restoreSnapshot(snapshotOf(game), Game(game.setup));
                QVERIFY(twin);
                for (int tick = 0; tick < ticksPerSecond; ++tick) {
                    const Input input = hand.play(game);
                    game.advance(input);
                    twin->advance(input);
                }
                QVERIFY(twin->world() == game.world());
            }
            hash.addData(snapshotOf(game));
        }
        QCOMPARE(hash.result().first(8).toHex(), "ce3fa6633310eb65");
    }
};

QTEST_GUILESS_MAIN(TestMovingPhysics)
#include "tst_moving_physics.moc"
