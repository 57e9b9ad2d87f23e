#include "core/sim/snapshot.h"
#include "tests/support/sample_games.h"

#include <QTest>

using Change = void (*)(Game &);
Q_DECLARE_METATYPE(Change)

class TestSnapshot : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// These hold in every build. If the rules were changed on purpose, raise rulesVersion and pin the new ones.
    void pinnedHashes_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<QString>("hash");
        QTest::newRow("classic") << Mode::Classic << "cfebadceb552c64d";
        QTest::newRow("campaign") << Mode::Campaign << "c6612d615a488abc";
        QTest::newRow("duel") << Mode::Duel << "5dc775545b96f5ab";
    }
    void pinnedHashes()
    {
        QFETCH(Mode, mode);
        QTEST(QString(stateHash(sampleGame(mode, 7, ticksIn(90)))), "hash");
        QCOMPARE(rulesVersion, 1);
    }

    void restoredAtAnyTickItGoesOnTheSame()
    {
        int withEffects = 0;
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Random random{seed};
            const Mode mode = everyMode[seed % everyMode.size()];
            Game game(seed % 2 == 0 ? sampleSetup(mode, seed) : setupFor(scrambledLevel(random), seed, mode));
            Game interrupted = game;
            ShakyHand hand(seed);
            for (int tick = 0; tick < ticksIn(60); ++tick) {
                if (random.chance(0.002)) {
                    const Result<Game> restored = restoreSnapshot(snapshotOf(interrupted), game.setup.pack);
                    QCOMPARE(restored.error(), "");
                    interrupted = *restored;
                    withEffects += int(std::ranges::max(game.rally.effectEnds) > game.board().clock);
                }
                const Input input = hand.play(game);
                game.advance(input);
                interrupted.advance(input);
            }
            QCOMPARE(stateHash(interrupted), stateHash(game));
        }
        QVERIFY(withEffects > 100);
    }

    void wrongLengthIsRefused()
    {
        for (const Mode mode : everyMode) {
            const Game game = sampleGame(mode, 1, ticksIn(10));
            const QByteArray bytes = snapshotOf(game);
            for (int size = 0; size < bytes.size(); ++size)
                QVERIFY(!restoreSnapshot(bytes.first(size), game.setup.pack));
            QVERIFY(!restoreSnapshot(bytes + '\0', game.setup.pack));
        }
    }

    void impossibleValueIsRefused_data()
    {
        QTest::addColumn<Change>("change");
        const auto row = [](const char *name, Change change) { QTest::newRow(name) << change; };
        row("ball nowhere", [](Game &game) { game.rally.balls[0].position.x = qQNaN(); });
        row("ball far out", [](Game &game) { game.rally.balls[0].position.y = 1e6; });
        row("no direction", [](Game &game) { game.rally.balls[0].direction = {}; });
        row("endless speed", [](Game &game) { game.rally.balls[0].speed = qInf(); });
        row("nothing to serve", [](Game &game) { game.rally.balls.clear(); });
        row("negative score", [](Game &game) { game.player().score = -1; });
        row("a thousand lives", [](Game &game) { game.player().spareBalls = 1000; });
        row("level past the pack", [](Game &game) { game.player().level = 2; });
        row("turn of nobody", [](Game &game) { game.turn = 2; });
        row("no such phase", [](Game &game) { game.phase = Phase(9); });
        row("paddle of no length", [](Game &game) { game.paddles[0].length = 0; });
        row("brick with no hits", [](Game &game) { game.board().put(0, {Brick::Red}); });
        row("fuse off the board", [](Game &game) { game.board().fuses.push_back({5000, 1}); });
    }
    void impossibleValueIsRefused()
    {
        QFETCH(Change, change);
        Game game(sampleSetup(Mode::Campaign, 1));
        change(game);
        QVERIFY(restoreSnapshot(snapshotOf(game), game.setup.pack).error().contains("damaged"));
    }
};

QTEST_GUILESS_MAIN(TestSnapshot)
#include "tst_snapshot.moc"
