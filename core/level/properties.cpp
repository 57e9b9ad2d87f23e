#include "core/level/properties.h"

#include "core/level/enemies.h"

namespace {

using enum Part;

constexpr double farthest = 2000;

constexpr unsigned only(std::initializer_list<Part> parts)
{
    unsigned bits = 0;
    for (const Part part : parts)
        bits |= 1U << int(part);
    return bits;
}

// clang-format off
constexpr Property<Object> ofObjects[] = {
    {.key = "name", .member = &Object::name,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Name"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Switches and riders refer to it. Several objects may share one.")},
    {.key = "at", .member = &Object::at, .low = -farthest, .high = farthest, .required = true,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Position"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Of its middle, from the top left of the field.")},
    {.key = "to", .member = &Object::to, .low = -farthest, .high = farthest, .parts = only({Portal}), .required = true,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Other end"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Where its other end stands.")},
    {.key = "size", .member = &Object::size, .low = 8, .high = 800, .parts = only({Portal, Bumper, Switch, Plate, Well, Spawner, Core, Gem}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Size"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How far it is across.")},
    {.key = "cell", .member = &Object::cell, .low = 4, .high = 560, .parts = only({Group}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Brick size"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The width and height of each cell.")},
    {.key = "area", .member = &Object::area, .low = 8, .high = 800, .parts = only({Wind}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Size"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Its length and breadth.")},
    {.key = "angle", .member = &Object::angle, .low = -360, .high = 360, .parts = only({Group, Plate, Wind}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Angle"), .sourceUnit = "°",
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How far it is turned, clockwise.")},
    {.key = "opens", .member = &Object::opens, .parts = only({Switch}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Opens"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The name of what stops being solid.")},
    {.key = "for", .member = &Object::openSeconds, .low = 0, .high = 600, .parts = only({Switch}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Open for"), .sourceUnit = QT_TRANSLATE_NOOP("Text", " s"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "For good"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "For how many seconds; 0 is for good.")},
    {.key = "strength", .member = &Object::strength, .low = -5000, .high = 5000, .parts = only({Wind, Well}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Strength"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How hard it bends a ball. Below 0 it acts the other way.")},
    {.key = "enemy", .member = &Object::enemy, .parts = only({Spawner}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Enemy"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "What comes out of it.")},
    {.key = "every", .member = &Object::every, .low = 0.5, .high = 600, .parts = only({Spawner}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "One every"), .sourceUnit = QT_TRANSLATE_NOOP("Text", " s"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The seconds between two enemies.")},
    {.key = "most", .member = &Object::most, .low = 1, .high = 32, .parts = only({Spawner}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "At a time"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How many of its enemies may live at once.")},
    {.key = "count", .member = &Object::count, .low = 0, .high = 9999, .parts = only({Spawner}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "In all"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "No limit"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How many it sends in all; 0 is no limit.")},
    {.key = "health", .member = &Object::health, .low = 1, .high = 9999, .parts = only({Core}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Health"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The hits that it takes.")},
    {.key = "phases", .member = &Object::phases, .low = 0.01, .high = 0.99, .most = maxPhases - 1, .parts = only({Core}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Phases at health"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The shares of health at which the second, third and fourth phases start.")},
    {.key = "during", .member = &Object::during, .low = 1, .high = 4, .most = maxPhases,
     .sourceHeading = QT_TRANSLATE_NOOP("Text", "Boss phases"), .sourceLabel = QT_TRANSLATE_NOOP("Text", "Present in"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The phases in which it is there; in all, if none is given.")},
    {.key = "pace", .member = &Object::pace, .low = -10, .high = 10, .most = maxPhases,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Pace"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How fast its motion runs in each phase: 0 stands still, below 0 runs backward.")},
    {.key = "rides", .member = &Object::rides,
     .sourceHeading = QT_TRANSLATE_NOOP("Text", "Motion"), .sourceLabel = QT_TRANSLATE_NOOP("Text", "Rides on"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The name of an object whose motion is added to its own.")},
    {.key = "path", .member = &Object::path, .low = -farthest, .high = farthest, .most = maxPathPoints,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Path"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The points that it goes through after its own place.")},
    {.key = "repeat", .member = &Object::repeat,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Repeat"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Whether it goes round, to and fro, or only once.")},
    {.key = "smooth", .member = &Object::smooth,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Smooth corners"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Its path is a curve through the points.")},
    {.key = "eased", .member = &Object::eased,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Slow down at points"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "It comes gently to rest at each point.")},
    {.key = "orbit", .member = &Object::orbit, .low = -farthest, .high = farthest,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Orbit round"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "A point that it circles.")},
    {.key = "swing", .member = &Object::swing, .low = -360, .high = 360, .parts = only({Group, Plate, Wind}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Swing"), .sourceUnit = "°",
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "How far it rocks to each side.")},
    {.key = "seconds", .member = &Object::seconds, .low = 0.1, .high = 3600,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "One round takes"), .sourceUnit = QT_TRANSLATE_NOOP("Text", " s"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The time of one round of its path, orbit and swing.")},
    {.key = "lead", .member = &Object::lead, .low = 0, .high = 1,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Head start"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The share of a round that it has gone when the level starts.")},
    {.key = "spin", .member = &Object::spin, .low = -3600, .high = 3600, .parts = only({Group, Plate, Wind, Core}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Spin"), .sourceUnit = QT_TRANSLATE_NOOP("Text", "°/s"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Degrees a second, clockwise.")},
    {.key = "descends", .member = &Object::descends, .low = 0, .high = 200, .parts = only({Group}),
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Descends"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "No"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Units a second. When a brick of it lands, a ball is lost.")},
};

constexpr Property<LevelSettings> ofLevels[] = {
    {.key = "goal", .member = &LevelSettings::goal,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Goal"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "What ends the level.")},
    {.key = "seconds", .member = &LevelSettings::seconds, .low = 0, .high = 3600,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Time"), .sourceUnit = QT_TRANSLATE_NOOP("Text", " s"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "No limit"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The time to survive, or else the time allowed; 0 is no limit.")},
    {.key = "shots", .member = &LevelSettings::shots, .low = 0, .high = 999,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Shots"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "No limit"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The serves and returns allowed; 0 is no limit.")},
    {.key = "par", .member = &LevelSettings::par, .low = 0, .high = 3600,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Par time"), .sourceUnit = QT_TRANSLATE_NOOP("Text", " s"), .sourceLowest = QT_TRANSLATE_NOOP("Text", "Set by the bots"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The seconds to beat for a medal, on normal difficulty.")},
    {.key = "bonus", .member = &LevelSettings::bonus,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Bonus round"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Failing it costs no ball, and the game goes on.")},
    {.key = "hint", .member = &LevelSettings::hint,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Hint"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Shown before the first serve.")},
    {.key = "backdrop", .member = &LevelSettings::backdrop,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Backdrop"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The scenery behind it.")},
    {.key = "ballSpeed", .member = &LevelSettings::ballSpeed, .low = 50, .high = 200,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Ball speed"), .sourceUnit = "%",
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "As a percentage of the difficulty's.")},
    {.key = "paddle", .member = &LevelSettings::paddle, .low = 50, .high = 200,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Paddle"), .sourceUnit = "%",
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Its width, as a percentage of the difficulty's.")},
    {.key = "assists", .member = &LevelSettings::assists,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Assists"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "Whether the finale and other help come. Turn it off for a puzzle.")},
    {.key = "dropRate", .member = &LevelSettings::dropRate, .low = -1, .high = 100,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Random drops"), .sourceUnit = "%", .sourceLowest = QT_TRANSLATE_NOOP("Text", "Usual"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The percentage of bricks that hide a random drop, beside any that are placed.")},
    {.key = "dropPool", .member = &LevelSettings::dropPool, .most = 64,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Drawn from"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The symbols of the random drops; all, if none is given.")},
    {.key = "startWith", .member = &LevelSettings::startWith, .most = 8,
     .sourceLabel = QT_TRANSLATE_NOOP("Text", "Each serve brings"),
     .sourceMeaning = QT_TRANSLATE_NOOP("Text", "The symbols of power-ups. Points and lives are left out.")},
};
// clang-format on

} // namespace

std::span<const Property<Object>> objectProperties()
{
    return ofObjects;
}

std::span<const Property<LevelSettings>> levelProperties()
{
    return ofLevels;
}

QList<Option> optionsOf(Repeat)
{
    return {{"loop", QT_TRANSLATE_NOOP("Text", "Round and round")},
            {"back", QT_TRANSLATE_NOOP("Text", "To and fro")},
            {"once", QT_TRANSLATE_NOOP("Text", "Once")}};
}

QList<Option> optionsOf(Enemy)
{
    QList<Option> options;
    for (const EnemyKind &kind : enemyKinds())
        options << Option{kind.key, kind.sourceName};
    return options;
}

QList<Option> optionsOf(Goal)
{
    return {{"usual", QT_TRANSLATE_NOOP("Text", "Usual")},
            {"clear", QT_TRANSLATE_NOOP("Text", "Break every brick")},
            {"targets", QT_TRANSLATE_NOOP("Text", "Break the targets")},
            {"boss", QT_TRANSLATE_NOOP("Text", "Defeat the boss")},
            {"top", QT_TRANSLATE_NOOP("Text", "Break through to the top")},
            {"survive", QT_TRANSLATE_NOOP("Text", "Survive")}};
}

QList<Option> optionsOf(Backdrop)
{
    return {{"world", QT_TRANSLATE_NOOP("Text", "As the world")}, {"dusk", QT_TRANSLATE_NOOP("Text", "Dusk")},
            {"peaks", QT_TRANSLATE_NOOP("Text", "Peaks")},        {"volcano", QT_TRANSLATE_NOOP("Text", "Volcano")},
            {"city", QT_TRANSLATE_NOOP("Text", "City")},          {"dunes", QT_TRANSLATE_NOOP("Text", "Dunes")},
            {"space", QT_TRANSLATE_NOOP("Text", "Outer space")},  {"forest", QT_TRANSLATE_NOOP("Text", "Forest")},
            {"neon", QT_TRANSLATE_NOOP("Text", "Neon")}};
}

QString symbolsOf(const QList<Drop> &drops)
{
    QString symbols;
    for (const Drop drop : drops)
        symbols += QLatin1Char(kindOf(drop).symbol);
    return symbols;
}

std::optional<QList<Drop>> dropsFromSymbols(const QString &symbols)
{
    QList<Drop> drops;
    for (const QChar symbol : symbols) {
        const std::optional<Drop> drop = symbol == ',' ? Drop::None : dropFromSymbol(symbol);
        if (!drop)
            return std::nullopt;
        if (drop != Drop::None)
            drops << *drop;
    }
    return drops;
}
