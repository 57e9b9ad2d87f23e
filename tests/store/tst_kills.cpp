#include "core/file/folders.h"
#include "core/play/recording_file.h"
#include "core/store/game_files.h"
#include "core/store/game_keeper.h"
#include "tests/store/played.h"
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
    GameKeeper keeper(writer);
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

            for (const QFileInfo &file : savedGames() + keptReplays()) {
                QCOMPARE(loadRecording(file.filePath()).error(), "");
                ++opened;
            }
            for (const QFileInfo &file : savedGames())
                QFile::remove(file.filePath());
            if (const QString path = userDataPath("records.json"); QFileInfo::exists(path)) {
                const std::optional<Records> records =
                    Records::fromJson(QJsonDocument::fromJson(contentsOf(path)).object());
                QVERIFY(records);
                const qsizetype now = records->entries({Mode::Classic, "classic"}).size();
                QVERIFY(now >= std::exchange(scores, now));
            }
        }
        QVERIFY(opened > 0 && scores > 0);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().contains("victim"))
        storeUntilKilled();
    Kills test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_kills.moc"
