#include "core/bot/level_animation.h"
#include "core/bot/level_generator.h"
#include "core/bot/level_sketch.h"
#include "core/bot/playtest.h"
#include "core/level/brick_map.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"

#include <QSet>
#include <QTest>

#include <limits>

namespace {

bool isSymmetric(const Level &level)
{
    bool symmetric = true;
    level.grid().forEachCell([&](Cell cell) {
        const Cell mirror{level.grid().rowLength(cell.row) - 1 - cell.column, cell.row};
        symmetric = symmetric && level.at(cell) == level.at(mirror);
    });
    return symmetric;
}

/// With games other than those that the generator chose the level by.
LevelReport secondOpinion(const Level &level)
{
    return playtestLevel(level, {.games = 30, .seed = 4242});
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sketchesAreSymmetricAndSound()
    {
        for (int seed = 0; seed < 500; ++seed) {
            const Level level = sketchLevel(seed, (seed % 11) / 10.0);
            const QByteArray map = brickMap(level).toUtf8();
            QVERIFY2(isSymmetric(level), map);
            QVERIFY2(findProblems(level).isEmpty(), map);
            QVERIFY2(countTiles(level).required >= 40, map);
            QVERIFY2(countTiles(level).drops > 0, map);
            QCOMPARE(Layout::onField(level.grid()).cellSize.y, field::rowHeight);
        }
    }

    void sketchesVary()
    {
        QSet<QString> maps;
        QSet<QString> names;
        for (int seed = 0; seed < 100; ++seed) {
            const Level level = sketchLevel(seed, 0.5);
            maps << brickMap(level);
            names << level.name;
        }
        QCOMPARE_GE(maps.size(), 95);
        QCOMPARE_GE(names.size(), 50);
    }

    /// The day's run must not depend on the compiler. Pin a new value only when the sketches are meant to change.
    void sketchesAreTheSameInEveryBuild()
    {
        Pack pack;
        for (int seed = 0; seed < 100; ++seed)
            pack.levels << sketchLevel(seed, (seed % 11) / 10.0);
        QCOMPARE(qChecksum(packToJson(pack)), 44148);
    }

    void theSeedDecidesTheLevel()
    {
        const Level level = generateLevel(7, 3);
        QVERIFY(generateLevel(7, 3) == level);
        QVERIFY(generateLevel(8, 3) != level);
    }

    void landsNearTheTarget_data()
    {
        QTest::addColumn<double>("target");
        for (const double target : {1.5, 3.0, 5.0, 8.0})
            QTest::addRow("%g", target) << target;
    }

    void landsNearTheTarget()
    {
        QFETCH(const double, target);
        constexpr int levels = 6;
        double miss = 0;
        for (int seed = 0; seed < levels; ++seed) {
            const Level level = generateLevel(seed, target);
            QVERIFY(findProblems(level).isEmpty());
            const LevelReport report = secondOpinion(level);
            QCOMPARE_GE(2 * report.cleared(), report.games.size());
            miss += std::abs(report.difficulty() - target) / levels;
        }
        QCOMPARE_LT(miss, 0.2 + 0.15 * target);
    }

    void aTargetOffTheScaleIsTakenAsItsEnd()
    {
        const Level easiest = generateLevel(1, 1);
        QVERIFY(generateLevel(1, -5) == easiest);
        QVERIFY(generateLevel(1, std::numeric_limits<double>::quiet_NaN()) == easiest);
        QVERIFY(generateLevel(1, 1e9) == generateLevel(1, 10));
    }

    void animatedSketchesAreSoundAndStorable()
    {
        Pack pack;
        for (int seed = 0; seed < 200; ++seed) {
            const Level sketch = sketchLevel(seed, (seed % 11) / 10.0);
            const Level &level = pack.levels.emplace_back(animated(sketch, seed, 0.5));
            const QList<Problem> problems = findProblems(level);
            QVERIFY2(problems.isEmpty(), qPrintable(QString("%1: %2").arg(seed).arg(problems.value(0).message)));
            QVERIFY(!level.objects.isEmpty());
            QCOMPARE(countAllTiles(level).required, countTiles(sketch).required);
        }
        const Result<PackFile> reread = packFromJson(packToJson(pack));
        QCOMPARE(reread.error(), "");
        QCOMPARE(packToJson(reread->pack), packToJson(pack));
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "tst_generator.moc"
