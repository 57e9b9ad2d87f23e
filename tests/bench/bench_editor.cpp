// Times the editor through its real window, from the event to the end of the repaint.

#include "core/level/pack_file.h"
#include "tests/editor/designer.h"

#include <QElapsedTimer>
#include <QListView>
#include <QRandomGenerator>
#include <QScrollBar>

#include <cstdio>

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

void measure(const char *what, int times, const std::function<void(int)> &act,
             const std::function<void(int)> &prepare = {})
{
    QList<double> milliseconds;
    for (int i = 0; i < times; ++i) {
        if (prepare)
            prepare(i);
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        act(i);
        QCoreApplication::processEvents();
        milliseconds << double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(milliseconds);
    std::printf("%-48s median %7.2f ms   95%% %7.2f ms\n", what, milliseconds[times / 2],
                milliseconds[times * 95 / 100]);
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
    measurePack(designer, sandbox.path("usual.json"), Level().grid(), random);
    measurePack(designer, sandbox.path("largest.json"), {maxGridSide, maxGridSide}, random);
}
