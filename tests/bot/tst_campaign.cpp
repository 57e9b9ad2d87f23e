#include "core/bot/playtest.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"
#include "tests/support/sandbox.h"

#include <QSet>
#include <QTest>

#include <numeric>

namespace {

constexpr int worldCount = 8;
constexpr int worldSize = 6;
constexpr int levelCount = worldCount * worldSize;

QList<LevelReport> playtest(const QList<Level> &levels, const PlaytestOptions &options)
{
    return reportsByLevel(startPlaytest(levels, options).results(), options);
}

LevelReport pooled(const QList<LevelReport> &reports)
{
    LevelReport all;
    for (const LevelReport &report : reports)
        all.games += report.games;
    return all;
}

/// Spearman's correlation of the difficulties with their order.
double steadiness(const QList<LevelReport> &reports)
{
    std::vector<int> order(reports.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int level) { return reports[level].difficulty(); });
    double squares = 0;
    for (int rank = 0; rank < int(order.size()); ++rank)
        squares += (order[rank] - rank) * (order[rank] - rank);
    const auto n = double(order.size());
    return 1 - 6 * squares / (n * (n * n - 1));
}

bool uses(const Level &level, BrickTrait trait)
{
    bool found = false;
    level.grid().forEachCell([&](Cell cell) { found = found || kindOf(level.at(cell).brick).trait == trait; });
    return found;
}

} // namespace

class CampaignTest : public QObject
{
    Q_OBJECT

    Pack m_pack;
    QList<LevelReport> m_average;

private Q_SLOTS:
    void initTestCase()
    {
        m_pack = builtInPack("campaign");
        QCOMPARE(m_pack.levels.size(), levelCount);
        m_average = playtest(m_pack.levels, {.games = 40});
    }

    void isStoredAsTheEditorWouldSaveIt()
    {
        QCOMPARE(contentsOf(BRICKBAT_SOURCE_DIR "/resources/levels/campaign.json"), packToJson(m_pack));
    }

    void levelsAreSoundAndInTheirWorlds()
    {
        QSet<QString> names;
        for (int i = 0; i < levelCount; ++i) {
            const Level &level = m_pack.levels[i];
            QVERIFY2(findProblems(level).isEmpty(), qPrintable(level.name));
            QVERIFY2(countTiles(level).drops > 0, qPrintable(level.name));
            QVERIFY2(!level.world.isEmpty(), qPrintable(level.name));
            QCOMPARE(m_pack.worldOf(i), i / worldSize);
            names << level.name;
        }
        QCOMPARE(names.size(), levelCount);
    }

    void eachWorldKeepsToItsIdea()
    {
        const std::array<std::pair<int, BrickTrait>, 6> ideas{{{1, BrickTrait::Hard},
                                                               {2, BrickTrait::Explodes},
                                                               {3, BrickTrait::Steel},
                                                               {5, BrickTrait::Invisible},
                                                               {6, BrickTrait::Heals},
                                                               {7, BrickTrait::Chaotic}}};
        for (int i = 0; i < levelCount; ++i) {
            const Level &level = m_pack.levels[i];
            QCOMPARE(level.grid().stagger, i / worldSize == 4);
            for (const auto &[world, trait] : ideas) {
                const bool openingFireworks = i == 0 && trait == BrickTrait::Explodes;
                if (i / worldSize <= world && !openingFireworks)
                    QVERIFY2(uses(level, trait) == (i / worldSize == world), qPrintable(level.name));
            }
        }
    }

    /// The serve is from anywhere along the floor; then the novice takes over.
    void theFirstTenSecondsBringFireworksAndMoreBalls()
    {
        constexpr int serves = 57;
        int withMoreBalls = 0;
        for (int serve = 0; serve < serves; ++serve) {
            Game game(playtestSetup(m_pack.levels[0], serve, true));
            Autopilot novice(Skill::Novice, serve);
            const double x = field::width * serve / (serves - 1);
            constexpr int served = ticksIn(0.5);
            bool moreBalls = false;
            while (game.tick < ticksIn(10) && game.phase != Phase::Over) {
                const Input serving{.paddles = {PaddleInput::at(x, game.tick == served)}};
                game.advance(game.tick <= served ? serving : novice.play(game));
                moreBalls = moreBalls || game.rally.balls.size() > 1;
            }
            QCOMPARE_GE(game.player().bricksBroken, 80);
            withMoreBalls += int(moreBalls);
        }
        QCOMPARE_GE(withMoreBalls, 0.9 * serves);
    }

    void theExpertNeedsNoAssists()
    {
        const auto reports = playtest(m_pack.levels, {.games = 10, .skill = Skill::Expert, .assists = false});
        for (int i = 0; i < levelCount; ++i)
            QVERIFY2(reports[i].cleared() >= 8, qPrintable(m_pack.titleOf(i)));
        QCOMPARE_GE(pooled(reports).cleared(), 0.98 * 10 * levelCount);
    }

    void noLevelDrags()
    {
        for (int i = 0; i < levelCount; ++i) {
            QVERIFY2(m_average[i].medianSeconds() <= 4 * 60, qPrintable(m_pack.titleOf(i)));
            QVERIFY2(m_average[i].timeouts() == 0, qPrintable(m_pack.titleOf(i)));
        }
        const LevelReport all = pooled(m_average);
        QCOMPARE_LT(all.assists(), all.games.size() / 2);
    }

    void neitherTheEndNorTheMiddleIsDull()
    {
        const PaceFigures average = pooled(m_average).pace();
        QCOMPARE_LE(average.tail, 0.15 * average.play);
        QCOMPARE_LE(average.drought, 0.05 * average.play);
        const PaceFigures novice = pooled(playtest(m_pack.levels, {.games = 5, .skill = Skill::Novice})).pace();
        QCOMPARE_LE(novice.drought, 0.1 * novice.play);
    }

    void theScoreMeansSkill()
    {
        const auto played = [&](Skill skill) { return playtest(m_pack.levels, {.games = 11, .skill = skill}); };
        const auto total = [](const QList<LevelReport> &reports) {
            return std::accumulate(reports.begin(), reports.end(), 0.0, [](double sum, const LevelReport &report) {
                return sum + double(report.medianScore());
            });
        };
        const QList<LevelReport> idle = played(Skill::Idle);
        QCOMPARE_LE(total(idle), 0.1 * total(m_average));
        for (int i = 0; i < levelCount; ++i)
            QVERIFY2(3 * idle[i].medianScore() <= m_average[i].medianScore(), qPrintable(m_pack.titleOf(i)));
        QCOMPARE_GE(total(played(Skill::Expert)), 1.5 * total(played(Skill::Novice)));
    }

    void difficultyRisesSteadily()
    {
        QCOMPARE_GT(steadiness(m_average), 0.9);
        const auto ofWorld = [&](int world) {
            return pooled(m_average.sliced(world * worldSize, worldSize)).difficulty();
        };
        for (int world = 1; world < worldCount; ++world)
            QCOMPARE_GT(ofWorld(world), ofWorld(world - 1));
    }

    /// On the last level, where even the average bot loses a game now and then.
    void skillTells()
    {
        const auto played = [&](Skill skill) {
            return playtest({m_pack.levels.last()}, {.games = 400, .skill = skill}).first();
        };
        const LevelReport novice = played(Skill::Novice);
        const LevelReport average = played(Skill::Average);
        const LevelReport expert = played(Skill::Expert);
        QCOMPARE_GT(expert.cleared(), average.cleared());
        QCOMPARE_GT(average.cleared(), novice.cleared());
        QCOMPARE_LT(expert.ballsLost(), average.ballsLost());
        QCOMPARE_LT(average.ballsLost(), novice.ballsLost());
    }
};

QTEST_GUILESS_MAIN(CampaignTest)
#include "tst_campaign.moc"
