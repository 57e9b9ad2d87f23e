#include "core/level/pack_file.h"
#include "tests/editor/designer.h"

#include <QPushButton>
#include <QSpinBox>

/// The map field.
class EditorTypingTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    static QString textOf(const Designer &designer) { return designer.mapField()->toPlainText(); }
    static void push(Designer &designer, const QString &text)
    {
        const QList<QPushButton *> buttons = designer.mapField()->parentWidget()->findChildren<QPushButton *>();
        QPushButton *button = *std::ranges::find(buttons, text, &QPushButton::text);
        QVERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
    }

private Q_SLOTS:
    void init() { m_sandbox.emplace(); }

    void theMapFieldAndTheCanvasStayInStep()
    {
        Designer designer("..|..");
        designer.click({1, 1});
        QCOMPARE(textOf(designer), "..|.R");
        designer.typeOver(designer.mapField(), "gg | b");
        QCOMPARE(designer.map(), "GG|B.");
        QCOMPARE(textOf(designer), "gg | b");
        designer.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(designer.map(), "..|.R");
        QCOMPARE(textOf(designer), "..|.R");
        designer.press("Ctrl+Y, Ctrl+Y");
        designer.click({1, 1});
        QCOMPARE(textOf(designer), "GG|BR");
    }

    void aMistakeIsMarkedAndTheLastGoodPictureStays()
    {
        Designer designer;
        designer.typeOver(designer.mapField(), "RR|B?B");
        QCOMPARE(designer.map(), "RR|B.");
        const QTextCursor mark = designer.mapField()->extraSelections().value(0).cursor;
        QCOMPARE(mark.selectionStart(), 4);
        QCOMPARE(mark.selectedText(), "?");
        QVERIFY(designer.mapField()->accessibleDescription().contains("row 2, column 2"));
        designer.press("Left, Backspace");
        QCOMPARE(designer.map(), "RR|BB");
        QVERIFY(designer.mapField()->extraSelections().isEmpty());
    }

    void anAmbiguousMapIsWarnedOf()
    {
        Designer designer;
        designer.typeOver(designer.mapField(), "GG| BB");
        QVERIFY(designer.mapField()->accessibleDescription().contains("beside the bars"));
    }

    void textWithAMistakeStaysWithItsLevel_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char *keys : {"PgDown, PgUp", "F6, D, D", "F2, A", "F6, X, Ctrl+Z", "Ctrl+PgDown, PgUp, PgDown",
                                 "Ctrl+D, PgUp", "Ctrl+Shift+N, Ctrl+Z"})
            QTest::newRow(keys) << keys;
    }
    void textWithAMistakeStaysWithItsLevel()
    {
        QFETCH(QString, keys);
        Designer designer;
        designer.window.openPack({.levels = {levelOf("Y"), levelOf("C")}});
        designer.typeOver(designer.mapField(), "GG|BxB|RRR");
        designer.press(keys);
        QCOMPARE(textOf(designer), "GG|BxB|RRR");
        QCOMPARE(designer.mapField()->extraSelections().value(0).cursor.selectedText(), "x");
        designer.mapField()->setFocus();
        designer.press("End, Left, Left, Left, Left, Left, Backspace");
        QCOMPARE(designer.map(), "GG.|BB.|RRR");
    }

    void mendingKeepsWhatWasPaintedMeanwhile()
    {
        Designer designer("RRRR|GGGG");
        designer.mapField()->setFocus();
        designer.press("End");
        designer.type("|xYY");
        designer.press("F6, Home");
        designer.type("WW");
        QCOMPARE(textOf(designer), "RRRR|GGGG|xYY");
        designer.mapField()->setFocus();
        designer.press("End, Left, Left, Backspace");
        QCOMPARE(designer.map(), "WWRR|GGGG|YY..");
        QCOMPARE(textOf(designer), designer.map());
    }

    void undoTakesBackOnlyTheLastTyping()
    {
        Designer designer;
        designer.typeOver(designer.mapField(), "rrrr|bbbb|ggx");
        designer.press("Ctrl+Z");
        QCOMPARE(textOf(designer), "rrrr|bbbb|gg");
        designer.type("gg|yy");
        designer.press("Ctrl+Z");
        QCOMPARE(designer.map(), "RRRR|BBBB|GGGG");
        designer.press("Home");
        designer.type("o");
        designer.press("Ctrl+Z");
        QCOMPARE(textOf(designer), "rrrr|bbbb|gggg");
    }

    void undoInMidStrokeTakesBackOnlyThatStroke()
    {
        Designer designer("...|...");
        for (const char *before : {"...|...", "R..|..."}) {
            designer.hold({0, 1});
            designer.hover({1, 1});
            designer.press("Ctrl+Z");
            designer.letGo({2, 1});
            QCOMPARE(designer.map(), before);
            designer.click({0, 0});
        }
    }

    void textIsDiscardedOnlyByChoiceAndEvenThatIsUndone()
    {
        Designer designer("RR");
        designer.typeOver(designer.mapField(), "?GG|BB");
        push(designer, "Discard");
        QCOMPARE(textOf(designer), "RR");
        designer.press("Ctrl+Z");
        QCOMPARE(textOf(designer), "?GG|BB");
    }

    void closingAsksAboutTextThatHoldsAMistake()
    {
        Designer designer;
        designer.window.openPack({.levels = {levelOf("Y"), levelOf("C")}});
        designer.typeOver(designer.mapField(), "?GG|BB");
        designer.press("PgDown");
        designer.expectBox(QMessageBox::Cancel);
        QVERIFY(!designer.window.mayClose());
        QVERIFY(designer.lastMessage.contains("Level 1, brick map"));
        QCOMPARE(textOf(designer), "?GG|BB");
        designer.expectBox(QMessageBox::Discard);
        QVERIFY(designer.window.mayClose());
    }

    void theRestCanBeSavedWhileTheTextWaits()
    {
        const QString path = m_sandbox->write("pack.json", R"({"bricks": "G."})");
        Designer designer;
        designer.window.openFile(path);
        designer.click({1, 0});
        designer.typeOver(designer.mapField(), "?");
        designer.expectBox(QMessageBox::Save);
        designer.press("Ctrl+S");
        QCOMPARE(brickMap(loadPack(path)->pack.levels[0]), "GR");
        QCOMPARE(textOf(designer), "?");
        QVERIFY(designer.window.isWindowModified());
    }

    void textThatComesToFitCanBeApplied()
    {
        Designer designer("RR");
        designer.press("D");
        designer.typeOver(designer.mapField(), "..W");
        designer.typeOver(designer.control<QSpinBox>("Columns"), "3");
        push(designer, "Apply");
        QCOMPARE(dropMap(designer.level()), "..W");
    }

    void retypingTheMapKeepsTheDropsWhichHaveAMapOfTheirOwn()
    {
        Designer designer;
        designer.window.openPack(Pack::of(levelOf("RR|RR", "..|.W")));
        designer.typeOver(designer.mapField(), "GG|GG");
        designer.press("F6, D");
        QCOMPARE(textOf(designer), "..|.W");
        designer.typeOver(designer.mapField(), "L");
        QCOMPARE(designer.level(), levelOf("GG|GG", "L"));
    }
};

QTEST_MAIN(EditorTypingTest)
#include "tst_editor_typing.moc"
