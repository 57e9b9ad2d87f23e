#include "core/file/folders.h"
#include "core/level/brick_map.h"
#include "core/level/level_ids.h"
#include "core/level/pack_file.h"
#include "editor/editor_dialog.h"
#include "tests/app/window_rig.h"

#include <QDirIterator>
#include <QTableWidget>

/// The whole data folder of release 1.0.0, in the real window.
class FirstRelease : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everythingInItIsThereAndGoesOn()
    {
        const Sandbox sandbox;
        const QDir home(fixture("corpus-1.0.0/home"));
        for (QDirIterator files(home.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            sandbox.write("home/" + home.relativeFilePath(path), contentsOf(path));
        }
        WindowRig rig;
        QVERIFY(rig.host().settings->muted);
        const Records &records = rig.host().scores.records();
        QCOMPARE(records.tables.size(), 4);
        QCOMPARE(records.progress("campaign", levelIds(builtInPack("gallery"))).reached(), 5);

        rig.choose("Scores");
        const QList<QTableWidget *> tables = rig.window.findChildren<QTableWidget *>();
        const auto rowsOf = [&](const char *name) {
            return (*std::ranges::find(tables, name, &QWidget::accessibleName))->rowCount();
        };
        QTRY_VERIFY(rowsOf("Replays") == 4 && rowsOf("Saved games") == 2);
        rig.choose("Back");
        WindowRig::activate(rig.window);

        const QString save = savePath(0xcccc6124f11c0c82);
        QVERIFY(rig.host().continueSaved(save));
        QCOMPARE(rig.game().player().score, 800);
        rig.host().resume();
        QTRY_COMPARE(rig.host().loop.state(), GameLoop::State::Running);
        rig.playByMouse(8);
        QVERIFY(rig.host().saveForQuitting());
        QVERIFY(loadRecording(save)->verify()->world() == rig.game().world());
        const Pack mine = loadPack(userDataPath("packs/three-walls.json"))->pack;
        QVERIFY(Records(ScoreKeeper(rig.host().writer).records())
                    .progress("another key", levelIds(mine))
                    .levels[0]
                    .cleared());

        answerMessage(QMessageBox::Yes, [&] { rig.action("editor").trigger(); });
        QTRY_COMPARE(brickMap(rig.window.editor().open().pack().levels[0]), "RRGG|B..B");
        QCOMPARE(rig.label("notice"), "");
    }
};

QTEST_MAIN(FirstRelease)
#include "tst_first_release.moc"
