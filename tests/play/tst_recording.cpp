#include "core/play/recording_file.h"
#include "core/play/squeeze.h"
#include "core/sim/snapshot.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QTest>

namespace {

struct Recorded {
    Game game;
    Recording recording{game};

    Recorded(const Setup &setup, int ticks) : game(setup) { playAndRecord(game, recording, ticks); }

    QByteArray bytes() const { return recordingToBytes(recording, game, packedLevels(*game.setup.pack)); }
};

RecordingContents sampleContents()
{
    return *contentsFromBytes(Recorded(sampleSetup(Mode::Campaign, 1), ticksIn(14)).bytes());
}

template <typename Change>
void changeChapter(RecordingContents &contents, qsizetype index, Change change)
{
    Recording::OpenChapter chapter = Recording::unpackChapter(contents.chapters[index].packed);
    Game game = *restoreSnapshot(chapter.snapshot, sampleSetup(Mode::Campaign, 1).pack);
    change(game, chapter.inputs);
    contents.chapters[index].packed = Recording::packChapter({snapshotOf(game), chapter.inputs});
}

Result<Game> verified(const RecordingContents &contents)
{
    return verifyRecording(*recordingFromBytes(contentsToBytes(contents)));
}

} // namespace

using Damage = void (*)(RecordingContents &);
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
            for (const int ticks : {0, ticksIn(4), random.below(ticksIn(20)), 1, random.below(ticksIn(20))}) {
                playAndRecord(game, unbroken, ticks);
                playAndRecord(resumed.game, resumed.recording, ticks);
                const Result<Recording> loaded = recordingFromBytes(resumed.bytes());
                QCOMPARE(loaded.error(), "");
                resumed.recording = *loaded;
                resumed.game = loaded->stateAt(loaded->length());
            }
            QCOMPARE(stateHash(resumed.game), stateHash(game));
            for (const Recording &recording : {unbroken, resumed.recording}) {
                const Result<Game> replayed = verifyRecording(recording);
                QCOMPARE(replayed.error(), "");
                QCOMPARE(stateHash(*replayed), stateHash(game));
            }
        }
    }

    void labelAndLevelsAreKept()
    {
        const Sandbox sandbox;
        Recorded played(sampleSetup(Mode::Classic, 1), 10);
        played.recording.label = {~quint64(0), u"Zo\u00eb"_qs, 50, false};
        QCOMPARE(saveRecording(sandbox.path("a"), played.recording, played.game).error(), "");
        const Recording loaded = *loadRecording(sandbox.path("a"));
        QCOMPARE(loaded.label.id, ~quint64(0));
        QCOMPARE(loaded.label.packKey, u"Zo\u00eb");
        QCOMPARE(loaded.label.speedPercent, 50);
        QVERIFY(!loaded.label.ranked);
        QVERIFY(*loaded.pack() == *played.game.setup.pack);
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
        QVERIFY(Recording::unpackChapter(Recording::packChapter({"state", inputs})).inputs == inputs);
    }

    void seeksAndCutsAnywhere()
    {
        const Setup setup = sampleSetup(Mode::Campaign, 2);
        const Recorded whole(setup, ticksIn(13));
        for (const int tick : {0, 1, ticksIn(4) - 1, ticksIn(4), ticksIn(4) + 1, ticksIn(12), ticksIn(13)}) {
            Recorded cut = whole;
            cut.game = whole.recording.stateAt(tick);
            QCOMPARE(stateHash(cut.game), stateHash(Recorded(setup, tick).game));
            cut.recording.cutAt(cut.game);
            QCOMPARE(cut.recording.length(), tick);
            playAndRecord(cut.game, cut.recording, ticksIn(5));
            QCOMPARE(stateHash(*verifyRecording(*recordingFromBytes(cut.bytes()))), stateHash(cut.game));
        }
        QCOMPARE(whole.recording.stateAt(-5).tick, 0);
        QCOMPARE(whole.recording.stateAt(ticksIn(99)).tick, ticksIn(13));
    }

    void changedInputFailsAndSaysWhere()
    {
        RecordingContents contents = sampleContents();
        QCOMPARE(verified(contents).error(), "");
        changeChapter(contents, 2, [](Game &, std::vector<Input> &inputs) { ++inputs[100].paddles[0].steps; });
        QVERIFY(verified(contents).error().contains("between 0:08 and 0:12"));
    }

    void changedScoreFails()
    {
        for (qsizetype index = 0; index < sampleContents().chapters.size(); ++index) {
            RecordingContents contents = sampleContents();
            changeChapter(contents, index, [](Game &game, auto &) { game.player().score = 987654; });
            QVERIFY(verified(contents).error().endsWith("the record says 987654"));
        }
    }

    void otherRulesAreShownButNotVerified()
    {
        RecordingContents contents = sampleContents();
        ++contents.label.rules;
        changeChapter(contents, 2, [](Game &game, auto &) { game.player().score = 987654; });
        QVERIFY(verified(contents).error().contains("other rules"));
        QCOMPARE(recordingFromBytes(contentsToBytes(contents))->stateAt(ticksIn(8)).player().score, 987654);
    }

    void cutOrFlippedBytesAreRefused()
    {
        const QByteArray bytes = contentsToBytes(sampleContents());
        for (int at = 0; at < bytes.size() - recordingChecksumSize; ++at) {
            const QByteArray start = bytes.first(at);
            QVERIFY(!recordingFromBytes(start));
            QVERIFY(!recordingFromBytes(start + recordingChecksum(start)));
            QVERIFY(!recordingFromBytes(start + char(bytes[at] ^ 1) + bytes.sliced(at + 1)));
        }
    }

    void impossibleContentsAreRefused_data()
    {
        QTest::addColumn<Damage>("damage");
        const auto row = [](const char *name, Damage damage) { QTest::newRow(name) << damage; };
        row("no chapter", [](RecordingContents &c) { c.chapters.clear(); });
        row("no start", [](RecordingContents &c) { c.chapters.removeFirst(); });
        row("no end", [](RecordingContents &c) { c.chapters.removeLast(); });
        row("out of order", [](RecordingContents &c) { c.chapters.swapItemsAt(1, 2); });
        row("speed", [](RecordingContents &c) { c.label.speedPercent = 0; });
        row("no levels", [](RecordingContents &c) { c.levels = squeeze("{}"); });
        row("other levels", [](RecordingContents &c) { c.levels = packedLevels(Pack::of(levelOf("R"))); });
        row("a bomb", [](RecordingContents &c) { c.levels = squeeze(QByteArray(1 << 20, ' ')).repeated(1000); });
        row("a huge chapter", [](RecordingContents &c) {
            changeChapter(c, 0, [](Game &, std::vector<Input> &inputs) { inputs.resize(100000); });
        });
        row("ball nowhere", [](RecordingContents &c) {
            changeChapter(c, 1, [](Game &game, auto &) { game.rally.balls.push_back({{qQNaN(), 0}}); });
        });
    }
    void impossibleContentsAreRefused()
    {
        QFETCH(Damage, damage);
        RecordingContents contents = sampleContents();
        damage(contents);
        QVERIFY(recordingFromBytes(contentsToBytes(contents)).error().contains("damaged"));
    }

    void oversizedForeignAndNewerFilesAreToldApart()
    {
        const Sandbox sandbox;
        QVERIFY(QFile::resize(sandbox.write("large", "BRICKBAT"), maxRecordingBytes + 1));
        QVERIFY(loadRecording(sandbox.path("large")).error().contains("limit of 64 MiB"));
        QVERIFY(loadRecording(fixture("pack-format-1.json")).error().contains("not a Brickbat replay"));
        QByteArray newer = contentsToBytes(sampleContents());
        newer[11] = recordingFormat + 1;
        QVERIFY(isNewerRecording(newer));
        QVERIFY(recordingFromBytes(newer).error().contains("newer"));
    }

    void tenMinutesOfMousePlayAreSmall()
    {
        const Recorded played(marathonSetup(), ticksIn(600));
        QCOMPARE(played.game.tick, ticksIn(600));
        QCOMPARE_LE(played.bytes().size(), 300 * 1024);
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
        QCOMPARE(bool(verifyRecording(*loaded)), rulesVersion == 1);
    }
};

QTEST_GUILESS_MAIN(TestRecording)
#include "tst_recording.moc"
