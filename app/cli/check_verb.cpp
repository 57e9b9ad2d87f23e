#include "app/cli/verbs.h"

#include "core/level/pack_file.h"
#include "core/level/problems.h"
#include "core/text.h"

#include <QJsonArray>

namespace {

/// One file, read and examined.
struct Checked {
    QString path;
    Result<PackFile> file;
    QList<QStringList> levelWarnings;

    explicit Checked(const QString &filePath) : path(filePath), file(loadPack(filePath))
    {
        for (const Level &level : file ? file->pack.levels : QList<Level>()) {
            QStringList &warnings = levelWarnings.emplace_back();
            for (const Problem &problem : findProblems(level))
                warnings << problem.message;
        }
    }

    bool hasWarnings() const
    {
        return !file->warnings.isEmpty() || !std::ranges::all_of(levelWarnings, &QStringList::isEmpty);
    }
};

QJsonObject toJson(const Checked &checked)
{
    QJsonArray levels;
    for (int i = 0; i < checked.levelWarnings.size(); ++i) {
        const Pack &pack = checked.file->pack;
        const Level &level = pack.levels[i];
        const TileCounts counts = countAllTiles(level);
        levels << QJsonObject{{"name", level.name},
                              {"author", pack.authorOf(i)},
                              {"columns", level.grid().columns},
                              {"rows", level.grid().rows},
                              {"bricks", counts.bricks},
                              {"required", counts.required},
                              {"drops", counts.drops},
                              {"objects", level.objects.size()},
                              {"boss", level.has(Part::Core)},
                              {"warnings", QJsonArray::fromStringList(checked.levelWarnings[i])}};
    }
    return {{"path", checked.path},
            {"error", checked.file ? QJsonValue() : checked.file.error()},
            {"warnings", QJsonArray::fromStringList(checked.file ? checked.file->warnings : QStringList())},
            {"levels", levels}};
}

void printReport(const Checked &checked)
{
    if (!checked.file) {
        complain(checked.file.error());
        return;
    }
    const Pack &pack = checked.file->pack;
    int bricks = 0;
    for (const Level &level : pack.levels)
        bricks += countAllTiles(level).bricks;
    printLine(Text::tr("%1: %2, %3")
                  .arg(checked.path, Text::tr("%n level(s)", nullptr, int(pack.levels.size())),
                       Text::tr("%n brick(s)", nullptr, bricks)));
    for (const QString &warning : checked.file->warnings)
        printLine("  " + Text::tr("warning: %1").arg(warning));
    for (int i = 0; i < pack.levels.size(); ++i) {
        for (const QString &warning : checked.levelWarnings[i])
            printLine("  " +
                      Text::tr("warning: level %1 (%2): %3").arg(QString::number(i + 1), pack.titleOf(i), warning));
    }
}

} // namespace

ExitStatus checkVerb(const QStringList &words)
{
    Arguments arguments(
        Text::tr("Reads level files, and reports mistakes and bricks that no ball can reach."), "check FILE...",
        Text::tr("A JSON pack, a brick map or an LBreakout set."),
        {{"json", Text::tr("Print the report as JSON.")}, {"strict", Text::tr("Fail on warnings too.")}});
    arguments.parse(words, 1, -1);

    ExitStatus status = Fine;
    QJsonArray files;
    for (const QString &path : arguments.operands()) {
        const Checked checked(path);
        if (!checked.file || (arguments.has("strict") && checked.hasWarnings()))
            status = Refused;
        if (arguments.has("json"))
            files << toJson(checked);
        else
            printReport(checked);
    }
    if (arguments.has("json"))
        printJson({{"files", files}});
    return status;
}
