#include "core/bot/playtest.h"
#include "core/sim/power_ups.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

std::vector<Input> movesOfExpert(Game &game, int ticks)
{
    Autopilot bot(Skill::Expert, 1);
    std::vector<Input> moves;
    for (int tick = 0; tick < ticks; ++tick)
        game.advance(moves.emplace_back(bot.play(game)));
    return moves;
}

/// Leaves the paddle free for some seconds.
void throwSlowBall(Game &game)
{
    throwBall(game, {280, 100}, {0, 1}, 60);
}

} // namespace

class TestAutopilot : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void predictsWhereTheBallLands()
    {
        Random random{1};
        for (int shot = 0; shot < 200; ++shot) {
            Game game = staged(".");
            const Ball &ball = throwBall(game, {random.between(10, 550), 50}, {random.between(-3, 3), 1});
            const Arrival arrival = predictArrival(game, ball, game.paddles[0]);
            QVERIFY(runUntil(game, PaddleHit, ticksIn(arrival.seconds) + 2, paddleAt(arrival.position)));
            QVERIFY(std::abs(game.events.back().at.x - arrival.position) < 0.01);
        }
    }

    void seesNoMoreThanAPlayer_data()
    {
        QTest::addColumn<Level>("one");
        QTest::addColumn<Level>("other");
        QTest::addColumn<bool>("dark");
        QTest::newRow("invisible bricks") << levelOf("I.......") << levelOf(".....I..") << false;
        QTest::newRow("hidden drops") << levelOf("R......R", "L") << levelOf("R......R", ".......L") << false;
        QTest::newRow("darkness") << levelOf("R.......") << levelOf(".....R..") << true;
    }
    void seesNoMoreThanAPlayer()
    {
        QFETCH(Level, one);
        QFETCH(Level, other);
        QFETCH(bool, dark);
        const auto moves = [&](const Level &level) {
            Game game(setupFor(level, 1));
            throwBall(game, {100, 200}, {0.3, 1});
            applyDrop(game, Drop::Gun);
            applyDrop(game, dark ? Drop::Darkness : Drop::Points200);
            return movesOfExpert(game, ticksIn(0.6));
        };
        QVERIFY(moves(one) == moves(other));
    }

    void catchesGoodCapsulesAndDodgesBadOnes()
    {
        Game game = staged(".");
        throwSlowBall(game);
        releaseCapsule(game, Drop::Narrow, {280, 350});
        releaseCapsule(game, Drop::Points500, {80, 150});
        movesOfExpert(game, ticksIn(3));
        QCOMPARE(game.player().score, 500);
        QCOMPARE(game.paddles[0].length, staged(".").paddles[0].length);
    }

    void firesAtBricks()
    {
        Game game(setupFor(levelOf(".3......"), 1));
        throwSlowBall(game);
        applyDrop(game, Drop::Gun);
        movesOfExpert(game, ticksIn(3));
        QVERIFY(game.player().won);
    }

    void aimsAndBanks_data()
    {
        QTest::addColumn<QString>("bricks");
        QTest::newRow("a lone brick") << "..........R...";
        QTest::newRow("a brick behind a shield") << "..R...........|.|.|.|..======";
    }
    void aimsAndBanks()
    {
        QFETCH(QString, bricks);
        const LevelReport report = playtestLevel(levelOf(bricks), {.skill = Skill::Expert, .assists = false});
        QCOMPARE(report.cleared(), 20);
        QCOMPARE_LT(report.medianSeconds(), 10);
    }

    void skillTells()
    {
        const Level level = levelOf(QString("22222222222222|").repeated(5));
        const auto report = [&](Skill skill) {
            return playtestLevel(level, {.games = 200, .skill = skill, .assists = false});
        };
        const std::array reports{report(Skill::Novice), report(Skill::Average), report(Skill::Expert)};
        for (std::size_t i = 1; i < reports.size(); ++i) {
            QCOMPARE_GT(reports[i].cleared(), reports[i - 1].cleared());
            QCOMPARE_LT(reports[i].ballsLost(), reports[i - 1].ballsLost());
        }
    }
};

QTEST_GUILESS_MAIN(TestAutopilot)
#include "tst_autopilot.moc"
