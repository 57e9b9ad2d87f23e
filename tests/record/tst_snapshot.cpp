#include "core/bot/run_maker.h"
#include "core/record/snapshot.h"
#include "core/record/stored_rules.h"
#include "core/record/tags.h"
#include "tests/support/first_hash.h"
#include "tests/support/sample_games.h"

#include <QTest>

using Change = void (*)(Game &);
Q_DECLARE_METATYPE(Change)

class TestSnapshot : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// These hold in every build. They move only with the tuning of their mode.
    void pinnedHashes_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<QString>("hash");
        QTest::newRow("classic") << Mode::Classic << "cfebadceb552c64d";
        QTest::newRow("campaign") << Mode::Campaign << "e669c787adb8b9f9";
        QTest::newRow("duel") << Mode::Duel << "5dc775545b96f5ab";
    }
    void pinnedHashes()
    {
        QFETCH(Mode, mode);
        QTEST(QString(firstReleaseHash(sampleGame(mode, 7, ticksIn(90)))), "hash");
    }

    void theFirstRulesStillGiveTheFirstHash()
    {
        Setup setup = sampleSetup(Mode::Campaign, 7);
        setup.rules = firstCampaignRules();
        Game game(setup);
        Recording recording(game);
        playAndRecord(game, recording, ticksIn(90));
        QCOMPARE(firstReleaseHash(game), "c6612d615a488abc");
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
                    const auto restored = restoreSnapshot(snapshotOf(interrupted), Game(game.setup));
                    QCOMPARE(restored.error(), "");
                    QVERIFY2(restored->world() == game.world(), "a field is missing from the snapshot");
                    interrupted = *restored;
                    withEffects += int(std::ranges::max(game.rally.effectEnds) > game.board().clock);
                }
                Input input = hand.play(game);
                input.practice = seed % 5 == 0 && tick % 2000 < 1000;
                game.advance(input);
                interrupted.advance(input);
            }
            QVERIFY(interrupted.world() == game.world());
        }
        QVERIFY(withEffects > 100);
    }

    void aMissingFieldKeepsItsValueAndAnUnknownOneIsFromANewerRelease()
    {
        const Game game = sampleGame(Mode::Campaign, 1, ticksIn(10));
        QCborMap tags = tagged::mapOf(snapshotOf(game));
        tags.remove(QLatin1String("phaseTicks"));
        QCOMPARE(restoreSnapshot(tagged::bytesOf(tags), Game(game.setup))->phaseTicks, 0);
        QVERIFY(agreesWith(tagged::bytesOf(tags), game));
        tags.insert(QLatin1String("weather"), 1);
        QVERIFY(restoreSnapshot(tagged::bytesOf(tags), game).error().contains("newer"));
    }

    void everyRuleIsStored()
    {
        for (const ModeKind &mode : modeKinds()) {
            for (int difficulty = 0; difficulty < difficultyCount; ++difficulty) {
                Setup setup = mode.isRun ? runSetup({.day = QDate(2030, 1, 1)}, 1, Difficulty(difficulty))
                                         : sampleSetup(mode.id, 1);
                setup.difficulty = Difficulty(difficulty);
                const Game game(setup);
                QVERIFY(*setupFromTags(tagsOf(game.setup), setup.pack).rules == *game.setup.rules);
            }
        }
    }

    void aBrickWithMoreHitsThanItsKindHasTodayIsKept()
    {
        Game game(sampleSetup(Mode::Campaign, 1));
        game.board().put(0, {Brick::Hard2, Drop::None, 7});
        QVERIFY(restoreSnapshot(snapshotOf(game), Game(game.setup))->world() == game.world());
    }

    void wrongLengthIsRefused()
    {
        for (const Mode mode : everyMode) {
            const Game game = sampleGame(mode, 1, ticksIn(10));
            const QByteArray bytes = snapshotOf(game);
            for (int size = 0; size < bytes.size(); ++size)
                QVERIFY(!restoreSnapshot(bytes.first(size), Game(game.setup)));
            QVERIFY(!restoreSnapshot(bytes + '\0', Game(game.setup)));
        }
    }

    /// Changed in the bytes, since a game in this state could not be written.
    void aTurnOfNobodyIsRefused()
    {
        const Game game(sampleSetup(Mode::Campaign, 1));
        QCborMap map = QCborValue::fromCbor(snapshotOf(game)).toMap();
        map[QLatin1String("turn")] = 2;
        QVERIFY(restoreSnapshot(map.toCborValue().toCbor(), game).error().contains("damaged"));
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
        row("level before the first", [](Game &game) { game.setup.firstLevel = 1; });
        row("no such phase", [](Game &game) { game.phase = Phase(9); });
        row("paddle of no length", [](Game &game) { game.paddles[0].length = 0; });
        row("steel with hits", [](Game &game) { game.board().put(0, {Brick::Steel, Drop::None, 1}); });
        row("ball of nobody", [](Game &game) { game.rally.balls[0].owner = 1; });
        row("fuse off the board", [](Game &game) { game.board().fuses.push_back({5000, 1}); });
    }
    void impossibleValueIsRefused()
    {
        QFETCH(Change, change);
        Game game(sampleSetup(Mode::Campaign, 1));
        change(game);
        QVERIFY(restoreSnapshot(snapshotOf(game), Game(game.setup)).error().contains("damaged"));
    }
};

QTEST_GUILESS_MAIN(TestSnapshot)
#include "tst_snapshot.moc"
