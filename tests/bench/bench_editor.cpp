// Times the editor through its real window, from the event to the end of the repaint.

#include "core/level/pack_file.h"
#include "editor/playtest/bar_plot.h"
#include "editor/playtest/playtest_panel.h"
#include "tests/bench/stopwatch.h"
#include "tests/editor/designer.h"

#include <QListView>
#include <QRandomGenerator>
#include <QScrollBar>

namespace {

/// A wall across the bottom, so that every brick is a problem to mark.
Level crowdedLevel(Grid grid, QRandomGenerator &random)
{
    Level level(grid);
    grid.forEachCell([&](Cell cell) {
        const Brick any = brickKinds()[random.bounded(int(brickKinds().size()))].id;
        level.set(cell, {cell.row == grid.rows - 1 ? Brick::Wall : any});
    });
    return level;
}

void measureStrokes(Designer &designer, QRandomGenerator &random)
{
    designer.window.openPack(Pack::of(crowdedLevel({maxGridSide, maxGridSide}, random)));
    const auto wander = [](int i) { return Cell{i % 60, i / 60 * 7 + i % 5}; };
    designer.hold({0, 0});
    measure("64 x 64: brush, each move", 400, [&](int i) { designer.hover(wander(i + 1)); });
    designer.letGo({0, 0});
    measure(
        "64 x 64: release, with every panel", 100, [&](int i) { designer.letGo({i % 60, 50 + i / 60}); },
        [&](int i) { designer.hold({i % 60, 50 + i / 60}); });
    designer.hold({5, 63}, Qt::RightButton);
    designer.press("Esc, P");
    designer.letGo({5, 63}, Qt::RightButton);
    designer.hold({0, 0});
    measure("64 x 64: rectangle that clears all marks", 100, [&](int i) { designer.hover({60, 63 - i % 2}); });
    designer.letGo({0, 0});
    designer.expectBox(QMessageBox::Discard);
    designer.window.mayClose();
}

void measurePack(Designer &designer, const QString &path, Grid grid, QRandomGenerator &random)
{
    Pack pack;
    for (int i = 0; i < 1000; ++i)
        pack.levels << crowdedLevel(grid, random);
    if (const Status saved = savePack(path, pack); !saved)
        qFatal("%s", qPrintable(saved.error()));
    const QByteArray title = QString("1,000 levels of %1 x %2: ").arg(grid.columns).arg(grid.rows).toLatin1();
    measure(
        title + "open", 10, [&](int) { designer.window.openFile(path); }, [&](int) { designer.window.openPack({}); });
    QScrollBar *bar = designer.control<QListView>("Levels")->verticalScrollBar();
    measure(title + "scroll a page", 100, [&](int) { bar->triggerAction(QScrollBar::SliderPageStepAdd); });
    if (bar->value() == 0 || bar->value() != 100 * bar->pageStep())
        qFatal("The list scrolled to %d of %d, by pages of %d", bar->value(), bar->maximum(), bar->pageStep());
}

void measureCommands(Designer &designer, Grid grid, QRandomGenerator &random)
{
    designer.window.openPack(Pack::of(crowdedLevel(grid, random)));
    designer.press("F6");
    for (const char *keys : {"X", "Ctrl+Right", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+D", "PgUp"})
        measure(QString("%1 x %2: %3").arg(grid.columns).arg(grid.rows).arg(keys).toLatin1(), 20,
                [&](int) { designer.press(keys); });
    designer.expectBox(QMessageBox::Discard);
    designer.window.mayClose();
}

void measurePlaytests(Designer &designer)
{
    designer.window.openPack(builtInPack("campaign"));
    designer.control<editor::BarPlot>("Histogram of times");
    const auto *panel = designer.window.findChild<editor::PlaytestPanel *>();
    measure("playtest panel: 100 games of each campaign level", 47, [&](int level) {
        designer.window.showLevel(level + 1);
        spinUntil([&] { return panel->report().has_value(); });
    });
    designer.press("B");
    measure("a click of the brush while the bots play", 100, [&](int i) { designer.click({i % 20, i / 20}); });
    designer.expectBox(QMessageBox::Discard);
    designer.window.mayClose();
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    QRandomGenerator random(1);
    Designer designer;
    designer.window.resize(1200, 760);
    designer.activate();
    measureStrokes(designer, random);
    measureCommands(designer, Level().grid(), random);
    measureCommands(designer, {maxGridSide, maxGridSide}, random);
    measurePlaytests(designer);
    measurePack(designer, sandbox.path("usual.json"), Level().grid(), random);
    measurePack(designer, sandbox.path("largest.json"), {maxGridSide, maxGridSide}, random);
}
