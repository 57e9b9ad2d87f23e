#include "app/cli/verbs.h"

#include "app/cli/run_report.h"
#include "core/background_pool.h"
#include "core/bot/playtest.h"
#include "core/level/pack_file.h"
#include "core/record/recording_file.h"
#include "core/sim/perk_kinds.h"
#include "core/text.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QJsonArray>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

/// The levels of one file that are to be played.
struct Batch {
    QString path;
    QString error;
    Pack pack;
    int first = 0;
    int count = 0;
    QList<LevelReport> reports;
};

Batch readBatch(const QString &path, const Arguments &arguments)
{
    const Result<Pack> pack = loadPackAndWarn(path);
    if (!pack)
        return {path, pack.error()};
    const int size = int(pack->levels.size());
    return {path, {}, *pack, arguments.level(size), arguments.has("level") ? 1 : size};
}

template <typename Report>
QList<Report> awaitWithProgress(const QFuture<Report> &future)
{
    QEventLoop loop;
    QFutureWatcher<Report> watcher;
    if (isatty(fileno(stderr)) != 0) {
        QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, [&](int done) {
            std::fprintf(stderr, "\r%s",
                         qPrintable(Text::tr("%1 of %2 games").arg(done).arg(watcher.progressMaximum())));
        });
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
        watcher.setFuture(future);
        loop.exec();
        std::fputs("\r\033[K", stderr);
    }
    return future.results();
}

void recordFirstGame(const QString &path, const Level &level, const PlaytestOptions &options)
{
    const std::uint64_t seed = gameSeed(options, 0);
    Recording recording((Game(playtestSetup(level, seed, options.assists))));
    recording.label.ranked = false;
    playGame(level, seed, options, [&](const Game &game, const Input &input) { recording.record(game, input); });
    orExit(saveRecording(path, asReplay(recording.closedAt(recording.stateAt(recording.length())))));
}

double rounded(double value)
{
    return std::round(value * 100) / 100;
}

QJsonObject toJson(const Batch &batch)
{
    QJsonArray levels;
    for (int i = 0; i < batch.count; ++i) {
        const LevelReport &report = batch.reports[i];
        levels << QJsonObject{{"name", batch.pack.levels[batch.first + i].name},
                              {"level", batch.first + i + 1},
                              {"games", report.games.size()},
                              {"cleared", report.cleared()},
                              {"timeouts", report.timeouts()},
                              {"assists", report.assists()},
                              {"balls_lost", report.ballsLost()},
                              {"median_seconds", rounded(report.medianSeconds())},
                              {"median_score", report.medianScore()},
                              {"play_seconds", rounded(report.pace().play)},
                              {"tail_seconds", rounded(report.pace().tail)},
                              {"drought_seconds", rounded(report.pace().drought)},
                              {"difficulty", rounded(report.difficulty())}};
    }
    return {{"path", batch.path}, {"error", batch.error.isEmpty() ? QJsonValue() : batch.error}, {"levels", levels}};
}

/// East Asian characters take two columns.
qsizetype terminalWidth(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2e80; });
}

void printTable(const Batch &batch)
{
    const QStringList headings{Text::tr("Level"),      Text::tr("Cleared"), Text::tr("Timeouts"),
                               Text::tr("Balls lost"), Text::tr("Assists"), Text::tr("Median time"),
                               Text::tr("Difficulty")};
    const auto printRow = [&](const QStringList &cells, const QString &name) {
        QString line;
        for (int i = 0; i < cells.size(); ++i)
            line += QString(std::max<qsizetype>(1, terminalWidth(headings[i]) + 2 - terminalWidth(cells[i])), ' ') +
                    cells[i];
        printLine(line + "  " + name);
    };
    printLine(batch.path);
    printRow(headings, Text::tr("Name"));
    for (int i = 0; i < batch.count; ++i) {
        const LevelReport &report = batch.reports[i];
        printRow({QString::number(batch.first + i + 1), QString("%1/%2").arg(report.cleared()).arg(report.games.size()),
                  QString::number(report.timeouts()), QString::number(report.ballsLost()),
                  QString::number(report.assists()), clockText(ticksIn(report.medianSeconds())),
                  QString::number(report.difficulty(), 'f', 1)},
                 batch.pack.titleOf(batch.first + i));
    }
}

} // namespace

ExitStatus playtestVerb(const QStringList &words)
{
    Arguments arguments(Text::tr("Lets a bot play each level, and reports how it went."), "playtest FILE...",
                        Text::tr("A JSON pack, a brick map or an LBreakout set."),
                        {{"level", Text::tr("The level, counted from 1."), "N"},
                         {"mode", Text::tr("With run, and no file: play whole runs, picking perks at random."), "MODE"},
                         {"family", Text::tr("In runs, pick perks of this family whenever possible."), "FAMILY"},
                         {"games", Text::tr("Games for each level (20)."), "N"},
                         {"skill", Text::tr("The bot: idle, novice, average (the default) or expert."), "SKILL"},
                         {"seed", Text::tr("The same seed gives the same games."), "N"},
                         {"jobs", Text::tr("Threads to use (all cores)."), "N"},
                         {"no-assist", Text::tr("Give no help: no finale, sparks or assist capsules.")},
                         {"record", Text::tr("Write the first game as a replay."), "OUT"},
                         {"json", Text::tr("Print the report as JSON.")}});
    arguments.parse(words, 0, -1);
    PlaytestOptions options;
    options.games = arguments.number("games", options.games, 1, 100000);
    options.skill =
        Skill(arguments.choice("skill", {"novice", "average", "expert", "idle"}).value_or(int(options.skill)));
    options.seed = arguments.seed().value_or(options.seed);
    options.assists = !arguments.has("no-assist");
    backgroundPool()->setMaxThreadCount(arguments.number("jobs", QThread::idealThreadCount(), 1, 1024));

    const bool runs = arguments.choice("mode", {"run"}).has_value();
    if (runs != arguments.operands().isEmpty() ||
        (runs ? arguments.has("level") || arguments.has("record") : arguments.has("family")))
        Arguments::reject(Text::tr(
            "Give files, or else --mode run. --family is only for runs; --level and --record are only for files."));
    if (runs) {
        QStringList families;
        for (int i = 0; i < familyCount; ++i)
            families << kindOf(Family(i)).key;
        const std::optional<int> family = arguments.choice("family", families);
        printRuns(awaitWithProgress(startRuns(options, family ? std::optional(Family(*family)) : std::nullopt)),
                  arguments.has("json"));
        return Fine;
    }

    ExitStatus status = Fine;
    QList<Batch> batches;
    QList<Level> levels;
    for (const QString &path : arguments.operands()) {
        const Batch &batch = batches.emplace_back(readBatch(path, arguments));
        if (!batch.error.isEmpty())
            status = complain(batch.error);
        levels += batch.pack.levels.mid(batch.first, batch.count);
    }
    if (constexpr int mostGames = 2'000'000; levels.size() * options.games > mostGames)
        Arguments::reject(Text::tr("That is more than %L1 games; ask for fewer at a time.").arg(mostGames));
    if (arguments.has("record") && !levels.isEmpty())
        recordFirstGame(arguments.text("record"), levels[0], options);

    const QList<LevelReport> reports = reportsByLevel(awaitWithProgress(startPlaytest(levels, options)), options);
    QJsonArray files;
    qsizetype next = 0;
    for (Batch &batch : batches) {
        batch.reports = reports.mid(std::exchange(next, next + batch.count), batch.count);
        if (arguments.has("json"))
            files << toJson(batch);
        else if (batch.error.isEmpty())
            printTable(batch);
    }
    double seconds = 0;
    for (const LevelReport &report : reports)
        seconds += report.totalSeconds();
    if (arguments.has("json"))
        printJson({{"simulated_seconds", rounded(seconds)}, {"files", files}});
    return status;
}
