#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

const QDir root(BRICKBAT_SOURCE_DIR);

QStringList sourcesIn(const QString &folder)
{
    QStringList sources;
    for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        sources << root.relativeFilePath(files.next());
    return sources;
}

QStringList matchesIn(const QString &source, const char *pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern).globalMatch(contentsOf(root.filePath(source))))
        found << match.captured(1);
    return found;
}

QStringList includesOf(const QString &source)
{
    return matchesIn(source, R"(#include [<"](.*)[>"])");
}

} // namespace

/// What docs/architecture.md promises.
class Layers : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void foldersDependOneWay()
    {
        const QStringList order{"core/file/",      "core/level/",  "core/sim/",  "core/art/",
                                "core/bot/",       "core/record/", "core/play/", "core/store/",
                                "editor/widgets/", "editor/",      "app/"};
        const auto rankOf = [&](const QString &path) {
            const auto folder =
                std::ranges::find_if(order, [&](const QString &start) { return path.startsWith(start); });
            return folder == order.end() ? -1 : folder - order.begin();
        };
        for (const QString &source : sourcesIn("core") + sourcesIn("editor")) {
            for (const QString &included : includesOf(source))
                QVERIFY2(rankOf(included) <= rankOf(source), qPrintable(source + " includes " + included));
        }
    }

    void theAppTakesOnlyTheDialogAndTheWidgetsFromTheEditor()
    {
        for (const QString &source : sourcesIn("app")) {
            for (const QString &included : includesOf(source).filter("editor/"))
                QVERIFY2(included.startsWith("editor/widgets/") || included == "editor/editor_dialog.h",
                         qPrintable(source));
        }
    }

    void theSimulationNeedsNoWidgetsAndNoJson()
    {
        QStringList reached = sourcesIn("core/sim");
        for (qsizetype i = 0; i < reached.size(); ++i) {
            QVERIFY2(!reached[i].contains(QRegularExpression("^Qt?(Json|Cbor|Widget|Application|Painter)")),
                     qPrintable(reached[i]));
            reached += includesOf(reached[i]);
            reached.removeDuplicates();
        }
    }

    void nothingAsksWhichModeIsOn()
    {
        for (const QString &source : sourcesIn("core") + sourcesIn("editor") + sourcesIn("app"))
            QVERIFY2(matchesIn(source, R"(([=!]= *Mode::|case Mode::))").isEmpty(), qPrintable(source));
    }
};

QTEST_GUILESS_MAIN(Layers)
#include "tst_layers.moc"
