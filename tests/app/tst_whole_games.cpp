#include "app/field/cards.h"
#include "app/field/result_card.h"
#include "app/window/replay_bar.h"
#include "core/record/recording_file.h"
#include "core/store/game_files.h"
#include "tests/app/window_rig.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

using Screen = GameHost::Screen;

/// Games from start to end in the real window, and what is kept of them.
class WholeGames : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void playIsOneKeyFromTheStartScreen()
    {
        const Sandbox sandbox;
        WindowRig rig;
        QCOMPARE(rig.screen(), Screen::Start);
        rig.tap(Qt::Key_Return);
        QVERIFY(rig.host().takesInput());
        QCOMPARE(rig.game().phase, Phase::Serving);
        QCOMPARE(rig.label("message"), "Space or a click serves");
        rig.tap(Qt::Key_Space);
        rig.run(0.1);
        QCOMPARE(rig.game().phase, Phase::Playing);
    }

    void classicIsWonWith896AndTheHighScoreIsKept()
    {
        const Sandbox sandbox;
        {
            WindowRig rig({"--mode", "classic", "--seed", "7"});
            QList<double> speeds;
            QList<double> widths;
            while (rig.host().takesInput()) {
                for (const Ball &ball : rig.game().rally.balls) {
                    if (!speeds.endsWith(ball.speed))
                        speeds << ball.speed;
                }
                if (!widths.endsWith(rig.game().paddles[0].length))
                    widths << rig.game().paddles[0].length;
                rig.playFrameByMouse();
            }
            QCOMPARE(speeds, (QList<double>{260, 2600 / 9.0, 2600 / 8.0, 2600 / 7.0, 2600 / 6.0}));
            QCOMPARE(widths, (QList<double>{70, 50}));
            QVERIFY(rig.game().player().won);
            QCOMPARE(rig.label("score"), "Score 896");
        }
        WindowRig again({"--mode", "classic"});
        QCOMPARE(again.label("highScore"), "High score 896");
        QCOMPARE(again.game().paddles[0].length, 70);
    }

    void aLostGameCountsAndEnterStartsAnew()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "classic", "--seed", "3"});
        rig.loseEveryBall();
        QCOMPARE(rig.screen(), Screen::Ended);
        QCOMPARE(rig.game().player().tally.ballsLost, 3);
        const qint64 score = rig.game().player().score;
        QVERIFY(score > 0);

        rig.tap(Qt::Key_Return);
        rig.tap(Qt::Key_Escape);
        QVERIFY2(rig.screen() == Screen::Ended, "no key skips the result");

        QTRY_VERIFY(rig.window.findChild<QLineEdit *>());
        QKeyEvent stillHeld(QEvent::KeyPress, Qt::Key_D, Qt::NoModifier, "d", true);
        QApplication::sendEvent(QApplication::focusWidget(), &stillHeld);
        rig.click({20, 440});
        rig.tap(Qt::Key_Space);
        QCOMPARE(rig.window.findChild<QLineEdit *>()->text(), "Player 1");
        QTest::keyClicks(QApplication::focusWidget(), "<b>Pat</b>");
        QCOMPARE(rig.host().scores.records().tables[0].entries[0].name, "<b>Pat</b>");

        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.screen(), Screen::Ended);
        QVERIFY(rig.window.findChild<MenuPanel *>()->accessibleDescription().contains(
            QString("1. <b>Pat</b> %1").arg(score)));
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.game().phase, Phase::Serving);
        QCOMPARE(rig.game().player().spareBalls, 2);
        QCOMPARE(rig.label("highScore"), QString("High score %1").arg(score));
    }

    void aGameGivenUpCountsButPracticeAndDemosDoNot()
    {
        const Sandbox sandbox;
        WindowRig rig({"--seed", "1", "--mode", "classic", "--demo"});
        rig.run(10);
        rig.action("stop").trigger();

        rig.action("classic").trigger();
        rig.tap(Qt::Key_T);
        rig.playByMouse(5);
        while (rig.host().session().ranked())
            rig.dodgeForAFrame();
        rig.tap(Qt::Key_T);
        rig.playByMouse(5);
        rig.action("stop").trigger();
        QVERIFY(rig.game().player().score > 0);
        QVERIFY(rig.host().scores.records().tables.isEmpty());

        rig.action("classic").trigger();
        rig.playByMouse(10);
        rig.action("stop").trigger();
        QCOMPARE(rig.host().scores.records().tables.value(0).entries.value(0).score, rig.game().player().score);
        QVERIFY(!rig.host().saves.latestSave());
    }

    void practiceWarnsFirstAndCostsNothingUntilItIsUsed()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "classic", "--seed", "7"});
        rig.tap(Qt::Key_T);
        rig.playByMouse(5);
        QVERIFY(cardFor(rig.host()).text.contains("out of the score tables"));
        rig.tap(Qt::Key_T);
        rig.playByMouse(1);
        QVERIFY(!cardFor(rig.host()).text.contains("out of the score tables"));
        rig.action("stop").trigger();
        QCOMPARE(rig.host().scores.records().tables.size(), 1);
    }

    void stopAsksOnceALevelHasBeenCleared()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "campaign", "--seed", "1"});
        while (rig.game().player().level == 0)
            rig.playFrameByMouse();
        rig.action("stop").trigger();
        QCOMPARE(rig.screen(), Screen::Paused);
        rig.choose("Save and leave");

        // A page must not move the choice away from Continue.
        rig.action("settings").trigger();
        rig.tap(Qt::Key_Escape);
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.game().player().level, 1);
    }

    void continueBringsBackTheSameGamePausedWithACountdown()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("pack.json", R"({"bricks": "RRRRRRRR|BBBBBBBB|GGGGGGGG|33333333"})");
        World state;
        {
            WindowRig rig({path, "--seed", "5"});
            rig.playByMouse(12);
            QVERIFY(rig.window.close());
            state = World(rig.game());
        }
        QFile::remove(path);
        {
            const WindowRig another({"--mode", "duel"});
        }
        WindowRig rig;
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.screen(), Screen::Paused);
        QCOMPARE(World(rig.game()), state);
        rig.tap(Qt::Key_P);
        QCOMPARE(rig.host().loop.state(), GameLoop::State::CountingDown);
        QCOMPARE(World(rig.game()), state);
        QTRY_COMPARE(rig.host().loop.state(), GameLoop::State::Running);
    }

    void quittingAsTheLastBallIsLostGainsNoBall()
    {
        const Sandbox sandbox;
        {
            WindowRig rig({"--mode", "classic", "--seed", "3"});
            rig.loseEveryBall();
            QVERIFY(rig.window.close());
        }
        WindowRig rig;
        QVERIFY(!WindowRig::button(rig.window, "Continue"));
        QCOMPARE(rig.host().scores.records().tables.size(), 1);
    }

    void rewindRunsPracticeBackwardsForTenSecondsAtMost()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "classic", "--seed", "2"});
        rig.playByMouse(15);
        rig.tap(Qt::Key_T);
        rig.press(Qt::Key_R);
        const int furthest = rig.game().tick;
        rig.run(14);
        QCOMPARE(rig.game().tick, furthest - ticksIn(10));
        rig.release(Qt::Key_R);
        rig.playByMouse(3);
        QVERIFY(!rig.host().session().ranked());
        QCOMPARE(World(*rig.host().session().recording().verify()), World(rig.game()));
    }

    void theRightButtonAndAKeyPull()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "campaign", "--seed", "2"});
        rig.click({280, 440});
        rig.run(0.1);
        QTest::mousePress(rig.window.windowHandle(), Qt::RightButton, {}, rig.inWindow({280, 440}));
        rig.run(0.1);
        QVERIFY(rig.game().rally.pulling);
        QTest::mouseRelease(rig.window.windowHandle(), Qt::RightButton, {}, rig.inWindow({280, 440}));
        rig.run(0.1);
        QVERIFY(!rig.game().rally.pulling);
        rig.press(Qt::Key_X);
        rig.run(0.1);
        QVERIFY(rig.game().rally.pulling);
        QCOMPARE(World(*rig.host().session().recording().verify()), World(rig.game()));
    }

    void aClearedLevelCountsUpItsMedalsAndOneKeyRetriesIt()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write(
            "pack.json", R"({"format": 2, "levels": [{"bricks": "RRRRRR", "par": 100}, {"bricks": "GG"}]})");
        WindowRig rig({path, "--seed", "2"});
        while (rig.game().phase != Phase::Cleared)
            rig.playFrameByMouse();
        QVERIFY(resultCard(rig.host(), 0.6).medals->none());
        const Card card = resultCard(rig.host(), resultCountUp);
        QVERIFY(card.medals->all());
        QCOMPARE(card.rows[3].value, QLocale().toString(qint64(rig.game().player().score)));

        rig.tap(Qt::Key_R);
        QCOMPARE(rig.game().phase, Phase::Serving);
        QCOMPARE(rig.game().player().level, 0);
        QCOMPARE(rig.game().player().score, 0);
        QVERIFY(rig.host().scores.records().levels.first().medals.all());
    }

    void aFinishedGameCanBeWatchedPausedAndSought()
    {
        const Sandbox sandbox;
        WindowRig rig({"--seed", "1", "--mode", "campaign", "--level", "3"});
        rig.playByMouse(8);
        const int middle = rig.game().tick;
        const World atMiddle = World(rig.game());
        rig.playByMouse(8);
        rig.action("stop").trigger();
        const World end = World(rig.game());

        rig.choose("Scores");
        rig.choose("Watch");
        QCOMPARE(rig.host().session().purpose(), Purpose::Replay);
        WindowRig::activate(rig.window);
        rig.window.findChild<ReplayBar *>()->findChild<QComboBox *>()->setCurrentText("×8");
        rig.run(2.5);
        QCOMPARE(World(rig.game()), end);

        QVERIFY(rig.label("message").startsWith("End of the replay"));
        rig.choose("Watch again");
        QCOMPARE(rig.game().tick, 0);
        rig.choose("Pause");
        rig.window.findChild<QSlider *>("position")->setValue(middle);
        rig.run(1);
        QCOMPARE(World(rig.game()), atMiddle);
    }

    void aDuelIsPlayedByMouseAndItsResultKept()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.choose("Duel");
        rig.choose("Easy");
        rig.tap(Qt::Key_Space);
        for (int frame = 0; frame < 60 * 1200 && rig.host().takesInput(); ++frame) {
            rig.point({100, rig.game().rally.balls[0].position.y + 22});
            rig.run(1.0 / 60);
        }
        QVERIFY(rig.game().players[0].won);
        QCOMPARE(rig.host().scores.records().tallyAgainst(Opponent::Easy), (DuelTally{1, 0}));
        rig.choose("Rematch");
        QCOMPARE(rig.label("score"), "Score 0 : 0");
    }

    void aLostDuelAsksForNoName()
    {
        const Sandbox sandbox;
        WindowRig rig({"--mode", "duel", "--seed", "1"});
        rig.host().giveUp();
        QTRY_VERIFY(WindowRig::button(rig.window, "Rematch"));
        QVERIFY(!rig.window.findChild<QLineEdit *>());
    }

    void playersInTurnAreNamed()
    {
        const Sandbox sandbox;
        WindowRig rig;
        rig.host().settings.set(&Preferences::players, 2);
        rig.host().settings.set(&Preferences::names, {"North", "South"});
        rig.host().play({.mode = Mode::Classic, .seed = 1});
        QCOMPARE(rig.label("score"), "▸ North: 0   South: 0");
        while (rig.game().turn == 0)
            rig.dodgeForAFrame();
        QVERIFY(rig.label("score").endsWith("▸ South: 0"));
        QVERIFY(cardFor(rig.host()).title == "South is next");
    }

    void aFailedSaveIsToldAndQuittingAsks()
    {
        const Sandbox sandbox;
        const QString obstacle = sandbox.write("home/saves", "a file where the folder should be");
        WindowRig rig({"--seed", "1", "--mode", "classic"});
        rig.playByMouse(4);
        QTRY_VERIFY(rig.label("notice").contains("cannot be written"));
        QVERIFY(answerMessage(QMessageBox::Cancel, [&] { QVERIFY(!rig.window.close()); }).contains("Quit anyway"));
        QFile::remove(obstacle);
        QVERIFY(rig.window.close());
        QCOMPARE(savedGames().size(), 1);
    }
};

QTEST_MAIN(WholeGames)
#include "tst_whole_games.moc"
