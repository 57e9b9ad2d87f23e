#include "app/cli/run_report.h"

#include "app/cli/console.h"
#include "core/record/recording.h"
#include "core/sim/perk_kinds.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonObject>

void printRuns(const QList<RunReport> &runs, bool asJson)
{
    QList<double> seconds;
    QList<std::pair<int, int>> pickedAndWon(perkKinds().size());
    for (const RunReport &run : runs) {
        seconds << run.seconds;
        for (const int perk : run.perks) {
            ++pickedAndWon[perk].first;
            pickedAndWon[perk].second += int(run.won);
        }
    }
    std::ranges::sort(seconds);
    const int median = qRound(seconds[seconds.size() / 2]);
    const auto won = std::ranges::count(runs, true, &RunReport::won);
    if (!asJson)
        printLine(
            Text::tr("Runs won: %1/%2. Median time: %3").arg(won).arg(runs.size()).arg(clockText(ticksIn(median))));
    QJsonArray perks;
    for (int i = 0; i < pickedAndWon.size(); ++i) {
        const auto [picked, wonWith] = pickedAndWon[i];
        const char *name = perkKinds()[i].sourceName;
        perks << QJsonObject{{"name", name}, {"picked", picked}, {"won", wonWith}};
        if (!asJson)
            printLine(QString("%1/%2").arg(wonWith).arg(picked).rightJustified(12) + "  " + Text::tr(name));
    }
    if (asJson)
        printJson({{"games", runs.size()}, {"won", qint64(won)}, {"median_seconds", median}, {"perks", perks}});
}
