#include "core/level/pack_file.h"
#include "core/play/game_loop.h"
#include "core/sim/snapshot.h"

#include <QTest>

namespace {

Session demo(Mode mode = Mode::Campaign)
{
    return {{mode, std::make_shared<const Pack>(builtInPack(mode == Mode::Duel ? "duel-wall" : "classic")), 0, 11},
            Purpose::Demo};
}

Session after(Session session, int ticks)
{
    while (session.position() < ticks)
        session.step({});
    return session;
}

} // namespace

class GameLoopTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFrameRateDoesNotChangeTheGame()
    {
        for (const int rate : {30, 60, 144}) {
            GameLoop loop;
            loop.start(demo());
            for (int frame = 0; frame < 20 * rate; ++frame)
                loop.runFor(1.0 / rate);
            const Game &game = loop.session()->game();
            QVERIFY(std::abs(game.tick - ticksIn(20)) <= 1);
            QCOMPARE(stateHash(game), stateHash(after(demo(), game.tick).game()));
        }
    }

    void framesKeepTheScreensOwnRate()
    {
        for (const auto &[screen, wanted] :
             {std::pair(60.0, 60.0), {59.94, 59.94}, {144, 144}, {240, 240}, {360, 180}}) {
            FramePace pace;
            pace.setRate(screen, ticksPerSecond);
            Random lateness{1};
            int frames = 0;
            for (double now = 0; now < 100; ++frames) {
                now += pace.millisecondsToNext(now) / 1000.0 + lateness.between(0, 0.001);
                QCOMPARE(pace.advanceTo(now), 1 / wanted);
            }
            QVERIFY(std::abs(frames - 100 * wanted) <= 1.5);
        }
    }

    void aStallIsDropped()
    {
        GameLoop loop;
        loop.start(demo());
        loop.runFor(2);
        QVERIFY(loop.session()->game().tick <= ticksPerSecond / 60);
    }

    void theTimerRunsOnlyWhileSomethingMoves()
    {
        GameLoop loop;
        loop.start(Session(demo().game().setup, Purpose::TestPlay));
        QVERIFY(!loop.awake());
        bool pressing = true;
        loop.restless = [&] { return pressing; };
        loop.hands = [&](const Game &) { return Input{{PaddleInput{.fire = std::exchange(pressing, false)}}}; };
        loop.wake();
        QTRY_VERIFY(loop.session()->game().board().clock > 10);
        loop.pause();
        QVERIFY(!loop.awake());
    }

    void aGameCountsAtItsSlowestSpeed()
    {
        GameLoop loop;
        loop.start(Session(demo().game().setup, Purpose::Play));
        for (const int percent : {120, 70, 100}) {
            loop.setSpeed(percent);
            loop.runFor(0.1);
        }
        QCOMPARE(loop.session()->recording().label.speedPercent, 70);
        QCOMPARE(loop.session()->game().tick, ticksIn(0.29));
    }

    void aBothSidedDemoDuelEnds()
    {
        Session session = demo(Mode::Duel);
        while (!session.ended() && session.position() < ticksIn(3600))
            session.step({});
        QVERIFY(session.ended());
    }

    void aReplayUnderChangedRulesStillShowsTheWholeGame()
    {
        // Inputs that no longer lead to the snapshots are what changed rules look like.
        const Session played = after(demo(), ticksIn(30));
        QList<Recording::Chapter> chapters = played.recording().chapters();
        for (Recording::Chapter &chapter : chapters) {
            Recording::OpenChapter open = Recording::unpackChapter(chapter.packed);
            std::ranges::fill(open.inputs, Input{{PaddleInput::at(0)}});
            chapter.packed = Recording::packChapter(open);
        }
        Recording old(chapters, played.game());
        old.label.rules = rulesVersion + 1;

        const Session midway = after(Session(old, Purpose::Replay), ticksIn(20) + 1);
        QCOMPARE(midway.game().player().score, played.recording().stateAt(ticksIn(20)).player().score);
        const Session end = after(midway, ticksIn(30));
        QVERIFY(end.ended());
        QCOMPARE(stateHash(end.game()), stateHash(played.game()));
    }
};

QTEST_GUILESS_MAIN(GameLoopTest)
#include "tst_game_loop.moc"
