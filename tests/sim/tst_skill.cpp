#include "core/sim/finale.h"
#include "core/sim/goals.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QTest>

namespace {

using Kind = Event::Kind;

constexpr Input pulling{{PaddleInput{.pull = true}}};

/// The paddle steers to `x`, and a ball lands so far from its middle. Gives the events until it is back on its way.
std::vector<Event> returnBall(Game &game, double x, double offset = 0)
{
    const Trip trip = game.rally.balls[0].trip;
    throwBall(game, {x + offset, field::paddleTop - 8}, {0, 1}).trip = trip;
    game.paddles[0].position = x - 1;
    return runTicks(game, 6, {{PaddleInput::at(x)}});
}

std::optional<Feat> featUntilBrick(Game &game)
{
    runUntil(game, Kind::BrickBroken);
    const auto found = std::ranges::find(game.events, Kind::Feat, &Event::kind);
    return found == game.events.end() ? std::nullopt : std::optional(Feat(found->index));
}

/// Five full rows, less all but the first so many bricks.
Game lastOfSeventy(int left, bool assists = true)
{
    Level level = levelOf(QString("RRRRRRRRRRRRRR|").repeated(5), ".");
    level.settings.assists = assists;
    Game game(setupFor(level, 1));
    for (int square = left; square < 70; ++square)
        game.board().put(square, {});
    park(game);
    game.advance({});
    return game;
}

} // namespace

class TestSkill : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePullBendsTheBallTowardThePaddle()
    {
        for (const double side : {-1.0, 1.0}) {
            Game game = staged(".");
            game.paddles[0].position = 280 + side * 100;
            const Ball &ball = throwBall(game, {280, 220}, {0, -1}, 300);
            runTicks(game, ticksIn(0.2), pulling);
            QCOMPARE_GT(ball.direction.x * side, 0.4);
            QCOMPARE(ball.speed, 300);
            QVERIFY(runUntil(game, Kind::PaddleHit, ticksIn(2.5), pulling));
        }
    }

    void aBallThatIsLetGoNeverFliesFlat()
    {
        for (int ticks = 1; ticks < ticksIn(1); ticks += 3) {
            Game game = staged(".");
            const Ball &ball = throwBall(game, {400, 330}, {0, -1}, 300);
            runTicks(game, ticks, pulling);
            game.advance({});
            QCOMPARE_GE(std::abs(ball.direction.y), game.rules().leastSteepness);
        }
    }

    void thePullDrainsAMeterThatBricksRefill()
    {
        Game game = staged("RRR");
        runTicks(game, 50, pulling); // The ball is on the paddle.
        QCOMPARE(game.rally.pullLeft, game.rules().pullMeter);
        const Ball &ball = throwBall(game, {300, 300}, {0, -1}, 10);
        runTicks(game, game.rules().pullMeter + 1, pulling);
        QCOMPARE(game.rally.pullLeft, 0);
        const Vec direction = ball.direction;
        runTicks(game, 50, pulling);
        QCOMPARE(ball.direction, direction);
        knock(game, {0, 0});
        QCOMPARE(game.rally.pullLeft, game.rules().pullPerHit);
    }

    void classicHasNoPull()
    {
        Game game(setupFor(levelOf("R"), 1, Mode::Classic));
        const Ball &ball = throwBall(game, {400, 300}, {0, -1});
        runTicks(game, 100, pulling);
        QCOMPARE(ball.direction, (Vec{0, -1}));
    }

    void onlyThePlayersOwnShotsRaiseTheMultiplier()
    {
        Game game = staged("RRRRRRRR");
        for (int column = 0; column < 4; ++column)
            knock(game, {column, 0});
        QCOMPARE(game.multiplier(), 1);
        for (int column = 4; column < 7; ++column) {
            returnBall(game, 40 * column + 20);
            QCOMPARE(featUntilBrick(game), std::nullopt);
            QCOMPARE(game.multiplier(), column - 2);
        }
        throwBall(game, {300, field::paddleTop - 8}, {0, 1}); // Onto a paddle that has not moved.
        game.paddles[0].position = 300;
        QVERIFY(runUntil(game, Kind::BrickBroken));
        QCOMPARE(game.multiplier(), 4);
    }

    void missesAndTimeLowerIt()
    {
        Game game = staged("R");
        game.setup.assists = false;
        game.rally.steps = 9;
        game.rally.stepEnds = ticksIn(2);
        runTicks(game, ticksIn(2));
        QCOMPARE(game.multiplier(), 9);
        game.rally.balls[0].trip.start = game.board().clock;
        QCOMPARE(countOf(returnBall(game, 300), Kind::MultiplierFell), 1);
        QCOMPARE(game.multiplier(), 5);
    }

    void namedShotsPay()
    {
        Game bank = staged("RRRRRRRR");
        returnBall(bank, 60, -15);
        QCOMPARE(featUntilBrick(bank), Feat::Bank);
        QCOMPARE(bank.player().score, 100 + 2 * bank.rules().featPoints[int(Feat::Bank)]);
        const std::vector<Event> save = returnBall(bank, 300, 38);
        QCOMPARE(std::ranges::find(save, Kind::Feat, &Event::kind)->index, int(Feat::NarrowSave));
        QCOMPARE(countOf(returnBall(bank, 300, 38), Kind::Feat), 0); // Not twice without a hit.

        Game curve = staged("RRRRRRRR");
        returnBall(curve, 300);
        runTicks(curve, ticksIn(0.1), {{PaddleInput{PaddleInput::at(100).steps, false, true}}});
        QCOMPARE(featUntilBrick(curve), Feat::Curve);

        Game behind = staged(".|.|RRRRRRRRRRRRRR");
        throwBall(behind, {20, 20}, {0.8, 0.6}).trip.own = true;
        QVERIFY(runUntil(behind, Kind::Feat));
        QCOMPARE(behind.events.back().index, int(Feat::BehindTheWall));
    }

    void speedAndCareEarnBonuses()
    {
        const auto cleared = [](int seconds, bool losesBall) {
            Game game(setupFor(levelOf("RRRRRRRRRR", "."), 1));
            game.setup.assists = false;
            if (losesBall)
                dropBall(game);
            park(game);
            runTicks(game, ticksIn(seconds) - game.board().clock - 10);
            for (int column = 0; column < 10; ++column)
                knock(game, {column, 0});
            return game.player();
        };
        QCOMPARE(cleared(10, false).score, 1000 + 1500 + 300);
        QCOMPARE(cleared(50, false).tally.timeBonus, 500);
        QCOMPARE(cleared(50, true).score, 1000 + 500);
    }

    void theFinaleBeginsWithTheLastTenth()
    {
        QVERIFY(!inFinale(lastOfSeventy(8)));
        QCOMPARE(countOf(lastOfSeventy(7).events, Kind::FinaleBegan), 1);
        QVERIFY(!inFinale(lastOfSeventy(7, false)));
    }

    void eachReturnThatLandsStrikesHarder()
    {
        Game game = lastOfSeventy(7);
        knock(game, {6, 0});
        QCOMPARE(leftToDo(game), 6); // No return has charged it.
        for (const auto &[column, left] : {std::pair(5, 4), {3, 1}}) {
            QCOMPARE(countOf(returnBall(game, 40 * column + 20), Kind::Charged), 1);
            QVERIFY(runUntil(game, Kind::Arc));
            QCOMPARE(leftToDo(game), left);
        }
    }

    void theLastBricksDrawANearMiss()
    {
        for (const bool assists : {true, false}) {
            Game game = lastOfSeventy(1, assists);
            throwBall(game, {100, 400}, {0, -1});
            QCOMPARE(runUntil(game, Kind::BrickBroken, ticksIn(1.6)), assists);
        }
    }

    void aSparkNeedsAReturnAndCostsTheMultiplier()
    {
        for (const bool returns : {true, false}) {
            Game game(setupFor(levelOf("RRR=|====", "."), 1));
            throwBall(game, {500, 300}, {0, -1});
            if (returns)
                returnBall(game, 500);
            game.rally.steps = 9;
            game.rally.stepEnds = ticksIn(99);
            game.paddles[0].position = 40;
            game.rally.balls[0].speed = 20;
            QCOMPARE(runUntil(game, Kind::Arc, ticksIn(6)), returns);
            QCOMPARE(game.multiplier(), returns ? 1 : 10);
        }
    }
};

QTEST_GUILESS_MAIN(TestSkill)
#include "tst_skill.moc"
