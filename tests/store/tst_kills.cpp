#include "core/file/folders.h"
#include "core/record/recording_file.h"
#include "core/store/game_files.h"
#include "core/store/records_json.h"
#include "core/store/save_keeper.h"
#include "tests/store/played.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <cstdio>

namespace {

/// Saves and finishes games without a break, so that most kills land in a write.
[[noreturn]] void storeUntilKilled()
{
    BackgroundWriter writer;
    ScoreKeeper scores(writer);
    SaveKeeper keeper(writer, scores);
    for (std::uint64_t seed = 0;; ++seed) {
        Played played(seed, 4);
        std::puts("storing");
        std::fflush(stdout);
        for (int save = 0; save < 2; ++save) {
            played.goOn(0.5);
            keeper.save(played.session);
            static_cast<void>(writer.flush());
        }
        keeper.finish(played.session, {"Someone"});
        keeper.holdOnly(Played(0).session);
    }
}

/// Plays on in its save. Before each autosave it says how far it has played.
[[noreturn]] void appendUntilKilled()
{
    BackgroundWriter writer;
    ScoreKeeper scores(writer);
    SaveKeeper keeper(writer, scores);
    const std::optional<StoredGame> save = keeper.latestSave();
    Session session =
        save ? Session(*keeper.resume(save->path), Purpose::Play) : Session(marathonSetup(), Purpose::Play);
    for (ShakyHand hand(1);;) {
        const qsizetype chapters = session.recording().chapters().size();
        while (session.recording().chapters().size() == chapters) {
            Input input = hand.play(session.game());
            input.practice = true;
            session.step(input);
        }
        std::printf("%d\n", session.position());
        std::fflush(stdout);
        keeper.follow(session, {});
        static_cast<void>(writer.flush());
    }
}

} // namespace

class Kills : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFileOpensAfterAKill()
    {
        const Sandbox sandbox;
        Random random{1};
        qsizetype opened = 0;
        qsizetype scores = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(), {"victim"});
            QVERIFY(victim.waitForReadyRead());
            QThread::usleep(random.below(25000));
            victim.kill();
            QVERIFY(victim.waitForFinished());

            for (const StoredGame &file : savedGames() + keptReplays()) {
                QCOMPARE(loadRecording(file.path).error(), "");
                ++opened;
            }
            for (const StoredGame &file : savedGames())
                QFile::remove(file.path);
            if (const QString path = userDataPath("records.json"); QFileInfo::exists(path)) {
                const std::optional<Records> records =
                    recordsFromJson(QJsonDocument::fromJson(contentsOf(path)).object());
                QVERIFY(records);
                const qsizetype now = records->entries({"classic", "classic"}).size();
                QVERIFY(now >= std::exchange(scores, now));
            }
        }
        QVERIFY(opened > 0 && scores > 0);
    }

    void aKillInMidAppendLosesAtMostThreeSeconds()
    {
        Random random{1};
        for (int game = 0; game < 20; ++game) {
            const Sandbox sandbox;
            for (int kill = 0; kill < 10; ++kill) {
                QProcess victim;
                victim.start(QCoreApplication::applicationFilePath(), {"appender"});
                QByteArray reached;
                while (reached.count('\n') < 2 && victim.waitForReadyRead())
                    reached += victim.readAll();
                QThread::usleep(random.below(3000));
                victim.kill();
                QVERIFY(victim.waitForFinished());
                QCOMPARE(savedGames().size(), 1);
                const int lost =
                    (reached + victim.readAll()).trimmed().split('\n').last().toInt() - savedGames()[0].summary->tick;
                QVERIFY2(lost >= 0 && lost <= ticksIn(3), QByteArray::number(lost));
            }
            QCOMPARE(loadRecording(savedGames()[0].path)->verify().error(), "");
        }
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().contains("victim"))
        storeUntilKilled();
    if (QCoreApplication::arguments().contains("appender"))
        appendUntilKilled();
    Kills test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_kills.moc"
