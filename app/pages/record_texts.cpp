#include "app/pages/record_texts.h"

#include "core/level/pack_file.h"
#include "core/play/game_names.h"
#include "core/text.h"

QString recordText(const Level &level, const LevelRecord &record)
{
    QStringList parts;
    for (int medal = 0; medal < medalCount; ++medal) {
        if (record.medals[medal])
            parts << medalKinds[medal].name();
    }
    if (record.ticks > 0)
        parts << Text::tr("best %L1").arg(record.score) << Text::tr("fastest %1").arg(clockText(record.ticks));
    if (record.cleared())
        parts << gemsText(level, record.gems);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString journeyText(const Journey &journey)
{
    int gems = 0;
    for (const Level &level : builtInPack("campaign").levels)
        gems += Journey::gemsIn(level);
    const Progress &progress = journey.progress();
    return QStringList{Text::tr("%1/%2 cleared").arg(progress.cleared()).arg(Journey::length),
                       Text::tr("%n medal(s)", nullptr, progress.medals()),
                       Text::tr("Gems: %1 of %2").arg(progress.gems()).arg(gems)}
        .join(" · ");
}
