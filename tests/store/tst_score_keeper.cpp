#include "core/bot/playtest.h"
#include "core/file/folders.h"
#include "core/level/level_ids.h"
#include "core/store/records_json.h"
#include "tests/store/played.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

class ScoreKeeperTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tablesKeepTheBestTenAndTheirReplays()
    {
        const Sandbox sandbox;
        Copy copy;
        QList<qint64> scores;
        for (int game = 0; game < 25; ++game) {
            const Played played(game, 130 - 5 * game);
            copy.saves.finish(played.session, {"Someone"});
            scores << played.session.game().player().score;
        }
        QVERIFY(copy.writer.flush());
        std::ranges::sort(scores, std::greater());
        const QList<ScoreEntry> entries = Copy().scores();
        QCOMPARE(entries.size(), 10);
        for (int place = 0; place < 10; ++place) {
            QCOMPARE(entries[place].score, scores[place]);
            QCOMPARE(loadRecording(replayPath(entries[place].game))->verify()->player().score, scores[place]);
        }
        QVERIFY(keptReplays().size() <= 20);
    }

    void twoCopiesLoseNoneOfEachOthersScores()
    {
        const Sandbox sandbox;
        std::array<Copy, 2> copies;
        for (int game = 0; game < 10; ++game)
            copies[game % 2].saves.finish(Played(game, 10).session, {"Someone"});
        QVERIFY(copies[0].writer.flush() && copies[1].writer.flush());
        copies[0].keeper.reload();
        QCOMPARE(copies[0].scores().size(), 10);
    }

    void aGameThatEndsTwiceCountsOnce()
    {
        const Sandbox sandbox;
        const Played played(1, 10);
        Copy().saves.finish(played.session, {"Someone"});
        Copy().saves.finish(played.session, {"Someone"});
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
        QCOMPARE(Copy().keeper.records().progress("three", levelIds(*pack)).reached(), 2);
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
        QCOMPARE(copy.keeper.records().progress("three", levelIds(*pack)).reached(), 1);
    }

    void progressStaysWithItsLevelsWhenOthersAreInserted()
    {
        Pack pack{.levels = {levelOf("R"), levelOf("G"), levelOf("R"), levelOf("B")}};
        Records records{.firstLevelsCleared = {{"old", 2}}};
        QCOMPARE(records.progress("old", levelIds(pack)).reached(), 2);
        records.adoptProgress("old", levelIds(pack));
        pack.levels.insert(1, levelOf("Y"));
        pack.levels[0].name = "Renamed";
        QList<bool> cleared;
        for (const LevelRecord &level : records.progress(contentKey(pack), levelIds(pack)).levels)
            cleared << level.cleared();
        QCOMPARE(cleared, QList({true, false, true, false, false}));
        QCOMPARE(levelId(pack, 3), levelIds(pack)[3]);
    }

    void medalsAndBestsStayWonBetweenTries()
    {
        Level level = levelOf("RRRR");
        level.settings.par = 600;
        const auto tryIt = [&](bool losesBall) {
            Copy copy;
            Session session(setupFor(level, 1), Purpose::Play, "one");
            Autopilot bot(Skill::Expert, 1);
            Autopilot idle(Skill::Idle, 1);
            while (!session.ended()) {
                const Game &game = session.game();
                session.step(losesBall && game.player().tally.ballsLost == 0 ? idle.play(game) : bot.play(game));
                copy.keeper.follow(session, game.events);
            }
            return std::pair(session.game().player().score, session.game().board().clock);
        };
        const auto stored = [&] { return Copy().keeper.records().levels.value(levelId(Pack::of(level), 0)); };
        const auto sloppy = tryIt(true);
        QCOMPARE(stored().medals, Medals("101"));
        level.settings.par = 1; // It is no part of the level's id.
        const auto clean = tryIt(false);
        QCOMPARE(stored().medals, Medals("111"));
        tryIt(true);
        QCOMPARE(stored().medals, Medals("111"));
        QCOMPARE(stored().score, std::max(sloppy.first, clean.first));
        QCOMPARE(stored().ticks, std::min(sloppy.second, clean.second));
    }

    void aBestScoreGivesWayToThatOfALaterEra()
    {
        LevelRecord record{.gems = 2, .score = 9000, .era = 1, .ticks = 500};
        record.improve({.gems = 1, .score = 100, .era = 2, .ticks = 700});
        record.improve({.score = 99999, .era = 1});
        QCOMPARE(record, (LevelRecord{.gems = 2, .score = 100, .era = 2, .ticks = 500}));
    }

    void aLevelWithoutAParGetsOneThatTheBotsCanBeat()
    {
        const Level level = levelOf("RRRRRRRRRRRRRR|GGGGGGGGGGGGGG");
        const int par = parOf(level);
        const double median = playtestLevel(level, {.games = 40, .seed = 99}).medianSeconds();
        QVERIFY(par > 0.7 * median && par < 1.4 * median);
        Setup slow = setupFor(level, 1);
        slow.difficulty = Difficulty::Child;
        QCOMPARE_GT(Pars().await(Game(slow).setup, 0), ticksIn(1.5 * par));
    }

    void eachEraHasItsOwnTables()
    {
        const Sandbox sandbox;
        Played played(1);
        Setup setup = played.session.game().setup;
        Rules rules = *setup.rules;
        ++rules.era;
        setup.rules = std::make_shared<const Rules>(rules);
        played.session = Session(setup, Purpose::Play, "classic");
        played.goOn(10);
        Copy().saves.finish(played.session, {"Someone"});
        Copy().saves.finish(Played(2, 10).session, {"Someone"});
        const QList<ScoreTable> tables = Copy().keeper.records().tables;
        QCOMPARE(tables.size(), 2);
        QVERIFY(!tables[0].key.isOfThisEra() && tables[1].key.isOfThisEra());
    }

    void whatThisReleaseDoesNotKnowIsKept()
    {
        const Sandbox sandbox;
        QByteArray json = contentsOf(fixture("records-1.json")).replace("{\n", "{\"note\": [1],\n");
        json.replace("\"levelsCleared\": {\"note\": [1],", "\"levelsCleared\": {")
            .replace("\"duels\": {\"note\": [1],", "\"duels\": {");
        const QString path =
            sandbox.write("home/records.json", json.replace("\"mode\": \"classic\"", "\"mode\": \"marathon\""));
        Copy().saves.finish(Played(1, 10).session, {"Someone"});
        const QByteArray now = contentsOf(path);
        QCOMPARE(now.count("\"note\""), json.count("\"note\""));
        QVERIFY(now.contains("marathon") && now.contains("896"));
        QCOMPARE(Copy().scores().size(), 1);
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
        copy.saves.finish(Played(1, 10).session, {"Someone"});
        QVERIFY(copy.writer.flush());
        QTRY_COMPARE(copy.notices.size(), 1);
        QVERIFY(QFileInfo::exists(path + ".damaged"));
        QCOMPARE(contentsOf(path + ".damaged"), bytes);
        QCOMPARE(Copy().scores().size(), 1);
    }

    void aFileSetAsideSparesOnlyTheReplaysThatItNames()
    {
        const Sandbox sandbox;
        const Played best(1, 10);
        Copy().saves.finish(best.session, {"Someone"});
        const QString path = userDataPath("records.json");
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 2));
        Copy copy;
        for (int game = 0; game < 15; ++game)
            copy.saves.finish(Played(game, 1).session, {"Someone"});
        QVERIFY(copy.writer.flush());
        QCOMPARE(keptReplays().size(), 11);
        QCOMPARE(keptReplays().last().path, replayPath(best.session.recording().label.id));
    }

    void recordsOfFormat1Open()
    {
        const Sandbox sandbox;
        sandbox.write("home/records.json", contentsOf(fixture("records-1.json")));
        const Copy copy;
        QCOMPARE(copy.scores(), (QList<ScoreEntry>{{"Player 1", 896, 0, 2, QDate(2027, 1, 2), 0xfedcba9876543210, 0}}));
        QCOMPARE(copy.keeper.records().progress("campaign", levelIds(builtInPack("gallery"))).reached(), 7);
        QCOMPARE(copy.keeper.records().tallyAgainst(Opponent::Medium), (DuelTally{2, 3}));
    }

    void clearedLevelsCountWhateverTheFormatSays()
    {
        QJsonObject object = QJsonDocument::fromJson(contentsOf(fixture("records-1.json"))).object();
        object.insert("levels", QJsonObject{{"abc", QJsonObject{{"cleared", true}}}});
        QVERIFY(recordsFromJson(object).value_or(Records()).levels.value("abc").cleared());
    }

    void recordsOfFormat2AreReadAndWritten()
    {
        const QByteArray json = contentsOf(fixture("records-2.json"));
        const std::optional<Records> records = recordsFromJson(QJsonDocument::fromJson(json).object());
        QVERIFY(records);
        QCOMPARE(records->progress("campaign", levelIds(builtInPack("gallery"))).reached(), 5);
        QCOMPARE(QJsonDocument(recordsToJson(*records)).toJson(), json);
    }

    void medalsAndBestsAreReadAndWritten()
    {
        const QByteArray json = contentsOf(fixture("records-2-medals.json"));
        const std::optional<Records> records = recordsFromJson(QJsonDocument::fromJson(json).object());
        QVERIFY(records);
        const LevelRecord first = records->progress("campaign", levelIds(builtInPack("gallery"))).levels[0];
        QVERIFY(first.cleared() && first.medals.count() > 1 && first.score > 0 && first.ticks > 0);
        QCOMPARE(QJsonDocument(recordsToJson(*records)).toJson(), json);
    }
};

QTEST_GUILESS_MAIN(ScoreKeeperTest)
#include "tst_score_keeper.moc"
