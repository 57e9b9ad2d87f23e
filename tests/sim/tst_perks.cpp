#include "core/bot/run_maker.h"
#include "core/bot/run_playtest.h"
#include "core/play/perk_texts.h"
#include "core/record/recording.h"
#include "core/record/recording_file.h"
#include "core/sim/goals.h"
#include "core/sim/perk_rules.h"
#include "core/sim/run_rules.h"
#include "tests/support/physics_watch.h"
#include "tests/support/sandbox.h"
#include "tests/support/stage.h"

#include <QSet>
#include <QTest>

namespace {

using Kind = Event::Kind;

int indexOf(const char *key)
{
    return int(std::ranges::find(perkKinds(), QString(key), [](const PerkKind &kind) { return kind.perk.key; }) -
               perkKinds().begin());
}

/// At the first choice of a run whose every level is one plain wall.
Game plainRun(const QString &map = QString("RRRRRRRRRRRRRR|").repeated(6))
{
    Level level = levelOf(map, ".");
    level.settings.par = 60;
    return Game(
        {.mode = Mode::Run, .pack = std::make_shared<const Pack>(Pack{.levels = QList<Level>(runPackSize, level)})});
}

/// With one ball in flight, and the pull half spent.
Game holding(std::initializer_list<std::pair<int, int>> perks)
{
    Game game = plainRun();
    for (const auto &[perk, stacks] : perks)
        grantPerk(game, perk, stacks);
    game.advance({.choice = 1});
    game.enter(Phase::Playing);
    throwBall(game, {300, 300}, {0.6, 0.8});
    game.rally.pullLeft /= 2;
    game.events.clear();
    return game;
}

void trigger(Game &game, Trigger trigger)
{
    static const QMap<Trigger, Kind> kinds{{Trigger::Serve, Kind::Served},        {Trigger::Return, Kind::PaddleHit},
                                           {Trigger::Brick, Kind::BrickBroken},   {Trigger::Dent, Kind::BrickHit},
                                           {Trigger::Wall, Kind::WallHit},        {Trigger::Blast, Kind::Blast},
                                           {Trigger::Catch, Kind::Caught},        {Trigger::BallLost, Kind::BallLost},
                                           {Trigger::Feat, Kind::Feat},           {Trigger::Rise, Kind::MultiplierRose},
                                           {Trigger::Fall, Kind::MultiplierFell}, {Trigger::Shot, Kind::Shot}};
    game.events.clear();
    game.rally.pulling = trigger == Trigger::Pulling;
    game.board().clock = kinds.contains(trigger) ? 1 : ticksPerSecond;
    if (kinds.contains(trigger))
        game.events.push_back({kinds[trigger], {300, 300}});
    actPerks(game);
}

int countOf(const Game &game, Brick brick)
{
    return int(std::ranges::count(game.board().squares(), brick, &Square::brick));
}

bool hasActed(const Perk &perk, const Game &before, const Game &after)
{
    const int broken = leftToDo(before) - leftToDo(after);
    const std::size_t balls = after.rally.balls.size();
    switch (perk.does) {
    case Effect::Grant:
        if (after.rules().of(perk.drop).ticks > 0)
            return after.ticksLeft(perk.drop) == ticksIn(perk.amount);
        return perk.drop == Drop::Wide     ? after.paddles[0].length > before.paddles[0].length
               : perk.drop == Drop::Life   ? after.player().spareBalls > before.player().spareBalls
               : perk.drop == Drop::Spread ? countOf(after, Brick::Explosive) > 1
                                           : balls == 2;
    case Effect::Capsule:
        return std::ranges::count(after.rally.capsules, perk.drop, &Capsule::drop) == perk.amount;
    case Effect::Blast:
        return int(after.board().fuses.size()) == perk.amount;
    case Effect::Mine:
        return countOf(after, Brick::Explosive) == 1 + perk.amount;
    case Effect::Twin:
        return balls == 2;
    case Effect::Arc:
        return broken == perk.amount;
    case Effect::Row:
        return broken == 14;
    case Effect::Column:
        return broken == 6;
    case Effect::Volley:
        return int(after.rally.shots.size()) == perk.amount;
    case Effect::Home:
        return after.rally.balls[0].direction.y < 0;
    case Effect::Refill:
        return after.rally.pullLeft == after.rules().pullMeter;
    case Effect::Points:
        return after.player().score == perk.amount;
    case Effect::Nothing:
        break;
    }
    return false;
}

} // namespace

class TestPerks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachPerkDoesWhatItsRowSays_data()
    {
        QTest::addColumn<int>("index");
        for (int i = 0; i < perkKinds().size(); ++i)
            QTest::newRow(perkKinds()[i].sourceName) << i;
    }
    void eachPerkDoesWhatItsRowSays()
    {
        QFETCH(int, index);
        const Perk &perk = perkKinds()[index].perk;
        Game game = holding({{index, 1}});
        game.board().put(0, Square::fresh(game.rules(), Brick::Explosive, Drop::None));
        const Game before = game;
        for (int i = 0; i < perk.every; ++i) {
            QVERIFY(!hasActed(perk, before, game));
            trigger(game, perk.on);
        }
        QVERIFY(hasActed(perk, before, game));

        const auto tweaked = [&](const Rules &rules) {
            return std::array<double, 8>{0,
                                         rules.paddle,
                                         rules.startSpeed,
                                         double(rules.pullMeter),
                                         rules.pullBend,
                                         rules.randomDropShare,
                                         rules.capsuleSpeed,
                                         double(rules.reload)}[int(perk.tweak)];
        };
        const double plain = tweaked(*game.setup.rules);
        QVERIFY(std::abs(tweaked(game.rules()) - plain * (100 + perk.percent) / 100) <= 0.02 * plain);
    }

    void noTwoPerksAreAlike()
    {
        QSet<QString> sentences;
        for (const PerkKind &kind : perkKinds())
            sentences << sentenceOf(kind.perk);
        QCOMPARE(sentences.size(), perkKinds().size());
        QCOMPARE_GE(sentences.size(), 60);
    }

    void stacksAndKinQuickenAPerk()
    {
        const auto bricksUntilItActs = [](Game game) {
            int bricks = 0;
            for (; game.board().fuses.empty(); ++bricks)
                trigger(game, Trigger::Brick);
            return bricks;
        };
        const int firecracker = indexOf("firecracker");
        QCOMPARE(bricksUntilItActs(holding({{firecracker, 2}})), 6);
        QCOMPARE(bricksUntilItActs(holding({{firecracker, 2}, {indexOf("minelayer"), 1}, {indexOf("hotBall"), 1}})), 3);
    }

    void lightningWithNoBrickLeftStrikesTheBoss()
    {
        Level level = levelOf(".", ".");
        level.objects << Object::of(Part::Core, {280, 100});
        Game game({.mode = Mode::Run,
                   .pack = std::make_shared<const Pack>(Pack{.levels = QList<Level>(runPackSize, level)})});
        grantPerk(game, indexOf("sugarRush"), 1);
        game.advance({.choice = 1});
        game.advance(pressFire);
        trigger(game, Trigger::Catch);
        QCOMPARE(game.stage().bossHealth(), level.objects[0].health - 1);
    }

    void theNarrowestPartnersCanStillBeSaved()
    {
        Level level = levelOf("R");
        level.settings.paddle = 50;
        Setup setup = setupFor(level, 1);
        setup.difficulty = Difficulty::Hard;
        setup.partner = Partner::Person;
        const Game game(setup);
        QCOMPARE(recordingToBytes(Recording(game), {}).error(), "");
    }

    void aPairFuses()
    {
        QCOMPARE(buildText(holding({{indexOf("sentry"), 1}, {indexOf("recoil"), 1}})), "Sentry, Recoil, Gatling");
    }

    void medalsEarnRerollsAndTheRiskyWayADoublePerk()
    {
        Game game = plainRun("R");
        game.advance({.choice = Input::reroll});
        QCOMPARE(game.phase, Phase::Choosing);
        game.advance({.choice = 2});
        QCOMPARE(game.player().level, 1);
        park(game);
        knock(game, {0, 0});
        runTicks(game, game.rules().clearedPause);
        QCOMPARE(game.build.rerolls, 2);
        const std::vector<int> offer = game.build.offer;
        game.advance({.choice = Input::reroll});
        QVERIFY(game.build.offer.size() == 3 && std::ranges::find_first_of(offer, game.build.offer) == offer.end());
        game.advance({.choice = 3});
        QCOMPARE(game.build.held.at(0).stacks, 2);
        game.advance({.choice = 1});
        QCOMPARE(game.player().level, 2);
    }

    void randomBuildsKeepThePhysicsAndStayBounded()
    {
        for (int seed = 0; seed < 24; ++seed) {
            Random random{std::uint64_t(seed)};
            Setup setup = runSetup({.tier = seed % (hardestTier + 1)}, seed);
            setup.partner = Partner(seed % 2);
            Game game(setup);
            for (int i = 0; i < (seed == 0 ? perkKinds().size() : 10); ++i) {
                const int perk = seed == 0 ? i : random.below(int(perkKinds().size()));
                grantPerk(game, perk, 1 + random.below(3));
            }
            std::array bots{Autopilot(Skill::Average, seed), Autopilot(Skill::Novice, seed, 1)};
            PhysicsWatch watch;
            while (game.phase != Phase::Over && game.tick < ticksIn(50)) {
                Input input = bots[0].play(game);
                input.paddles[1] = game.hasPartner() ? bots[1].play(game).paddles[1] : PaddleInput();
                game.advance(input);
                const char *fault = watch.fault(game);
                QVERIFY2(!fault, qPrintable(QString("%1, with seed %2").arg(fault).arg(seed)));
                QVERIFY(game.events.size() < 2000 && game.rally.shots.size() < 1000);
            }
        }
    }

    void aRunWithAPartnerIsStoredAndVerified()
    {
        Setup setup = runSetup({.day = QDate(2030, 2, 28)}, 0);
        setup.partner = Partner::Person;
        Game game(setup);
        Recording recording(game);
        std::array bots{Autopilot(Skill::Expert, 1), Autopilot(Skill::Expert, 1, 1)};
        while (game.build.cleared < 2) {
            Input input = bots[0].play(game);
            input.paddles[1] = bots[1].play(game).paddles[1];
            recording.record(game, input);
            game.advance(input);
        }
        QVERIFY(game.player().shares[0] > 0 && game.player().shares[1] > 0);
        QCOMPARE(game.player().shares[0] + game.player().shares[1], game.player().score);
        const auto read = recordingFromBytes(*recordingToBytes(asReplay(recording.closedAt(game)), {}));
        QCOMPARE(read.error(), "");
        QVERIFY(read->recording.verify()->world() == game.world());
        QVERIFY(read->recording.stateAt(game.tick).world() == game.world());
    }

    /// Or a saved run would not be the one that was played.
    void aRunsLevelsAreSetOutAlikeFromItsFile()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const Setup setup = runSetup({.tier = seed % (hardestTier + 1)}, seed);
            const Pack stored = unpackLevels(packLevels(*setup.pack));
            for (int i = 0; i < runPackSize; ++i) {
                Game made(setupFor(setup.pack->levels[i], 1));
                Game read(setupFor(stored.levels[i], 1));
                for (Game *game : {&made, &read})
                    runTicks(*game, 100, pressFire);
                QVERIFY2(made.world() == read.world(), qPrintable(stored.levels[i].name));
            }
        }
    }

    void theDateDecidesTheDaysRun()
    {
        const auto onlyStarters = [](const PerkKind &kind) { return kind.starter; };
        const Setup one = runSetup({.day = QDate(2030, 2, 28)}, 1);
        const Setup other = runSetup({.day = QDate(2030, 2, 28)}, 2, Difficulty::Normal, onlyStarters);
        QVERIFY(*one.pack == *other.pack && *one.rules == *other.rules && one.seed == other.seed);
        QCOMPARE(Game(one).build.held.size(), 1);
        QVERIFY(runSetup({.day = QDate(2030, 3, 1)}, 1).pack->levels != one.pack->levels);
        QCOMPARE(runSetup({}, 1, Difficulty::Normal, onlyStarters).rules->perks.size(), 24);
    }

    void skillDecidesRuns()
    {
        const auto won = [](Skill skill, int games) {
            return double(std::ranges::count(startRuns({.games = games, .skill = skill}).results(), true,
                                             &RunReport::won)) /
                   games;
        };
        QCOMPARE_LE(won(Skill::Novice, 20), 0.2);
        QCOMPARE_GE(won(Skill::Expert, 8), 0.75);
    }
};

QTEST_GUILESS_MAIN(TestPerks)
#include "tst_perks.moc"
