#include "core/level/problems.h"

#include "core/level/object_problems.h"
#include "core/level/properties.h"
#include "core/level/reach.h"
#include "core/text.h"

QList<Problem> findProblems(const Level &level)
{
    const std::vector<Reach> reach = findReach(level);
    QList<Cell> behindSteel;
    QList<Cell> walledIn;
    level.grid().forEachCell([&](Cell cell) {
        const Reach grade = reach[level.grid().index(cell)];
        if (grade != Reach::Open && mustGo(level.goal(), level.at(cell)))
            (grade == Reach::BehindSteel ? behindSteel : walledIn) << cell;
    });

    QList<Problem> problems;
    const auto report = [&](Problem::Kind kind, const QList<Cell> &cells, const QString &message) {
        if (!cells.isEmpty())
            problems << Problem{kind, message.arg(cells[0].row + 1).arg(cells[0].column + 1), cells};
    };
    if (level.goal() == Goal::Clear && countAllTiles(level).required == 0)
        problems << Problem{Problem::Kind::NothingToBreak,
                            Text::tr("There is nothing to break, so the level is won at once")};
    report(Problem::Kind::BehindSteel, behindSteel,
           Text::tr("%n brick(s) behind steel, starting at row %1, column %2", nullptr, int(behindSteel.size())));
    report(Problem::Kind::WalledIn, walledIn,
           Text::tr("%n brick(s) walled in, starting at row %1, column %2", nullptr, int(walledIn.size())));
    for (const QString &warning : unknownKeyWarnings(level.unknownKeys))
        problems << Problem{Problem::Kind::UnknownKey, warning};
    return problems + findObjectProblems(level, reach);
}

bool isKeyOfFormat2(const QString &key)
{
    return QStringList{"objects", "marks", "description", "ending"}.contains(key) ||
           std::ranges::any_of(levelProperties(),
                               [&](const auto &property) { return key == QLatin1String(property.key); });
}

QStringList unknownKeyWarnings(const QVariantMap &unknownKeys)
{
    constexpr int mostNamed = 10;
    QStringList keys = unknownKeys.keys();
    keys.removeOne("$schema"); // It points a text editor to the JSON Schema.
    QStringList warnings;
    for (const QString &key : keys.mid(0, mostNamed))
        warnings << (isKeyOfFormat2(key)
                         ? Text::tr(
                               "The key \"%1\" has no effect here; if it is Brickbat's, the file needs \"format\": 2")
                         : Text::tr("The key \"%1\" is unknown; it is kept but has no effect"))
                        .arg(key);
    if (keys.size() > mostNamed)
        warnings << Text::tr("Further unknown keys: %L1").arg(keys.size() - mostNamed);
    return warnings;
}
