#include "core/record/pieces.h"
#include "core/record/recording_file.h"
#include "core/record/snapshot.h"
#include "core/record/squeeze.h"
#include "tests/support/file_pieces.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QCborArray>
#include <QTest>

namespace {

struct Recorded {
    Game game;
    Recording recording{game};

    Recorded(const Setup &setup, int ticks) : game(setup) { playAndRecord(game, recording, ticks); }

    Recording closed() const { return recording.closedAt(game); }
    QByteArray bytes() const { return *recordingToBytes(closed(), {}); }
};

Recorded sample()
{
    return {sampleSetup(Mode::Campaign, 1), ticksIn(14)};
}

template <typename Change>
Recording withChapterChanged(const Recording &recording, qsizetype index, Change change)
{
    QList<Chapter> chapters = recording.chapters();
    Game end = recording.endOf(chapters[index]);
    std::vector<Input> inputs = chapters[index].inputs();
    change(end, inputs);
    chapters[index] = Chapter::of(chapters[index].firstTick, inputs, snapshotOf(end));
    return {recording.setup(), chapters};
}

} // namespace

/// The sample's are its levels, its setup, seven chapters and its summary.
using Pieces = QList<Piece>;
using Damage = void (*)(Pieces &);
Q_DECLARE_METATYPE(Damage)

class TestRecording : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void savedAtAnyTickItGoesOnTheSame()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random{seed};
            Recorded resumed(sampleSetup(everyMode[seed % everyMode.size()], seed), 0);
            Game game = resumed.game;
            Recording unbroken(game);
            for (const int ticks :
                 {0, Recording::chapterTicks, random.below(ticksIn(20)), 1, random.below(ticksIn(20))}) {
                playAndRecord(game, unbroken, ticks);
                playAndRecord(resumed.game, resumed.recording, ticks);
                const auto loaded = recordingFromBytes(resumed.bytes());
                QCOMPARE(loaded.error(), "");
                resumed.recording = loaded->recording;
                resumed.game = resumed.recording.stateAt(resumed.recording.length());
            }
            QCOMPARE(World(resumed.game), World(game));
            for (const Recording &recording : {unbroken, resumed.recording}) {
                const Result<Game> replayed = recording.verify();
                QCOMPARE(replayed.error(), "");
                QCOMPARE(World(*replayed), World(game));
            }
        }
    }

    void labelAndLevelsAreKept()
    {
        const Sandbox sandbox;
        Recorded played(sampleSetup(Mode::Classic, 1), 10);
        played.recording.label = {~quint64(0), u"Zo\u00eb"_qs, 50, false};
        QCOMPARE(saveRecording(sandbox.path("a"), played.closed()).error(), "");
        const Recording loaded = *loadRecording(sandbox.path("a"));
        QCOMPARE(loaded.label.id, ~quint64(0));
        QCOMPARE(loaded.label.packKey, u"Zo\u00eb");
        QCOMPARE(loaded.label.speedPercent, 50);
        QVERIFY(!loaded.label.ranked);
        QVERIFY(*loaded.setup().pack == *played.game.setup.pack);
    }

    void largestPackFits()
    {
        Level level({maxGridSide, maxGridSide});
        level.set({0, 0}, {Brick::Red, Drop::Life});
        const Recorded played({.pack = std::make_shared<const Pack>(Pack{.levels = QList<Level>(maxLevels, level)})},
                              1);
        QCOMPARE(recordingFromBytes(played.bytes()).error(), "");
    }

    void anyInputIsKept()
    {
        Random random{1};
        std::vector<Input> inputs(500);
        for (Input &input : inputs) {
            for (PaddleInput &paddle : input.paddles)
                paddle = {std::int16_t(random.below(8002) - 1), random.chance(0.5)};
            input.practice = random.chance(0.5);
        }
        QVERIFY(Chapter::of(0, inputs, "state").inputs() == inputs);
    }

    void seeksAndCutsAnywhere()
    {
        const Setup setup = sampleSetup(Mode::Campaign, 2);
        const Recorded whole(setup, ticksIn(13));
        for (const int tick : {0, 1, Recording::chapterTicks - 1, Recording::chapterTicks, Recording::chapterTicks + 1,
                               ticksIn(12), ticksIn(13)}) {
            Recorded cut = whole;
            cut.game = whole.recording.stateAt(tick);
            QCOMPARE(World(cut.game), World(Recorded(setup, tick).game));
            cut.recording.cutAt(cut.game);
            QCOMPARE(cut.recording.length(), tick);
            playAndRecord(cut.game, cut.recording, ticksIn(5));
            QCOMPARE(World(*recordingFromBytes(cut.bytes())->recording.verify()), World(cut.game));
        }
        QCOMPARE(whole.recording.stateAt(-5).tick, 0);
        QCOMPARE(whole.recording.stateAt(ticksIn(99)).tick, ticksIn(13));
    }

    void changedInputFailsAndSaysWhere()
    {
        const Recording changed = withChapterChanged(
            sample().closed(), 3, [](Game &, std::vector<Input> &inputs) { ++inputs[100].paddles[0].steps; });
        QVERIFY(changed.verify().error().contains("between 0:05 and 0:07"));
    }

    void changedScoreFails()
    {
        const Recording recording = sample().closed();
        for (qsizetype index = 0; index < recording.chapters().size(); ++index) {
            const Recording changed =
                withChapterChanged(recording, index, [](Game &game, auto &) { game.player().score = 987654; });
            QVERIFY(changed.verify().error().endsWith("the record says 987654"));
        }
    }

    void itPlaysByItsOwnRules()
    {
        Setup setup = sampleSetup(Mode::Campaign, 1);
        Rules rules = Game(setup).rules();
        rules.startSpeed = 200;
        rules.bricks[std::size_t(Brick::Green)] = {5, 7};
        std::erase(rules.dropPool, Drop::Split);
        rules.drops[std::size_t(Drop::Split)] = {};
        setup.rules = std::make_shared<const Rules>(rules);
        const Recorded played(setup, ticksIn(40));
        QVERIFY(played.game.world() != sampleGame(Mode::Campaign, 1, ticksIn(40)).world());
        QVERIFY(recordingFromBytes(played.bytes())->recording.verify()->world() == played.game.world());
    }

    void aReplayKeepsThePlayButNotTheLevelsNeverReached()
    {
        const Recorded played(marathonSetup(), ticksIn(60));
        const Recording replay = recordingFromBytes(*recordingToBytes(asReplay(played.closed()), {}))->recording;
        QVERIFY(replay.verify()->world() == played.game.world());
        QVERIFY(replay.chapters().size() < 10);
        QCOMPARE(replay.setup().pack->levels.size(), 48);
        QCOMPARE(replay.setup().pack->levels.last().grid(), (Grid{1, 1}));
    }

    void cutOrFlippedBytesAreRefused()
    {
        for (const QByteArray &bytes : {sample().bytes(), contentsOf(fixture("format-1-duel.replay"))}) {
            for (int at = 0; at < bytes.size(); ++at) {
                const QByteArray start = bytes.first(at);
                QVERIFY(!recordingFromBytes(start));
                QVERIFY(!recordingFromBytes(start + checksumOf(start)) || at == bytes.size() - checksumSize);
                QVERIFY(!recordingFromBytes(start + char(bytes[at] ^ 1) + bytes.sliced(at + 1)));
            }
        }
    }

    void impossibleContentsAreRefused_data()
    {
        QTest::addColumn<Damage>("damage");
        const auto row = [](const char *name, Damage damage) { QTest::newRow(name) << damage; };
        row("no chapter", [](Pieces &p) { p.remove(2, 7); });
        row("no start", [](Pieces &p) { p.removeAt(2); });
        row("no end", [](Pieces &p) { p.removeAt(8); });
        row("no setup", [](Pieces &p) { p.removeAt(1); });
        row("out of order", [](Pieces &p) { p.swapItemsAt(3, 4); });
        row("speed", [](Pieces &p) { p.last().contents[QLatin1String("speed")] = 0; });
        row("a summary that boasts",
            [](Pieces &p) { p.last().contents[QLatin1String("players")][0][QLatin1String("score")] = 987654; });
        row("a rule", [](Pieces &p) { p[1].contents[QLatin1String("rules")][QLatin1String("hitsPerMultiplier")] = 0; });
        row("no levels", [](Pieces &p) { p[0].contents = squeeze("{}"); });
        row("other levels", [](Pieces &p) { p[0].contents = packLevels(Pack::of(levelOf("R"))); });
        row("a bomb", [](Pieces &p) { p[0].contents = squeeze(QByteArray(1 << 20, ' ')).repeated(1000); });
        row("a swarm of values",
            [](Pieces &p) { p.prepend({"levels", QCborArray::fromVariantList(QVariantList(100000, 0))}); });
        row("a huge chapter", [](Pieces &p) { p[3].contents[QLatin1String("ticks")] = 1000000; });
    }
    void impossibleContentsAreRefused()
    {
        QFETCH(Damage, damage);
        Pieces pieces = piecesOf(sample().bytes());
        QCOMPARE(recordingFromBytes(fileOf(pieces)).error(), "");
        damage(pieces);
        QVERIFY(recordingFromBytes(fileOf(pieces)).error().contains("damaged"));
    }

    void whatWouldBeRefusedIsNotWritten()
    {
        const Recording lost = withChapterChanged(
            sample().closed(), 2, [](Game &game, auto &) { game.rally.balls.push_back({{qQNaN(), 0}}); });
        QVERIFY(!recordingToBytes(lost, {}));
        QVERIFY(!recordingAddition(lost, 1, {}));
    }

    void oversizedForeignAndNewerFilesAreToldApart()
    {
        const Sandbox sandbox;
        QVERIFY(QFile::resize(sandbox.write("large", "BRICKBAT"), maxRecordingBytes + 1));
        QVERIFY(loadRecording(sandbox.path("large")).error().contains("limit of 64 MiB"));
        QVERIFY(loadRecording(fixture("pack-format-1.json")).error().contains("not a Brickbat replay"));
        QByteArray newer = sample().bytes();
        newer[11] = recordingFormat + 1;
        QVERIFY(recordingFromBytes(newer).error().contains("newer"));
        Pieces pieces = piecesOf(sample().bytes());
        pieces[1].contents[QLatin1String("rules")][QLatin1String("gravity")] = 1;
        QVERIFY(!recordingFromBytes(fileOf(pieces)).failure().isDamaged);
    }

    void formatTwoOpensForEver()
    {
        for (const char *name : {"format-2.replay", "format-2.save", "format-2-boss.replay", "format-2-pull.replay",
                                 "format-2-run.replay"}) {
            const Result<Recording> loaded = loadRecording(fixture(name));
            QCOMPARE(loaded.error(), "");
            QCOMPARE(loaded->verify().error(), "");
            QVERIFY(loaded->length() > ticksIn(10));
            QCOMPARE(loadSummary(fixture(name))->players[0].score, loaded->verify()->player().score);
        }
    }

    void tenMinutesOfMousePlayAreSmall()
    {
        const Recorded played(marathonSetup(), ticksIn(600));
        QCOMPARE(played.game.tick, ticksIn(600));
        QCOMPARE_LE(recordingToBytes(asReplay(played.closed()), {})->size(), 300 * 1024);
    }

    void formatOneOpensForEver_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<int>("score");
        QTest::newRow("classic") << Mode::Classic << 42;
        QTest::newRow("campaign") << Mode::Campaign << 500;
        QTest::newRow("duel") << Mode::Duel << 0;
    }
    void formatOneOpensForEver()
    {
        const Result<Recording> loaded =
            loadRecording(fixture(QString("format-1-%1.replay").arg(QTest::currentDataTag())));
        QCOMPARE(loaded.error(), "");
        QCOMPARE(loaded->length(), ticksIn(10));
        const Game last = loaded->stateAt(loaded->length());
        QTEST(last.setup.mode, "mode");
        QTEST(int(last.players[0].score), "score");
        QCOMPARE(loaded->verify().error(), "");
    }
};

QTEST_GUILESS_MAIN(TestRecording)
#include "tst_recording.moc"
