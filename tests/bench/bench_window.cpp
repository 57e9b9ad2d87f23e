// Times the game's real window, from the start of a frame or an action to the end of its repaint.

#include "app/pages/level_browser.h"
#include "core/bot/run_maker.h"
#include "core/level/pack_file.h"
#include "core/sim/power_ups.h"
#include "core/sim/run_rules.h"
#include "tests/app/window_rig.h"
#include "tests/bench/stopwatch.h"

#include <QLineEdit>
#include <QListView>

namespace {

/// A hundred balls under a board that is nothing but explosives.
Session mayhem(Grid grid)
{
    Level level(grid);
    level.placesDrops = true;
    grid.forEachCell([&](Cell cell) { level.set(cell, {Brick::Explosive}); });
    Game game(setupFor(level, 1));
    game.advance({{PaddleInput::at(280, true)}});
    while (game.rally.balls.size() < 100)
        applyDrop(game, Drop::Ball);
    for (Ball &ball : game.rally.balls)
        ball.position.x = game.random.between(20, 540);
    applyDrop(game, Drop::Floor);
    return {Recording(game), Purpose::TestPlay};
}

/// Twenty groups of walls that fly and spin, among thirty enemies and twenty balls.
Session machinery()
{
    Level level;
    level.settings = {.goal = Goal::Survive, .seconds = 600, .assists = false};
    for (int i = 0; i < 20; ++i) {
        const int row = i / 5;
        Object group = Object::of(Part::Group, {60.0 + i % 5 * 105, 50.0 + row * 75});
        group.tiles = TileMap({3, 2});
        group.tiles.grid().forEachCell([&](Cell cell) { group.tiles.set(cell, {Brick::Wall}); });
        group.cell = {20, 12};
        group.path = {group.at + Vec{20, 15}};
        group.spin = i % 2 * (30 + i);
        level.objects << group;
    }
    for (int i = 0; i < 15; ++i) {
        Object spawner = Object::of(Part::Spawner, {30.0 + 35 * i, 15});
        spawner.enemy = Enemy(i % 3);
        spawner.every = 0.5;
        spawner.most = 3;
        level.objects << spawner;
    }
    Game game(setupFor(level, 1));
    game.advance({{PaddleInput::at(280, true)}});
    while (game.rally.foes.size() < 30)
        game.advance({.practice = true});
    while (game.rally.balls.size() < 20)
        applyDrop(game, Drop::Ball);
    applyDrop(game, Drop::Floor);
    return {Recording(game), Purpose::TestPlay};
}

/// The first level of a run, with every perk at its most stacks, or with a few dozen stacks drawn by lot.
Session built(int seed)
{
    Game game(runSetup({}, seed));
    for (int i = 0; i < (seed == 0 ? perkKinds().size() : 16); ++i)
        grantPerk(game, seed == 0 ? i : game.random.below(int(perkKinds().size())), seed == 0 ? 16 : 2);
    game.advance({.choice = 1});
    game.advance({{PaddleInput::at(280, true)}});
    applyDrop(game, Drop::Floor);
    return {Recording(game), Purpose::TestPlay};
}

void measurePlay(WindowRig &rig, QSize size)
{
    rig.window.resize(size);
    QTest::qWait(200);
    const auto title = [&](const char *what) {
        return QString("%1 x %2: %3").arg(size.width()).arg(size.height()).arg(what).toLatin1();
    };
    const auto frames = [&](const char *what, int count) {
        measure(title(what), count, [&](int) { rig.run(1.0 / 60); });
    };

    measure(title("start a level in a new world"), 8,
            [&](int world) { rig.host().play({.level = 10 * world, .purpose = Purpose::TestPlay}); });
    rig.host().play({.level = 29, .purpose = Purpose::Demo, .seed = 1});
    frames("frame of the campaign", 1800);
    rig.host().play({.mode = Mode::Duel, .purpose = Purpose::Demo, .seed = 1});
    frames("frame of a duel", 1200);
    rig.host().watch(mayhem({14, 18}));
    frames("frame of 100 balls, 14 x 18 explosives", 90);
    rig.host().watch(mayhem({maxGridSide, maxGridSide}));
    frames("frame of 100 balls, 64 x 64 explosives", 240);
    measure(
        title("frame of 20 runaway builds"), 20 * 150, [&](int) { rig.run(1.0 / 60); },
        [&](int frame) {
            if (frame % 150 == 0)
                rig.host().watch(built(frame / 150));
        });
    rig.host().watch(machinery());
    frames("frame of 20 groups, 30 enemies, 20 balls", 300);
    std::printf("  (at the end, %zu enemies and %zu balls)\n", rig.game().rally.foes.size(),
                rig.game().rally.balls.size());
    rig.host().play({.level = 29, .purpose = Purpose::TestPlay});
    measure(title("resize"), 30, [&](int step) { rig.window.resize(size - QSize(7, 5) * (step + 1)); });
}

void measureBrowser(WindowRig &rig)
{
    const auto browser = [&] { return qobject_cast<LevelBrowser *>(rig.page()); };
    const auto close = [&](int) { rig.tap(Qt::Key_Escape); };
    const auto open = [&] {
        rig.action("levels").trigger();
        return browser()->findChild<QListView *>()->model();
    };
    constexpr int page = 9;
    measure(
        "browser: first page", 10,
        [&](int) {
            const QAbstractItemModel *packs = open();
            spinUntil([&] { return packs->rowCount() >= page || !browser()->loading(); });
            browser()->repaint();
        },
        close);
    measure(
        "browser: every pack", 10,
        [&](int) {
            open();
            spinUntil([&] { return !browser()->loading(); });
        },
        close);
    std::printf("  (%d packs)\n", browser()->findChild<QListView *>()->model()->rowCount());
    measure("browser: a key of a search", 26,
            [&](int key) { browser()->findChild<QLineEdit *>()->setText(QString(QChar('a' + key))); });
    close(0);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    WindowRig rig;
    for (const QSize size : {QSize(640, 480), QSize(1920, 1080), QSize(3840, 2160)})
        measurePlay(rig, size);
    rig.window.resize(rig.window.sizeHint());
    measureBrowser(rig);
    for (const int levels : {50, 500, maxLevels}) {
        const Pack pack{.levels = QList<Level>(levels, builtInPack("gallery").levels.last())};
        measure(QString("start a pack of %1 levels").arg(levels).toLatin1(), 5,
                [&](int) { rig.host().play({.pack = pack}); });
    }
    measure("make a run", 10, [](int seed) { runSetup({}, seed); });
}
