#include "core/file/folders.h"
#include "core/play/recording_file.h"
#include "core/store/game_files.h"
#include "core/store/game_keeper.h"
#include "tests/store/played.h"
#include "tests/support/full_disk.h"
#include "tests/support/sandbox.h"

#include <QSignalSpy>
#include <QTest>

namespace {

/// One running copy's storage.
struct Copy {
    BackgroundWriter writer;
    QSignalSpy notices{&writer, &BackgroundWriter::notice};
    GameKeeper keeper{writer};

    QList<ScoreEntry> scores() const { return keeper.records().entries({Mode::Classic, "classic"}); }
};

} // namespace

class GameKeeperTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSaveIsNeverFiveSecondsBehind()
    {
        const Sandbox sandbox;
        Copy copy;
        Played played(1);
        for (int step = 0; step < 80; ++step) {
            played.goOn(0.25);
            copy.keeper.follow(played.session, {});
            QVERIFY(copy.writer.flush());
            const std::optional<QString> save = copy.keeper.latestSave();
            QVERIFY(played.session.position() - (save ? loadRecording(*save)->length() : 0) < ticksIn(4));
        }
    }

    void tablesKeepTheBestTenAndTheirReplays()
    {
        const Sandbox sandbox;
        Copy copy;
        QList<qint64> scores;
        for (int game = 0; game < 25; ++game) {
            const Played played(game, 130 - 5 * game);
            copy.keeper.finish(played.session, {"Someone"});
            scores << played.session.game().player().score;
        }
        QVERIFY(copy.writer.flush());
        std::ranges::sort(scores, std::greater());
        const QList<ScoreEntry> entries = Copy().scores();
        QCOMPARE(entries.size(), 10);
        for (int place = 0; place < 10; ++place) {
            QCOMPARE(entries[place].score, scores[place]);
            QCOMPARE(verifyRecording(*loadRecording(replayPath(entries[place].game)))->player().score, scores[place]);
        }
        QVERIFY(keptReplays().size() <= 20);
    }

    void twoCopiesLoseNoneOfEachOthersScores()
    {
        const Sandbox sandbox;
        std::array<Copy, 2> copies;
        for (int game = 0; game < 10; ++game)
            copies[game % 2].keeper.finish(Played(game, 10).session, {"Someone"});
        QVERIFY(copies[0].writer.flush() && copies[1].writer.flush());
        copies[0].keeper.reloadRecords();
        QCOMPARE(copies[0].scores().size(), 10);
    }

    void twoCopiesThatContinueOneSaveBothCount()
    {
        const Sandbox sandbox;
        Copy().keeper.save(Played(1, 10).session);
        std::array<Copy, 2> copies;
        const QString path = *copies[0].keeper.latestSave();
        const std::array sessions{Session(*copies[0].keeper.loadSave(path), Purpose::Play),
                                  Session(*copies[1].keeper.loadSave(path), Purpose::Play)};
        for (int i = 0; i < 2; ++i) {
            copies[i].keeper.finish(sessions[i], {"Someone"});
            QVERIFY(copies[i].writer.flush());
        }
        QCOMPARE(Copy().scores().size(), 2);
        QCOMPARE(keptReplays().size(), 2);
        QVERIFY(savedGames().isEmpty());
    }

    void aContinuedGameLeavesTheOtherCopysLaterSave()
    {
        const Sandbox sandbox;
        Played played(1, 10);
        Copy().keeper.save(played.session);
        Copy second;
        const QString path = *second.keeper.latestSave();
        const Session continued(*second.keeper.loadSave(path), Purpose::Play);
        played.goOn(5);
        QTest::qWait(20); // Past the grain of file times.
        Copy().keeper.save(played.session);
        second.keeper.finish(continued, {"Someone"});
        QVERIFY(second.writer.flush());
        QCOMPARE(loadRecording(path)->length(), ticksIn(15));
    }

    void aGameThatEndsTwiceCountsOnce()
    {
        const Sandbox sandbox;
        const Played played(1, 10);
        Copy().keeper.finish(played.session, {"Someone"});
        Copy().keeper.finish(played.session, {"Someone"});
        QCOMPARE(Copy().scores().size(), 1);
    }

    void progressIsTheFurthestLevelCleared()
    {
        const Sandbox sandbox;
        Copy copy;
        const auto pack =
            std::make_shared<const Pack>(Pack{.levels = {levelOf("R"), levelOf("R"), levelOf("====|....|====|R...")}});
        Session session({Mode::Campaign, pack}, Purpose::Play, "three");
        Autopilot bot(Skill::Expert, 1);
        while (session.game().player().level < 2) {
            session.step(bot.play(session.game()));
            copy.keeper.follow(session, session.game().events);
        }
        QVERIFY(copy.writer.flush());
        QCOMPARE(Copy().keeper.records().levelsCleared.value("three"), 2);
    }

    void progressIsRightWhenTheNextLevelHasAlreadyBegun()
    {
        const Sandbox sandbox;
        Copy copy;
        const auto pack = std::make_shared<const Pack>(Pack{.levels = QList<Level>(3, levelOf("R"))});
        Session session({Mode::Campaign, pack}, Purpose::Play, "three");
        Autopilot bot(Skill::Expert, 1);
        std::vector<Event> events;
        while (session.game().player().level < 1) {
            session.step(bot.play(session.game()));
            events.insert(events.end(), session.game().events.begin(), session.game().events.end());
        }
        copy.keeper.follow(session, events);
        QCOMPARE(copy.keeper.records().levelsCleared.value("three"), 1);
    }

    void damagedRecordsAreSetAsideAndReported_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = contentsOf(fixture("records-1.json"));
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << good.first(good.size() / 2);
        QTest::newRow("impossible score") << QByteArray(good).replace("896", "-896");
        QTest::newRow("wrong type") << QByteArray(good).replace("896", "\"896\"");
    }
    void damagedRecordsAreSetAsideAndReported()
    {
        QFETCH(QByteArray, bytes);
        const Sandbox sandbox;
        const QString path = sandbox.write("home/records.json", bytes);
        Copy copy;
        copy.keeper.finish(Played(1, 10).session, {"Someone"});
        QVERIFY(copy.writer.flush());
        QTRY_COMPARE(copy.notices.size(), 1);
        QVERIFY(QFileInfo::exists(path + ".damaged"));
        QCOMPARE(contentsOf(path + ".damaged"), bytes);
        QCOMPARE(Copy().scores().size(), 1);
    }

    void filesOfANewerReleaseAreLeftAlone()
    {
        const Sandbox sandbox;
        const QByteArray records = R"({"format": 2, "future": true})";
        const QByteArray save("BRICKBAT\0\0\0\2 of the future", 26);
        const QString recordsPath = sandbox.write("home/records.json", records);
        const QString savePath = sandbox.write("home/saves/1.brickbat", save);
        Copy copy;
        QVERIFY(copy.keeper.loadSave(savePath).error().contains("newer"));
        copy.keeper.finish(Played(1, 10).session, {"Someone"});
        QVERIFY(copy.writer.flush().error().contains("newer"));
        QCOMPARE(contentsOf(recordsPath), records);
        QCOMPARE(contentsOf(savePath), save);
        QVERIFY2(!copy.keeper.latestSave(), "neither the newer save nor the finished game is offered");
    }

    void aDamagedSaveIsSetAside()
    {
        const Sandbox sandbox;
        Copy copy;
        copy.keeper.save(Played(1, 10).session);
        QVERIFY(copy.writer.flush());
        const QString path = *copy.keeper.latestSave();
        QVERIFY(QFile::resize(path, 200));
        QVERIFY(copy.keeper.loadSave(path).error().contains("set aside"));
        QCOMPARE(QFileInfo(path + ".damaged").size(), 200);
        QVERIFY(!copy.keeper.latestSave());
    }

#ifdef Q_OS_UNIX
    void aFullDiskLosesNothing()
    {
        const Sandbox sandbox;
        Copy copy;
        copy.keeper.finish(Played(1, 10).session, {"Someone"});
        Played played(2, 10);
        copy.keeper.save(played.session);
        QVERIFY(copy.writer.flush());
        const QString save = *copy.keeper.latestSave();
        const QByteArray oldSave = contentsOf(save);
        const QByteArray oldRecords = contentsOf(userDataPath("records.json"));

        std::optional<FullDisk> full(std::in_place);
        played.goOn(10);
        copy.keeper.save(played.session);
        const int resumedAt = copy.keeper.loadSave(*copy.keeper.latestSave())->length();
        copy.keeper.finish(played.session, {"Someone"});
        copy.keeper.rename(played.session.recording().label.id, 0, "Renamed");
        const bool written = bool(copy.writer.flush());
        full.reset();

        QVERIFY(!written);
        QCOMPARE(resumedAt, played.session.position());
        QVERIFY(!copy.notices.isEmpty());
        QVERIFY(!copy.keeper.latestSave());
        QCOMPARE(contentsOf(save), oldSave);
        QCOMPARE(contentsOf(userDataPath("records.json")), oldRecords);
        QVERIFY(copy.writer.flush());
        QCOMPARE(Copy().scores().size(), 2);
        QCOMPARE(Copy().scores()[0].name, "Renamed");
        QVERIFY(savedGames().isEmpty());
    }
#endif

    void recordsOfFormat1Open()
    {
        const Sandbox sandbox;
        sandbox.write("home/records.json", contentsOf(fixture("records-1.json")));
        const Copy copy;
        QCOMPARE(copy.scores(), (QList<ScoreEntry>{{"Player 1", 896, 0, 2, QDate(2027, 1, 2), 0xfedcba9876543210, 0}}));
        QCOMPARE(copy.keeper.records().levelsCleared.value("campaign"), 7);
        QCOMPARE(copy.keeper.records().duels[1], (DuelTally{2, 3}));
    }
};

QTEST_GUILESS_MAIN(GameKeeperTest)
#include "tst_game_keeper.moc"
