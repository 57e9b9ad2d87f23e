#include "core/level/pack_file.h"
#include "tests/support/sandbox.h"

#include <QTest>

namespace {

QString manual()
{
    return QString::fromUtf8(contentsOf(BRICKBAT_SOURCE_DIR "/docs/file-formats.md"));
}

QString numberOrBlank(int number)
{
    return number == 0 ? QString() : QString::number(number);
}

template <typename Kinds, typename Figures>
void compareTable(const QString &heading, Kinds kinds, Figures figuresOf)
{
    QStringList expected;
    for (const auto &kind : kinds)
        expected << QString("| `%1` | %2 | %3 | %4 |")
                        .arg(QString(kind.symbol), kind.name(), figuresOf(kind).join(" | "), kind.description());
    const QString section = manual().section("\n## " + heading + '\n', 1).section("\n## ", 0, 0);
    const QStringList rows = section.split('\n').filter(QRegularExpression("^\\| `"));
    QVERIFY2(rows == expected, qPrintable("The rows should be:\n" + expected.join('\n')));
}

} // namespace

class TestSymbolDocs : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bricks()
    {
        compareTable("Bricks", brickKinds(), [](const BrickKind &kind) {
            return QStringList{numberOrBlank(kind.hits), numberOrBlank(kind.points)};
        });
    }

    void drops()
    {
        compareTable("Drops", dropKinds(), [](const DropKind &kind) {
            return QStringList{QStringList{"good", "bad", "either"}[int(kind.worth)], numberOrBlank(kind.seconds)};
        });
    }

    void exampleOpens()
    {
        const Result<PackFile> file = readPack(manual().section("```json", 1).section("```", 0, 0).toUtf8());
        QCOMPARE(file.error(), "");
        QCOMPARE(file->pack.levels.size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestSymbolDocs)
#include "tst_symbol_docs.moc"
