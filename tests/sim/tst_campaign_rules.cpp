#include "tests/support/sample_games.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

using enum Event::Kind;

namespace {

Setup twoLevels(int players = 1)
{
    const Pack pack{.levels = {levelOf("R.R"), levelOf("..B")}};
    return {.pack = std::make_shared<const Pack>(pack), .players = players};
}

/// The speed of a ball that falls to the right on a paddle moving at this velocity.
double speedAfterReturn(double velocity)
{
    Game game = staged(".");
    for (int tick = 0; tick < 30; ++tick)
        game.advance(paddleAt(game.paddles[0].position + velocity * secondsPerTick));
    const Ball &ball = throwBall(game, game.paddles[0].pointAt(0, 6.5), {0.6, 0.8}, 300);
    game.advance(paddleAt(game.paddles[0].position + velocity * secondsPerTick));
    return ball.speed;
}

} // namespace

class TestCampaignRules : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void ballWaitsOnThePaddleAndFireServesOnce()
    {
        Game game(twoLevels());
        runTicks(game, 10, paddleAt(100));
        QVERIFY(game.atRest());
        QVERIFY(std::abs(game.rally.balls[0].position.x - 100) < game.paddles[0].length / 2);
        QVERIFY(runUntil(game, Served, 1, pressFire));
        Game untouched = game;
        for (int tick = 0; tick < 100; ++tick) {
            game.advance(tick % 2 == 0 ? Input{} : pressFire);
            untouched.advance({});
        }
        QCOMPARE(game.rally.balls[0].position, untouched.rally.balls[0].position);
    }

    void aFallingExtraBallCanStillSaveTheTurn()
    {
        for (const double x : {280.0, 30.0}) {
            Game game = staged(".");
            const int spare = game.player().spareBalls;
            game.rally.capsules.push_back({{x, 300}, Drop::Ball});
            dropBall(game);
            runTicks(game, ticksIn(1.5));
            QCOMPARE(game.player().spareBalls, x == game.paddles[0].position ? spare : spare - 1);
        }
    }

    void levelsComeInOrder()
    {
        Game game(twoLevels());
        knock(game, {0, 0});
        QCOMPARE(game.phase, Phase::Playing);
        knock(game, {2, 0});
        QCOMPARE(game.phase, Phase::Cleared);
        runTicks(game, game.rules().clearedPause);
        QCOMPARE(game.phase, Phase::Serving);
        QCOMPARE(squareAt(game, {2, 0}).brick, Brick::Blue);
        knock(game, {2, 0});
        QCOMPARE(countOf(game.events, Won), 1);
        QCOMPARE(game.player().bricksBroken, 3);
    }

    void levelWithNothingToBreakIsWonAtOnce()
    {
        const Game game(setupFor(levelOf("#=@"), 1));
        QVERIFY(game.player().won);
        QCOMPARE(game.phase, Phase::Over);
    }

    void ballGainsSpeedUpToACap()
    {
        Game game = staged(".");
        game.setup.assists = false;
        const double top = game.rules().topSpeed;
        const Ball &ball = throwBall(game, {20, 200}, {0, -1});
        for (int bounce = 0; bounce < 300; ++bounce) {
            const double before = ball.speed;
            QVERIFY(runUntil(game, WallHit, ticksIn(10), {.practice = true}));
            QVERIFY(ball.speed > before || ball.speed == top);
        }
        QCOMPARE(ball.speed, top);
    }

    void movingPaddlePushesOrBrakes()
    {
        QVERIFY(speedAfterReturn(400) > speedAfterReturn(0));
        QVERIFY(speedAfterReturn(-400) < 300);
    }

    void quickHitsBuildAMultiplierInTheFirstEra()
    {
        Setup setup = staged("RRRRRRRR").setup;
        setup.rules = firstCampaignRules();
        Game game(setup);
        for (int column = 0; column < 5; ++column)
            knock(game, {column, 0});
        QCOMPARE(game.multiplier(), 2);
        QCOMPARE(game.player().score, 3 * 100 + 2 * 200);
        runTicks(game, ticksIn(2));
        QCOMPARE(game.multiplier(), 1);
        knock(game, {5, 0});
        QCOMPARE(game.player().score, 800);
    }

    void practiceBouncesAndIsRemembered()
    {
        Game game = staged(".");
        throwBall(game, {20, 400}, {0, 1});
        QVERIFY(!runUntil(game, BallLost, ticksIn(15), {.practice = true}));
        QVERIFY(runUntil(game, BallLost));
        QVERIFY(game.usedPractice && !game.practice);
    }

    void difficultiesRise()
    {
        std::vector<Game> games;
        for (const Difficulty difficulty :
             {Difficulty::Child, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
            Setup setup = setupFor(levelOf("R.R", "N"), 1);
            setup.difficulty = difficulty;
            games.emplace_back(setup);
        }
        for (std::size_t i = 1; i < games.size(); ++i) {
            QVERIFY(games[i].rally.balls[0].speed > games[i - 1].rally.balls[0].speed);
            QVERIFY(games[i].paddles[0].length < games[i - 1].paddles[0].length);
            QVERIFY(games[i].player().spareBalls < games[i - 1].player().spareBalls);
        }
        const QList<int> scores{50, 80, 100, 130};
        for (std::size_t i = 0; i < games.size(); ++i) {
            knock(games[i], {0, 0});
            QCOMPARE(games[i].player().score, scores[i]);
            QCOMPARE(games[i].rally.capsules.empty(), i == 0); // A child meets no penalty.
        }
    }

    void playersTakeTurnsOnBoardsOfTheirOwn()
    {
        for (int players = 1; players <= maxPlayers; ++players) {
            Game game(twoLevels(players));
            knock(game, {0, 0});
            const int balls = players * (game.player().spareBalls + 1);
            for (int ball = 0; ball < balls; ++ball) {
                QCOMPARE(game.turn, ball % players);
                QCOMPARE(game.board().required(), game.turn == 0 ? 1 : 2);
                QCOMPARE(game.player().score, game.turn == 0 ? 100 : 0);
                dropBall(game);
            }
            QCOMPARE(countOf(game.events, Lost), 1);
        }
    }

    void othersPlayOnWhenOneHasWon()
    {
        Setup setup = twoLevels(2);
        setup.firstLevel = 1;
        Game game(setup);
        knock(game, {2, 0});
        for (int spare = game.player().spareBalls; spare >= 0; --spare) {
            QCOMPARE(game.turn, 1);
            dropBall(game);
        }
        QCOMPARE(countOf(game.events, Won), 1);
        QVERIFY(game.players[0].won && !game.players[1].won);
    }
};

QTEST_GUILESS_MAIN(TestCampaignRules)
#include "tst_campaign_rules.moc"
