#include "core/file/folders.h"
#include "core/level/pack_file.h"
#include "editor/files/draft.h"
#include "tests/editor/designer.h"
#include "tests/support/sample_games.h"

#include <QProcess>

class EditorDraftsTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    static QFileInfoList drafts() { return QDir(userDataPath("drafts")).entryInfoList({"*.draft"}); }
    static bool aDraftHolds(const QString &map)
    {
        return std::ranges::any_of(drafts(), [&](const QFileInfo &file) {
            return contentsOf(file.filePath()).contains('"' + map.toLatin1() + '"');
        });
    }
    static void answerOffer(Designer &designer, QMessageBox::StandardButton answer)
    {
        designer.expectBox(answer);
        designer.activate();
        QTRY_VERIFY(designer.wasAskedAll());
    }
    void leaveDraft(const QByteArray &bytes) { m_sandbox->write("home/drafts/left.draft", bytes); }

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void workSurvivesAKill()
    {
        const QString path = m_sandbox->write("pack.json", R"({"levels": [{"bricks": "B"}, {"bricks": "G.."}]})");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--edit-until-killed", path});
        QTRY_VERIFY_WITH_TIMEOUT(aDraftHolds("GR."), 30000);
        QVERIFY(!EditorDialog::hasCrashDraft());
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QVERIFY(EditorDialog::hasCrashDraft());

        Designer designer;
        answerOffer(designer, QMessageBox::Yes);
        QCOMPARE(designer.map(), "GR.");
        QVERIFY(designer.window.isWindowModified());
        QVERIFY(!EditorDialog::hasCrashDraft());
        designer.press("Ctrl+S");
        QCOMPARE(brickMap(loadPack(path)->pack.levels[1]), "GR.");
        QVERIFY(drafts().isEmpty());
    }

    void twoEditorsKeepToTheirOwnDrafts()
    {
        Designer first("G.");
        first.click({1, 0});
        QTRY_VERIFY(aDraftHolds("GR"));
        {
            Designer second("B.");
            second.click({1, 0});
            QTRY_VERIFY(aDraftHolds("BR"));
            second.press("Ctrl+Z");
        }
        QCOMPARE(drafts().size(), 1);
        QVERIFY(aDraftHolds("GR"));
        first.expectBox(QMessageBox::Discard);
        QVERIFY(first.window.close());
        QVERIFY(drafts().isEmpty());
    }

    void theFirstFormatIsStillRead()
    {
        const Result<editor::Draft> draft =
            editor::DraftFile(m_sandbox->write("copy", contentsOf(fixture("draft_1.json")))).read();
        QVERIFY(draft);
        QCOMPARE(draft->pack.name, "Unfinished");
        QVERIFY(draft->pack.unknownKeys.isEmpty());
        QCOMPARE(draft->pack.levels[draft->shownLevel], levelOf("GG|BB", "W"));
    }

    void theSecondFormatIsReadAndWritten()
    {
        const Result<editor::Draft> draft =
            editor::DraftFile(m_sandbox->write("copy", contentsOf(fixture("draft_2.json")))).read();
        QCOMPARE(draft.error(), "");
        QVERIFY(draft->waitingText == QList<editor::WaitingText>({{1, editor::Layer::Drops, "W|x"}}));
        QVERIFY(editor::DraftFile(m_sandbox->path("again")).write(*draft));
        QCOMPARE(contentsOf(m_sandbox->path("again")), contentsOf(fixture("draft_2.json")));
    }

    void textWithAMistakeIsInTheDraft()
    {
        {
            Designer designer("RR");
            designer.typeOver(designer.mapField(), "?GG|BB");
        }
        Designer designer;
        answerOffer(designer, QMessageBox::Yes);
        QCOMPARE(designer.mapField()->toPlainText(), "?GG|BB");
        QCOMPARE(designer.map(), "RR");
    }

    void aLockThatNoLivingEditorHoldsIsNoObstacle()
    {
        leaveDraft(contentsOf(fixture("draft_1.json")));
        for (const char *lock : {"", "junk", "1\nbrickbat\nelsewhere\n0123456789abcdef0123456789abcdef\n\n"}) {
            m_sandbox->write("home/drafts/left.draft.lock", lock);
            QVERIFY2(EditorDialog::hasCrashDraft(), lock);
        }
    }

    void aLargeDraftGrowsByWhatChangedAndSurvivesATornEnd()
    {
        Random random{1};
        editor::Draft draft;
        while (draft.pack.levels.size() < 200)
            draft.pack.levels << scrambledLevel(random);
        editor::DraftFile file(m_sandbox->path("large"));
        QVERIFY(file.write(draft));
        const QByteArray whole = contentsOf(file.path());
        for (int edit = 0; edit < 40; ++edit) {
            const int at = random.below(int(draft.pack.levels.size()));
            if (edit % 4 == 0)
                draft.pack.levels.removeAt(at);
            else if (edit % 4 == 1)
                draft.pack.levels.insert(at, Level(draft.pack.levels[at]));
            else
                (edit % 4 == 2 ? draft.pack.levels[at].name : draft.pack.author) += 'x';
            draft.shownLevel = at;
            QVERIFY(file.write(draft));
            QVERIFY(file.read()->pack == draft.pack && file.read()->shownLevel == at);
        }
        QVERIFY(contentsOf(file.path()) == whole);
        const QString changes = file.path() + ".changes";
        QVERIFY(QFileInfo(changes).size() < whole.size() / 4);
        QVERIFY(QFile::resize(changes, QFileInfo(changes).size() - 10));
        draft.pack.author.chop(1);
        QVERIFY(file.read()->pack == draft.pack);
    }

    void aPacksOwnDraftKeySurvives()
    {
        const Pack pack{.levels = {Level()}, .unknownKeys = {{"draft", true}}};
        QVERIFY(editor::DraftFile(m_sandbox->path("draft")).write({pack}));
        QCOMPARE(editor::DraftFile(m_sandbox->path("draft")).read()->pack, pack);
    }

    void anOfferCanBePutOffOrTurnedDown()
    {
        leaveDraft(contentsOf(fixture("draft_1.json")));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            Designer designer;
            answerOffer(designer, answer);
            QCOMPARE(designer.level(), Level());
            QCOMPARE(EditorDialog::hasCrashDraft(), answer == QMessageBox::Cancel);
        }
    }

    void aDraftOfANewerReleaseIsLeftAlone()
    {
        const QByteArray newer = contentsOf(fixture("draft_1.json")).replace("\"version\": 1", "\"version\": 3");
        leaveDraft(newer);
        QVERIFY(!EditorDialog::hasCrashDraft());
        QCOMPARE(contentsOf(userDataPath("drafts/left.draft")), newer);
    }

    void aDamagedDraftIsSetAside()
    {
        const QByteArray damaged = contentsOf(fixture("draft_1.json")).first(40);
        leaveDraft(damaged);
        Designer designer;
        answerOffer(designer, QMessageBox::Ok);
        QVERIFY(!EditorDialog::hasCrashDraft());
        QCOMPARE(contentsOf(userDataPath("drafts/left.draft.json")), damaged);
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--edit-until-killed") {
        Designer designer;
        designer.window.openFile(arguments.value(2));
        designer.press("PgDown");
        designer.click({1, 0});
        designer.hold({2, 0});
        return QApplication::exec();
    }
    EditorDraftsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_editor_drafts.moc"
