#include "core/level/problems.h"
#include "tests/support/sandbox.h"

#include <QTest>

class TestProblems : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reach_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("behindSteel");
        QTest::addColumn<int>("walledIn");
        QTest::newRow("open") << levelOf("RRR|3IH") << 0 << 0;
        QTest::newRow("a gap") << levelOf("RRR|=.=") << 0 << 0;
        QTest::newRow("a gap with a brick in it") << levelOf("RRR|=R=") << 0 << 0;
        QTest::newRow("steel") << levelOf("RRR|=#@") << 3 << 0;
        QTest::newRow("wall") << levelOf("RRR|===") << 0 << 3;
        QTest::newRow("diagonal") << levelOf("RR=|R=R|=RR") << 0 << 3;
        QTest::newRow("both") << levelOf("R=RR|==##") << 2 << 1;
        QTest::newRow("past the end of a shifted row") << levelOf("RRR|==", ".", true) << 0 << 0;
        QTest::newRow("staggered wall") << levelOf("RRR|RR|===", ".", true) << 0 << 5;
        QTest::newRow("one staggered column") << levelOf("R|.|R", ".", true) << 0 << 0;
    }
    void reach()
    {
        QFETCH(Level, level);
        QMap<Problem::Kind, int> cells;
        for (const Problem &problem : findProblems(level))
            cells[problem.kind] += int(problem.cells.size());
        QTEST(cells[Problem::Kind::BehindSteel], "behindSteel");
        QTEST(cells[Problem::Kind::WalledIn], "walledIn");
    }

    void messageGivesThePlace()
    {
        QVERIFY(findProblems(levelOf("..|.R|==")).value(0).message.endsWith("walled in, starting at row 2, column 2"));
    }

    void nothingToBreak()
    {
        const QList<Problem> problems = findProblems(levelOf("#=@."));
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].kind, Problem::Kind::NothingToBreak);
    }

    void floodOfUnknownKeysIsSummedUp()
    {
        Level level = levelOf("R");
        for (int key = 0; key < 100; ++key)
            level.unknownKeys.insert(QString::number(key), 0);
        const QList<Problem> problems = findProblems(level);
        QCOMPARE(problems.size(), 11);
        QVERIFY(problems.last().message.endsWith(" 90"));
    }
};

QTEST_GUILESS_MAIN(TestProblems)
#include "tst_problems.moc"
