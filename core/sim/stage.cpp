#include "core/sim/stage.h"

#include "core/sim/input.h"

namespace {

Rules withSettings(Rules rules, const LevelSettings &settings)
{
    rules.startSpeed *= settings.ballSpeed / 100.0;
    rules.topSpeed *= settings.ballSpeed / 100.0;
    rules.paddle = std::clamp(rules.paddle * settings.paddle / 100, 4 * field::ballRadius, field::height);
    rules.narrowestPaddle = std::min(rules.narrowestPaddle, rules.paddle);
    rules.widestPaddle = std::max(rules.widestPaddle, rules.paddle);
    if (settings.dropRate >= 0)
        rules.randomDropShare = settings.dropRate / 100.0;
    for (std::size_t drop = 0; drop < dropCount && !settings.dropPool.isEmpty(); ++drop)
        rules.drops[drop].frequency = int(settings.dropPool.count(Drop(drop)));
    return rules;
}

} // namespace

Moment Stage::momentAt(int clock) const
{
    Moment moment{.secondsDescended = (clock - descentHeld) * secondsPerTick};
    for (int i = 0; i <= phase(); ++i)
        moment.secondsInPhase[i] =
            ((i == phase() ? clock : phaseStarts[i]) - (i == 0 ? 0 : phaseStarts[i - 1])) * secondsPerTick;
    return moment;
}

void Stage::place(int clock)
{
    script->dance.place(momentAt(clock), poses);
    posesBefore = poses;
}

bool Stage::remains(std::size_t object) const
{
    bool comes = false;
    for (int later = phase(); later <= script->phaseShares.size(); ++later)
        comes = comes || script->object(object).isIn(later);
    return comes && actors[object].openUntil != Actor::forGood;
}

int Stage::bossHealth() const
{
    int health = 0;
    for (const Actor &actor : actors)
        health += actor.health;
    return health;
}

Board boardOf(const Rules &rules, const TileMap &tiles, const Layout &layout)
{
    Board board(layout);
    tiles.grid().forEachCell([&](Cell cell) {
        const int square = layout.grid.index(cell);
        const Tile tile = tiles.at(cell);
        board.put(square, Square::fresh(rules, tile.brick, tile.drop, tile.mark));
        if (kindOf(tile.brick).trait == BrickTrait::Heals && board[square].hitsLeft < rules.healedHits)
            board.heals.push_back({square, rules.heal});
    });
    return board;
}

Stage stageOf(const Rules &rules, const Level &level)
{
    Stage stage;
    if (!rules.parts || (level.objects.isEmpty() && level.settings == LevelSettings()))
        return stage;
    Script script{withSettings(rules, level.settings), Choreography(level.objects), level.settings, level.goal(),
                  level.phaseShares()};
    if (script.goal == Goal::Survive && level.settings.seconds == 0) // It would be won before the serve.
        script.goal = Goal::Clear;
    for (const Object &object : level.objects) {
        constexpr int firstSpawn = ticksIn(1.5);
        stage.actors.push_back({.present = object.isIn(0),
                                .health = object.part == Part::Core ? object.health : 0,
                                .nextSpawn = firstSpawn});
        script.hasWall = script.hasWall || (object.descends > 0 && countTiles(object.tiles).required > 0);
        stage.boards.push_back(object.part == Part::Group ? boardOf(rules, object.tiles, object.layout()) : Board());
    }
    script.bossHealth = stage.bossHealth();
    stage.script = std::make_shared<const Script>(std::move(script));
    stage.place(0);
    return stage;
}
