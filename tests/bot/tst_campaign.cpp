#include "core/bot/playtest.h"
#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "core/level/pack_json.h"
#include "core/level/problems.h"
#include "core/record/format_one.h"
#include "core/store/journey.h"
#include "tests/support/sandbox.h"

#include <QSet>
#include <QTest>

#include <numeric>

namespace {

constexpr int worldSize = Journey::worldSize;
constexpr int levelCount = Journey::length;

#ifdef NDEBUG
constexpr bool optimised = true;
#else
constexpr bool optimised = false;
#endif
constexpr auto figuresNeedSpeed =
    "Thousands of games, whose bits are the same in every build: the release build plays them";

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
        if (optimised)
            m_average = playtest(m_pack.levels, {.games = 15});
    }

    void isStoredAsTheEditorWouldSaveIt()
    {
        for (const QString name : {"campaign", "bonus", "boss-rush", "gallery"})
            QCOMPARE(contentsOf(BRICKBAT_SOURCE_DIR "/resources/levels/" + name + ".json"),
                     packToJson(builtInPack(name)));
    }

    void levelsAreSoundAndInTheirWorlds()
    {
        QSet<QString> names;
        for (int i = 0; i < levelCount; ++i) {
            const Level &level = m_pack.levels[i];
            QVERIFY2(findProblems(level).isEmpty(), qPrintable(level.name));
            QVERIFY2(!level.settings.hint.isEmpty() && level.settings.par > 0, qPrintable(level.name));
            QCOMPARE(level.goal() == Goal::Boss, Journey::isBoss(i));
            QCOMPARE(level.phaseShares().isEmpty(), !Journey::isBoss(i));
            QCOMPARE(m_pack.backdropOf(i), i / worldSize);
            QVERIFY2(!level.world.isEmpty(), qPrintable(level.name));
            QCOMPARE(m_pack.worldOf(i), i / worldSize);
            names << level.name;
        }
        QCOMPARE(names.size(), levelCount);
        QCOMPARE_GE(std::ranges::count_if(m_pack.levels, [](const Level &level) { return !level.objects.isEmpty(); }),
                    55);
    }

    void eachWorldTeachesItsPartFirst()
    {
        for (const auto &[world, part] :
             {std::pair(1, Part::Wind), {3, Part::Switch}, {4, Part::Portal}, {5, Part::Well}, {7, Part::Bumper}}) {
            const auto first =
                std::ranges::find_if(m_pack.levels, [part = part](const Level &level) { return level.has(part); });
            QCOMPARE(first - m_pack.levels.begin(), world * worldSize);
        }
    }

    void theBossRushIsTheCampaignsBossesAndTheGalleryIsTheFirstCampaign()
    {
        const Pack rush = builtInPack("boss-rush");
        QCOMPARE(rush.levels.size(), Journey::worlds);
        for (int world = 0; world < Journey::worlds; ++world)
            QVERIFY(rush.levels[world].bare() == m_pack.levels[(world + 1) * worldSize - 1].bare());
        QCOMPARE(levelIds(builtInPack("gallery")), formatOneCampaign());
    }

    void aBotWinsEveryMedalAndEveryGem()
    {
        const Pack bonus = builtInPack("bonus");
        QCOMPARE(bonus.levels.size(), Journey::gemsNeeded.size());
        for (const Level &level : m_pack.levels + bonus.levels) {
            LevelRecord best;
            const auto isAll = [&] { return best.medals.all() && best.gems == Journey::gemsIn(level); };
            for (int seed = 0; seed < 200 && !isAll(); ++seed) {
                Game game(playtestSetup(level, seed, true));
                Autopilot bot(Skill::Expert, seed);
                while (game.phase != Phase::Over)
                    game.advance(bot.play(game));
                if (game.player().won && !game.player().tally.missed)
                    best.improve(LevelRecord::of(game, game.player(), ticksIn(level.settings.par)));
            }
            QVERIFY2(isAll(), qPrintable(level.name));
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
        if (!optimised)
            QSKIP(figuresNeedSpeed);
        const auto reports = playtest(m_pack.levels, {.games = 10, .skill = Skill::Expert, .assists = false});
        for (int i = 0; i < levelCount; ++i)
            QVERIFY2(reports[i].cleared() >= 8, qPrintable(m_pack.titleOf(i)));
        QCOMPARE_GE(pooled(reports).cleared(), 0.98 * 10 * levelCount);
    }

    void noLevelDrags()
    {
        if (!optimised)
            QSKIP(figuresNeedSpeed);
        for (int i = 0; i < levelCount; ++i) {
            QVERIFY2(m_average[i].medianSeconds() <= (Journey::isBoss(i) ? 150 : 90), qPrintable(m_pack.titleOf(i)));
            QVERIFY2(m_average[i].timeouts() == 0, qPrintable(m_pack.titleOf(i)));
        }
        const LevelReport all = pooled(m_average);
        QCOMPARE_LT(all.assists(), all.games.size() / 2);
    }

    void neitherTheEndNorTheMiddleIsDull()
    {
        if (!optimised)
            QSKIP(figuresNeedSpeed);
        const PaceFigures average = pooled(m_average).pace();
        QCOMPARE_LE(average.tail, 0.15 * average.play);
        QCOMPARE_LE(average.drought, 0.05 * average.play);
        const PaceFigures novice = pooled(playtest(m_pack.levels, {.games = 5, .skill = Skill::Novice})).pace();
        QCOMPARE_LE(novice.drought, 0.1 * novice.play);
    }

    void theScoreMeansSkill()
    {
        if (!optimised)
            QSKIP(figuresNeedSpeed);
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

    void itBeginsKindlyAndEndsHard()
    {
        if (!optimised)
            QSKIP(figuresNeedSpeed);
        const auto clearedShare = [&](int world, Skill skill) {
            const LevelReport all =
                pooled(playtest(m_pack.levels.sliced(world * worldSize, worldSize), {.games = 30, .skill = skill}));
            return double(all.cleared()) / double(all.games.size());
        };
        QCOMPARE_GE(clearedShare(0, Skill::Novice), 0.95);
        const double last = clearedShare(Journey::worlds - 1, Skill::Average);
        QVERIFY2(last >= 0.6 && last <= 0.85, qPrintable(QString::number(last)));
        const auto lostIn = [&](int world) {
            return pooled(m_average.sliced(world * worldSize, worldSize)).ballsLost();
        };
        for (int world = 3; world < Journey::worlds; ++world)
            QCOMPARE_GT(lostIn(world), lostIn(world - 3));
    }

    /// On the last level.
    void skillTells()
    {
        if (!optimised)
            QSKIP(figuresNeedSpeed);
        const auto played = [&](Skill skill) {
            return playtest({m_pack.levels.last()}, {.games = 60, .skill = skill}).first();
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
