#include "core/file/folders.h"
#include "core/store/save_file.h"
#include "tests/store/played.h"
#include "tests/support/full_disk.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QTest>

namespace {

void setTimeOf(const QString &path, const QDateTime &time)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) &&
            file.setFileTime(time, QFile::FileModificationTime));
}

/// Too varied to be small when it is compressed.
Setup largeSetup()
{
    Random random{1};
    Pack pack;
    while (pack.levels.size() < 600)
        pack.levels << scrambledLevel(random);
    pack.levels[0] = marathonSetup().pack->levels[0];
    return {.pack = std::make_shared<const Pack>(pack)};
}

void playOn(Session &session, double seconds)
{
    ShakyHand hand(1);
    for (int tick = 0; tick < ticksIn(seconds); ++tick)
        session.step(hand.play(session.game()));
}

} // namespace

class SaveKeeperTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSaveIsNeverThreeSecondsBehind()
    {
        const Sandbox sandbox;
        Copy copy;
        Played played(1);
        for (int step = 0; step < 80; ++step) {
            played.goOn(0.25);
            copy.saves.follow(played.session, {});
            QVERIFY(copy.writer.flush());
            const std::optional<QString> save = copy.latestSave();
            QVERIFY(played.session.position() - (save ? loadRecording(*save)->length() : 0) < ticksIn(3));
        }
    }

    void aSaveOnlyGrowsAndATornEndCostsOnlyThatPiece()
    {
        const Sandbox sandbox;
        Played played(1, 10);
        Copy().saves.save(played.session);
        const QString path = savedGames()[0].path;
        const QByteArray before = contentsOf(path);
        const auto goOn = [&] {
            Copy copy;
            QCOMPARE(copy.saves.resume(path)->length(), ticksIn(10));
            copy.saves.save(played.session);
        };
        played.goOn(2);
        goOn();
        const QByteArray after = contentsOf(path);
        QVERIFY(after.startsWith(before) && after.size() < before.size() + 2000);
        for (qsizetype size = before.size(); size < after.size(); size += 7) {
            sandbox.write(path, after.first(size) + QByteArray(size % 2 * 4096, 0));
            QCOMPARE(loadSummary(path)->tick, ticksIn(10));
            goOn();
            QVERIFY(loadRecording(path)->verify()->world() == played.session.game().world());
        }
        sandbox.write(path, QByteArray(after).replace(before.size() + 20, 1, "?"));
        QVERIFY2(loadRecording(path).error().contains("damaged"), "a bad piece before good ones is no tear");
    }

    void aSaveFollowsRewindsAndStaysWithinItsLimit()
    {
        const Sandbox sandbox;
        constexpr qint64 limit = 120'000;
        SaveFile file(sandbox.path("save"), limit);
        Session session(marathonSetup(), Purpose::Play);
        Random random{1};
        int shrunk = 0;
        for (int round = 0; round < 150; ++round) {
            if (random.chance(0.3))
                session.rewind(random.chance(0.3) ? session.position() % Recording::chapterTicks
                                                  : random.below(ticksIn(4)));
            else
                playOn(session, random.between(0, 3));
            const qint64 sizeBefore = QFileInfo(file.path()).size();
            QCOMPARE(file.write(session.closedRecording(), {}).error(), "");
            QVERIFY(QFileInfo(file.path()).size() <= limit);
            shrunk += int(QFileInfo(file.path()).size() < sizeBefore);
            const Recording read = *loadRecording(file.path());
            QVERIFY(read.stateAt(read.length()).world() == session.game().world());
        }
        QVERIFY(shrunk > 0);
        QCOMPARE(loadRecording(file.path())->verify().error(), "");
    }

    void largeLevelsAreWrittenOnceAndGoWithTheirLastSave()
    {
        const Sandbox sandbox;
        const QDir folder(userDataPath("saves"), "*.levels");
        std::vector sessions{Session(largeSetup(), Purpose::Play), Session(largeSetup(), Purpose::Play)};
        Copy copy;
        for (Session &session : sessions) {
            playOn(session, 5);
            copy.saves.save(session);
        }
        QVERIFY(copy.writer.flush());
        QCOMPARE(QDir(folder).entryList().size(), 1);
        for (const StoredGame &save : savedGames()) {
            QVERIFY(QFileInfo(save.path).size() < 20'000);
            QVERIFY(*loadRecording(save.path)->setup().pack == *largeSetup().pack);
        }
        QVERIFY(loadRecording(sandbox.write("alone", contentsOf(savedGames()[0].path))).error().contains(".levels"));
        for (const Session &session : sessions)
            copy.saves.finish(session, {});
        copy.saves.finish(Played(1, 5).session, {});
        QVERIFY(copy.writer.flush());
        QVERIFY(QDir(folder.path(), "*.levels").isEmpty());
        QCOMPARE(loadRecording(replayPath(sessions[0].recording().label.id))->verify().error(), "");
    }

    void theOrderOfGamesOwesNothingToTheClock()
    {
        const Sandbox sandbox;
        Copy copy;
        QList<quint64> ids;
        for (int game = 0; game < 24; ++game) {
            const Played played(game, 2);
            ids << played.session.recording().label.id;
            game % 2 == 0 ? copy.saves.save(played.session) : copy.saves.finish(played.session, {});
            QVERIFY(copy.writer.flush());
            setTimeOf(game % 2 == 0 ? savePath(ids.last()) : replayPath(ids.last()),
                      QDateTime::currentDateTime().addDays(24 - game));
        }
        QCOMPARE(Copy().latestSave(), savePath(ids[22]));
        for (int place = 0; place < 10; ++place)
            QCOMPARE(keptReplays().value(place).path, replayPath(ids[23 - 2 * place]));
    }

    void twoCopiesThatContinueOneSaveBothCount()
    {
        const Sandbox sandbox;
        Copy().saves.save(Played(1, 10).session);
        std::array<Copy, 2> copies;
        const QString path = *copies[0].latestSave();
        const std::array sessions{Session(*copies[0].saves.resume(path), Purpose::Play),
                                  Session(*copies[1].saves.resume(path), Purpose::Play)};
        for (int i = 0; i < 2; ++i) {
            copies[i].saves.finish(sessions[i], {"Someone"});
            QVERIFY(copies[i].writer.flush());
        }
        QCOMPARE(Copy().scores().size(), 2);
        QCOMPARE(keptReplays().size(), 2);
        QVERIFY(savedGames().isEmpty());
    }

    void aGameThatAnotherCopyPlaysIsLeftToIt()
    {
        const Sandbox sandbox;
        Played played(1, 10);
        Copy first;
        first.saves.save(played.session);
        QVERIFY(first.writer.flush());
        Copy second;
        const QString path = *second.latestSave();
        const Session continued(*second.saves.resume(path), Purpose::Play);
        played.goOn(5);
        first.saves.save(played.session);
        second.saves.finish(continued, {"Someone"});
        QVERIFY(first.writer.flush() && second.writer.flush());
        QCOMPARE(loadRecording(path)->length(), ticksIn(15));

        first.saves.holdOnly(Played(2).session);
        QCOMPARE(second.saves.resume(path)->label.id, played.session.recording().label.id);
    }

    void aGameGivenUpWhileScoresCannotBeWrittenCountsOnceLater()
    {
        const Sandbox sandbox;
        const QString obstacle = userDataPath("records.json");
        QVERIFY(QDir().mkpath(obstacle));
        Copy().saves.finish(Played(1, 10).session, {"Someone"});
        for (int restart = 0; restart < 2; ++restart) {
            Copy copy;
            QVERIFY(!copy.latestSave());
            QVERIFY(copy.saves.resume(savedGames()[0].path).error().contains("has ended"));
            QCOMPARE(copy.scores().size(), 1);
        }
        QVERIFY(QDir().rmdir(obstacle));
        QVERIFY(Copy().writer.flush());
        QCOMPARE(Copy().scores().size(), 1);
        QCOMPARE(Copy().scores()[0].name, "Someone");
        QVERIFY(savedGames().isEmpty() && keptReplays().size() == 1);
    }

    void filesOfANewerReleaseAreLeftAlone()
    {
        const Sandbox sandbox;
        const QByteArray records = R"({"format": 3, "future": true})";
        const QByteArray save("BRICKBAT\0\0\0\3 of the future", 26);
        const QString recordsPath = sandbox.write("home/records.json", records);
        const QString savePath = sandbox.write("home/saves/1.brickbat", save);
        Copy copy;
        QVERIFY(copy.saves.resume(savePath).error().contains("newer"));
        copy.saves.finish(Played(1, 10).session, {"Someone"});
        QVERIFY(copy.writer.flush().error().contains("newer"));
        QCOMPARE(contentsOf(recordsPath), records);
        QCOMPARE(contentsOf(savePath), save);
        QVERIFY2(!copy.latestSave(), "neither the newer save nor the finished game is offered");
    }

    void aDamagedSaveIsSetAside()
    {
        const Sandbox sandbox;
        Copy().saves.save(Played(1, 10).session);
        Copy copy;
        const QString path = *copy.latestSave();
        QVERIFY(QFile::resize(path, 200));
        QVERIFY(copy.saves.resume(path).error().contains("set aside"));
        QCOMPARE(QFileInfo(path + ".damaged").size(), 200);
        QVERIFY(!copy.latestSave());
    }

#ifdef Q_OS_UNIX
    void aFullDiskLosesNothing()
    {
        const Sandbox sandbox;
        Copy copy;
        copy.saves.finish(Played(1, 10).session, {"Someone"});
        Played played(2, 10);
        copy.saves.save(played.session);
        QVERIFY(copy.writer.flush());
        const QString save = *copy.latestSave();
        const QByteArray oldSave = contentsOf(save);
        const QByteArray oldRecords = contentsOf(userDataPath("records.json"));

        std::optional<FullDisk> full(std::in_place);
        played.goOn(10);
        copy.saves.save(played.session);
        const int resumedAt = copy.saves.resume(*copy.latestSave())->length();
        copy.saves.finish(played.session, {"Someone"});
        copy.keeper.rename(played.session.recording().label.id, 0, "Renamed");
        const bool written = bool(copy.writer.flush());
        full.reset();

        QVERIFY(!written);
        QCOMPARE(resumedAt, played.session.position());
        QVERIFY(!copy.notices.isEmpty());
        QVERIFY(!copy.latestSave());
        QCOMPARE(contentsOf(save), oldSave);
        QCOMPARE(contentsOf(userDataPath("records.json")), oldRecords);
        QVERIFY(copy.writer.flush());
        QCOMPARE(Copy().scores().size(), 2);
        QCOMPARE(Copy().scores()[0].name, "Renamed");
        QVERIFY(savedGames().isEmpty());
    }
#endif
};

QTEST_GUILESS_MAIN(SaveKeeperTest)
#include "tst_save_keeper.moc"
