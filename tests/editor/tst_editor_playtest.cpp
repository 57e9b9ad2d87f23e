#include "core/level/problems.h"
#include "editor/playtest/bar_plot.h"
#include "editor/playtest/playtest_panel.h"
#include "tests/editor/designer.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

using namespace editor;

class EditorPlaytest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePanelPlaysAgainAfterEachEditAndAgreesWithPlaytest()
    {
        const Sandbox sandbox;
        Designer designer("RRRR|....");
        const auto *histogram = designer.control<BarPlot>("Histogram of times");
        const auto *panel = designer.window.findChild<PlaytestPanel *>();
        QTRY_VERIFY(panel->report());
        QVERIFY(!histogram->bars().isEmpty());

        designer.click({0, 1});
        designer.click({1, 1});
        QVERIFY(!panel->report());
        QTRY_VERIFY(panel->report());
        const LevelReport expected = playtestLevel(designer.level(), {.games = 100});
        QCOMPARE(panel->report()->games.size(), 100);
        QCOMPARE(panel->report()->totalSeconds(), expected.totalSeconds());

        const QSignalSpy watched(&designer.window, &EditorDialog::watchRequested);
        QTest::mouseClick(designer.control<QPushButton>("Watch the worst game"), Qt::LeftButton);
        QCOMPARE(watched.value(0).value(1).toULongLong(), expected.worst().seed);
    }

    void theHeatMapShowsWhichBricksGoLastOrNever()
    {
        const Level level = levelOf("R=R|==G|..B");
        const LevelReport report{
            startPlaytest({level}, {.games = 5, .skill = Skill::Expert, .assists = false, .heatMap = true}).results()};
        const HeatMap heat = heatOf(level, report);
        QCOMPARE(heat[0], Heat::Never);
        QCOMPARE(heat[1], Heat::None);
        QVERIFY(heat[8] < heat[5] && heat[5] <= heat[2] && heat[2] == Heat::Last);

        const Sandbox sandbox;
        Designer designer("RRRR|BBBB");
        designer.control<BarPlot>("Histogram of times");
        const QImage plain = designer.canvas()->grab().toImage();
        designer.window.findChild<PlaytestPanel *>()->findChild<QCheckBox *>()->click();
        QTRY_VERIFY(designer.canvas()->grab().toImage() != plain);
    }

    void theCurveRatesEveryLevelAndFollowsTheirOrder()
    {
        const Sandbox sandbox;
        Designer designer;
        designer.window.openPack({.levels = {levelOf("33333333|33333333|33333333"), levelOf("R")}});
        auto *curve = designer.control<BarPlot>("Difficulty curve");
        const auto heights = [&] { return std::pair(curve->bars().value(0).height, curve->bars().value(1).height); };
        QTRY_VERIFY(heights().second > 0 && heights().first > heights().second);
        QTRY_VERIFY(!designer.window.findChild<QProgressBar *>()->isVisible());

        QTest::mouseClick(curve, Qt::LeftButton, {}, {curve->width() - 5, 5});
        QCOMPARE(designer.window.shownLevel(), 1);
        designer.press("Ctrl+PgUp");
        QTRY_VERIFY(heights().first < heights().second);
    }

    void generateAddsALevelThatCanBeUndone()
    {
        const Sandbox sandbox;
        Designer designer("R");
        designer.expect([](QDialog *dialog) {
            QPushButton *ok = dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
            QTRY_VERIFY_WITH_TIMEOUT(ok->isEnabled(), 60000);
            QTest::keyClick(dialog->findChild<QDoubleSpinBox *>(), Qt::Key_Return);
        });
        designer.press("Ctrl+G");
        QCOMPARE(designer.window.pack().levels.size(), 2);
        QVERIFY(countAllTiles(designer.level()).required > 10);
        QVERIFY(findProblems(designer.level()).isEmpty());
        designer.press("Ctrl+Z");
        QCOMPARE(designer.window.pack().levels.size(), 1);
    }
};

QTEST_MAIN(EditorPlaytest)
#include "tst_editor_playtest.moc"
