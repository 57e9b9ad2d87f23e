#include "core/record/recording_file.h"
#include "tests/support/sandbox.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace {

struct Outcome {
    int status;
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

bool hasKeys(const QJsonValue &value, const QString &keys)
{
    return std::ranges::all_of(keys.split(' '), [&](const QString &key) { return value.toObject().contains(key); });
}

} // namespace

class TestVerbs : public QObject
{
    Q_OBJECT

    /// In the sandbox, and with no display.
    Outcome run(const QString &call, const QString &outputFile = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_sandbox.path("."));
        process.setStandardOutputFile(outputFile);
        process.start(BRICKBAT_PROGRAM, QProcess::splitCommand(call));
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase()
    {
        m_sandbox.write("good.txt", "RRRR|BBBB");
        m_sandbox.write("spaced.txt", "GG| BB");
        m_sandbox.write("save", contentsOf(fixture("format-1-duel.replay")));
        m_sandbox.write("bad.txt", "RRRR|BXBB");
        m_sandbox.write("sealed.txt", "RR|==");
        m_sandbox.write("odd.json", "{\"bricks\": \"#\", \"name\": \"\\u001b[2J %2\"}");
        m_sandbox.write("pack.json", contentsOf(fixture("pack-format-1.json")));
        m_sandbox.write("set", contentsOf(fixture("lbreakout-set")));
        m_sandbox.write("cut-set", contentsOf(fixture("lbreakout-set")).chopped(50));
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *call, int status, const char *words) {
            QTest::newRow(call) << status << words;
        };
        row("check good.txt pack.json set --strict", 0, "good.txt: 1 level");
        row("check sealed.txt", 0, "walled in");
        row("check sealed.txt --strict", 1, "walled in");
        row("check cut-set", 0, "level 2, line");
        row("check cut-set --strict", 1, "level 2, line");
        row("check odd.json", 0, "( [2J %2)");
        row("check bad.txt good.txt", 1, "bad.txt: row 2, column 2");
        row("check spaced.txt", 0, "warning: Spaces beside the bars");
        row("check spaced.txt --strict", 1, "warning: Spaces beside the bars");
        row("playtest --record pack.json good.txt", 1, "this is a JSON pack");
        row("playtest good.txt --record set", 1, "this is an LBreakout set");
        row("render good.txt pack.json", 1, "this is a JSON pack");
        row("render good.txt set", 1, "this is an LBreakout set");
        row("convert good.txt save", 1, "this is a replay or saved game");
        row("-session 1234 -style=fusion --platform none -reverse --version", 0, "Brickbat ");
        row("check absent", 1, "absent: cannot be read");
        row("check .", 1, "folder");
        row("check", 2, "missing");
        row("check good.txt --fast", 2, "fast");
        row("check --help", 0, "--strict");
        row("convert cut-set cut.json", 0, "left out");
        row("convert bad.txt out.json", 1, "row 2");
        row("convert good.txt absent/out.json", 1, "cannot be written");
        row("convert set set", 1, "LBreakout set");
        row("convert good.txt good.txt", 1, "not written over");
        row("convert good.txt", 2, "missing");
        row("convert good.txt a b", 2, "too many");
        row("render bad.txt out.png", 1, "row 2");
        row("render good.txt absent/out.png", 1, "cannot be written");
        row("render pack.json out.png --level 3", 2, "from 1 to 2");
        row("render good.txt ./good.txt", 1, "not written over");
        row("playtest good.txt --games 2 --skill expert", 0, "2/2");
        row("playtest bad.txt good.txt --games 1", 1, "row 2");
        row("playtest good.txt --games 0", 2, "--games");
        row("playtest good.txt --jobs many", 2, "--jobs");
        row("playtest good.txt --seed -1", 2, "--seed");
        row("playtest good.txt --skill best", 2, "novice, average, expert");
        row("playtest good.txt --record good.txt", 1, "not written over");
        row("replay good.txt --verify", 1, "not a Brickbat replay");
        row("replay --verify", 2, "missing");
    }
    void exitStatus()
    {
        QFETCH(QString, words);
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        QVERIFY2((outcome.out + outcome.err).contains(words), qPrintable(outcome.out + outcome.err));
        QCOMPARE(contentsOf(m_sandbox.path("good.txt")), "RRRR|BBBB");
        QCOMPARE(contentsOf(m_sandbox.path("pack.json")), contentsOf(fixture("pack-format-1.json")));
        QCOMPARE(contentsOf(m_sandbox.path("set")), contentsOf(fixture("lbreakout-set")));
        QCOMPARE(contentsOf(m_sandbox.path("save")), contentsOf(fixture("format-1-duel.replay")));
    }

#ifdef Q_OS_LINUX
    void outputGoesThroughAPipeAndAFullDeviceIsAFailure()
    {
        QCOMPARE(run("convert good.txt /dev/stdout").json()["levels"][0]["bricks"], "RRRR|BBBB");
        for (const char *call :
             {"check good.txt --json", "playtest good.txt --games 1", "convert good.txt /dev/stdout"}) {
            const Outcome outcome = run(call, "/dev/full");
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.err.contains("No space left"));
        }
    }
#endif

    void checkAsJson()
    {
        const Outcome outcome = run("check --json pack.json bad.txt sealed.txt");
        QCOMPARE(outcome.status, 1);
        const QJsonValue files = outcome.json()["files"];
        QCOMPARE(files[0]["path"], "pack.json");
        QVERIFY(files[0]["error"].isNull());
        QCOMPARE(files[0]["levels"][0].toObject(), QJsonObject({{"name", "Every kind"},
                                                                {"author", "Brickbat"},
                                                                {"columns", 12},
                                                                {"rows", 5},
                                                                {"bricks", 46},
                                                                {"required", 43},
                                                                {"drops", 46},
                                                                {"objects", 0},
                                                                {"boss", false},
                                                                {"warnings", QJsonArray()}}));
        QVERIFY(files[1]["error"].toString().contains("row 2, column 2"));
        QCOMPARE(files[1]["levels"], QJsonArray());
        QVERIFY(files[2]["levels"][0]["warnings"][0].toString().contains("walled in"));
    }

    void convertedSetChecksTheSame()
    {
        QCOMPARE(run("convert set set.json").status, 0);
        const QJsonValue files = run("check --json set set.json").json()["files"];
        QCOMPARE(files[0]["levels"].toArray().size(), 2);
        QCOMPARE(files[1]["levels"], files[0]["levels"]);
    }

    void renderDrawsTheChosenLevel()
    {
        QCOMPARE(run("render pack.json one.png").status, 0);
        QCOMPARE(run("render pack.json two.png --level 2").status, 0);
        const QImage one(m_sandbox.path("one.png"));
        QCOMPARE(one.width(), 1120);
        QVERIFY(one != QImage(m_sandbox.path("two.png")));
    }

    void playtestAsJson()
    {
        const QString call = "playtest pack.json good.txt --json --games 4 ";
        const QJsonValue report = run(call + "--seed 3 --jobs 1").json();
        QVERIFY(report["simulated_seconds"].toDouble() > 0);
        QCOMPARE(report["files"][1]["path"], "good.txt");
        const QJsonValue level = report["files"][0]["levels"][1];
        QVERIFY(hasKeys(level, "cleared timeouts assists median_seconds"));
        QCOMPARE(level["name"], "Bond");
        QCOMPARE(level["games"], 4);
        QCOMPARE(run(call + "--seed 3 --jobs 3").json(), report);
        QVERIFY(run(call + "--seed 4").json() != report);
        QCOMPARE(run("playtest pack.json --json --games 4 --seed 3 --level 2").json()["files"][0]["levels"],
                 QJsonArray{level});
    }

    void playtestWithoutAssistsTimesOut()
    {
        const QJsonValue report = run("playtest sealed.txt --json --games 1 --skill expert --no-assist").json();
        QCOMPARE(report["simulated_seconds"], 900);
        QCOMPARE(report["files"][0]["levels"][0]["timeouts"], 1);
    }

    void recordedGameVerifiesUntilItIsChanged()
    {
        QCOMPARE(run("playtest good.txt --games 1 --record game.replay").status, 0);
        const Outcome outcome = run("replay game.replay --verify");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("verified: score"));

        const Recording recording = *loadRecording(m_sandbox.path("game.replay"));
        QList<Chapter> chapters = recording.chapters();
        std::vector<Input> inputs = chapters[1].inputs();
        inputs[0].practice = true;
        chapters[1] = Chapter::of(0, inputs, chapters[1].endSnapshot());
        QVERIFY(saveRecording(m_sandbox.path("game.replay"), {recording.setup(), chapters}));
        const Outcome changed = run("replay game.replay --verify");
        QCOMPARE(changed.status, 1);
        QVERIFY(changed.err.contains("between 0:00 and 0:10"));
    }
};

QTEST_GUILESS_MAIN(TestVerbs)
#include "tst_verbs.moc"
