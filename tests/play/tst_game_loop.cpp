#include "core/level/pack_file.h"
#include "core/play/game_loop.h"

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
            QCOMPARE(World(game), World(after(demo(), game.tick).game()));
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

    void aReplayNeverShowsPlayThatDidNotHappen()
    {
        // Inputs that no longer lead to the snapshots are what a change of the physics looks like.
        const Session played = after(demo(), ticksIn(30));
        QList<Chapter> chapters = played.closedRecording().chapters();
        const Chapter parted = chapters[4];
        chapters[4] =
            Chapter::of(parted.firstTick, std::vector(parted.ticks, Input{{PaddleInput::at(0)}}), parted.endSnapshot());

        Session replay(Recording(played.game().setup, chapters), Purpose::Replay);
        for (int tick = 0; !replay.ended(); tick += 50) {
            replay = after(replay, tick);
            const bool inParted = tick >= parted.firstTick && tick < parted.endTick();
            QCOMPARE(replay.showsOnlySnapshots(), inParted);
            QVERIFY(replay.game().world() == played.recording().stateAt(inParted ? parted.firstTick : tick));
        }
        replay.seek(parted.firstTick + 100);
        QVERIFY(replay.showsOnlySnapshots() && replay.game().tick == parted.firstTick);
    }
};

QTEST_GUILESS_MAIN(GameLoopTest)
#include "tst_game_loop.moc"
