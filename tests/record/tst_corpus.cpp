#include "core/play/session.h"
#include "core/record/recording_file.h"
#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace {

QJsonObject expected()
{
    return QJsonDocument::fromJson(contentsOf(fixture("corpus-1.0.0/expected.json"))).object();
}

QJsonArray scoresOf(const Game &game)
{
    QJsonArray scores;
    for (const Player &player : game.players)
        scores << qint64(player.score);
    return scores;
}

} // namespace

/// What release 1.0.0 stored opens, verifies and resumes, whatever the rules have become.
class TestCorpus : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachGameVerifiesAndResumes_data()
    {
        QTest::addColumn<QJsonObject>("wanted");
        const QJsonObject games = expected();
        QCOMPARE(games.size(), 47);
        for (const QString &name : games.keys())
            QTest::newRow(qPrintable(name)) << games[name].toObject();
    }
    void eachGameVerifiesAndResumes()
    {
        QFETCH(const QJsonObject, wanted);
        const Result<Recording> recording = loadRecording(fixture("corpus-1.0.0/") + QTest::currentDataTag());
        QCOMPARE(recording.error(), "");
        QCOMPARE(recording->label.ranked, wanted["ranked"].toBool());
        const Result<Game> verified = recording->verify();
        QCOMPARE(verified.error(), "");
        QCOMPARE(verified->tick, wanted["ticks"].toInt());
        QCOMPARE(scoresOf(*verified), wanted["scores"].toArray());
        GameSummary listed = *loadSummary(fixture("corpus-1.0.0/") + QTest::currentDataTag());
        listed.filing = {};
        QVERIFY(listed == GameSummary::of(*recording));
        if (!wanted.contains("scoresLater"))
            return;

        Recording resumed = *recording;
        Game game = resumed.stateAt(resumed.length());
        ShakyHand hand(1);
        for (int tick = 0; tick < ticksIn(30); ++tick) {
            const Input input = hand.play(game);
            resumed.record(game, input);
            game.advance(input);
        }
        QCOMPARE(scoresOf(game), wanted["scoresLater"].toArray());
        QCOMPARE(QString::number(game.random.state, 16), wanted["randomLater"].toString());
        const Result<RecordingFile, Unreadable> migrated =
            recordingFromBytes(*recordingToBytes(resumed.closedAt(game), {}));
        QVERIFY(migrated->recording.verify()->world() == game.world());
    }

#ifdef BRICKBAT_RETUNED
    /// Or the retuned build would prove nothing.
    void newGamesPlayDifferently()
    {
        QVERIFY(kindOf(Drop::Trial).frequency > 0);
        for (const char *name : {"classic-normal-replay", "random-normal-replay", "duel-easy-replay"}) {
            const Recording old = *loadRecording(fixture("corpus-1.0.0/games/") + name + ".brickbat");
            Setup today = old.setup();
            today.rules.reset();
            QVERIFY(!Recording(today, old.chapters()).verify());
        }
    }
#endif

    void itHoldsEveryBrickAndDropOfItsRelease()
    {
        QSet<char> struck;
        QSet<char> caught;
        for (const QString &name : expected().keys()) {
            const Recording recording = *loadRecording(fixture("corpus-1.0.0/" + name));
            for (Session replay(recording, Purpose::Replay); !replay.ended();) {
                replay.step({});
                for (const Event &event : replay.game().events) {
                    struck << kindOf(event.brick).symbol;
                    caught << kindOf(event.kind == Event::Kind::Caught ? event.drop : Drop::None).symbol;
                }
            }
        }
        for (const char symbol : std::string_view("ROYGBWCPMNS123IJKH*+#@="))
            QVERIFY2(struck.contains(symbol), QByteArray(1, symbol));
        for (const char symbol : std::string_view("012345GWNLBYSE*KFP<>MUZDC~J&!RO+^AT"))
            QVERIFY2(caught.contains(symbol), QByteArray(1, symbol));
    }
};

QTEST_GUILESS_MAIN(TestCorpus)
#include "tst_corpus.moc"
