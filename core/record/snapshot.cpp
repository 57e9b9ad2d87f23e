#include "core/record/snapshot.h"

#include "core/record/tags.h"
#include "core/sim/brick_rules.h"
#include "core/sim/foes.h"
#include "core/sim/perk_rules.h"
#include "core/sim/run_rules.h"

// The names below are the stored format: add to them, and never rename one. The ranges are wider than any rules need.
namespace {

constexpr int longestTime = 1 << 30;
constexpr int mostItems = 1 << 14;
constexpr std::int64_t highestScore = std::int64_t(1) << 53;
constexpr Box nearField{-100, -100, field::width + 100, field::height + 100};

/// Planes of one byte a square: brick, drop, hits left and, in a map with marks, the mark. 0 means "as the level has
/// it", which most are.
QByteArray planesOf(const Board &board, const TileMap &level, const Rules &rules)
{
    const int size = board.grid().size();
    QByteArray planes((level.hasMarks() ? 4 : 3) * size, 0);
    for (int i = 0; i < size; ++i) {
        const Square square = board[i];
        const Tile tile = level.at(board.grid().cell(i));
        planes[i] = square.brick == tile.brick ? '\0' : kindOf(square.brick).symbol;
        planes[size + i] = square.drop == tile.drop ? '\0' : kindOf(square.drop).symbol;
        planes[2 * size + i] = char(square.hitsLeft == rules.of(square.brick).hits ? 0 : square.hitsLeft);
        if (square.mark != tile.mark && planes.size() > 3 * size)
            planes[3 * size + i] = symbolOf(TileMark::None);
    }
    return planes;
}

void putPlanes(Board &board, const TileMap &level, const Rules &rules, const QByteArray &planes)
{
    const Grid &grid = board.grid();
    const int size = grid.size();
    require(planes.size() == 3 * size || planes.size() == 4 * size);
    for (int i = 0; i < size; ++i) {
        const Tile tile = level.at(grid.cell(i));
        const auto symbol = [&](int plane) { return QLatin1Char(planes[plane * size + i]); };
        Square square = Square::fresh(rules, symbol(0) == '\0' ? tile.brick : tagged::fromSymbol<Brick>(symbol(0)),
                                      symbol(1) == '\0' ? tile.drop : tagged::fromSymbol<Drop>(symbol(1)));
        if (const auto hits = std::uint8_t(planes[2 * size + i]); hits != 0)
            square = {square.brick, square.drop, hits, square.hidden && hits >= square.hitsLeft};
        if (planes.size() > 3 * size && symbol(3) == '\0' && square.hitsLeft > 0)
            square.mark = tile.mark;
        require((square.hitsLeft > 0) == kindOf(square.brick).required() &&
                (square.brick == Brick::None || grid.contains(grid.cell(i))));
        if (square != board[i])
            board.put(i, square);
    }
}

template <typename Tags, typename Value>
void storeBoard(Tags &tags, Value &board, const TileMap &level, const Rules &rules)
{
    QByteArray planes = Tags::reads ? QByteArray() : planesOf(board, level, rules);
    tags.bytes("squares", planes);
    if constexpr (Tags::reads)
        putPlanes(board, level, rules, planes);
    tags.field("clock", board.clock, 0, longestTime);
    const auto storeTimer = [&](Tags &inner, auto &timer) {
        inner.field("square", timer.square, 0, board.grid().size() - 1);
        inner.field("due", timer.due, 0, longestTime);
    };
    tags.list("fuses", board.fuses, 0, mostItems, storeTimer);
    tags.list("heals", board.heals, 0, mostItems, storeTimer);
}

template <typename Tags, typename Value>
void storeStage(Tags &tags, Value &stage, int clock)
{
    const auto count = qsizetype(stage.actors.size());
    tags.list("actors", stage.actors, count, count, [&](Tags &inner, auto &actor) {
        const std::size_t index = &actor - stage.actors.data();
        const Object &object = stage.script->object(index);
        inner.field("present", actor.present);
        inner.field("openUntil", actor.openUntil, 0, Actor::forGood);
        inner.field("lastHit", actor.lastHit, 0, longestTime);
        if (object.part == Part::Group)
            storeBoard(inner, stage.boards[index], object.tiles, stage.script->rules);
        if (object.part == Part::Core)
            inner.field("health", actor.health, 0, object.health);
        if (object.part == Part::Spawner) {
            inner.field("nextSpawn", actor.nextSpawn, 0, longestTime);
            inner.field("spawned", actor.spawned, 0, longestTime);
        }
    });
    tags.list("phases", stage.phaseStarts, 0, stage.script->phaseShares.size(),
              [&](Tags &inner, auto &start) { inner.field("start", start, 0, clock); });
    tags.field("descentHeld", stage.descentHeld, 0, clock);
    tags.field("shots", stage.shots, 0, longestTime);
    tags.field("gems", stage.gems, 0, maxObjects);
    tags.field("enemiesBeaten", stage.enemiesBeaten, 0, longestTime);
    tags.field("bricksRebuilt", stage.bricksRebuilt, 0, longestTime);
    tags.field("reachedTop", stage.reachedTop);
    if constexpr (Tags::reads)
        stage.place(clock);
}

template <typename Tags, typename Value>
void storeBrickNumber(Tags &tags, const char *name, Value &brick, int lowest, const Game &game)
{
    tags.field(name, brick, lowest, Stage::numberOf(int(game.stage().actors.size()), -1));
    require(!Tags::reads || Stage::squareOf(brick) < game.boardWith(brick).grid().size());
}

template <typename Tags, typename Value>
void storeFoe(Tags &tags, Value &foe, const Game &game)
{
    constexpr Box anywhere = Box::around({}, {1e7, 1e7});
    const int objects = int(game.stage().actors.size());
    tags.field("kind", foe.kind, Enemy::Drifter, Enemy(enemyCount - 1));
    tags.field("spawner", foe.spawner, 0, objects - 1);
    tags.point("at", foe.position, anywhere);
    tags.point("aim", foe.aim, anywhere);
    storeBrickNumber(tags, "brick", foe.brick, 0, game);
    tags.field("hitsLeft", foe.hitsLeft, 0, 99);
    tags.field("lastHit", foe.lastHit, 0, longestTime);
    tags.field("step", foe.step, Foe::Step::Resting, Foe::Step::Diving);
    tags.field("stepEnds", foe.stepEnds, 0, longestTime);
}

template <typename Tags, typename Value>
void storePlayer(Tags &tags, Value &player, const Game &game)
{
    const QList<Level> &levels = game.setup.pack->levels;
    const int levelBefore = player.level;
    tags.field("level", player.level, game.setup.firstLevel,
               game.mode().versus ? game.setup.firstLevel : int(levels.size()) - 1);
    if constexpr (Tags::reads) {
        if (player.level != levelBefore || game.mode().isRun)
            setOutLevel(rulesWithBuild(game), levels[player.level], player);
    }
    storeBoard(tags, player.board, levels[player.level], *game.setup.rules);
    if (player.stage.script) {
        tags.group("stage", [&](Tags &inner) { storeStage(inner, player.stage, player.board.clock); });
        tags.field("missed", player.tally.missed);
    }
    tags.field("score", player.score, 0, highestScore);
    if (game.hasPartner()) {
        tags.field("firstShare", player.shares[0], 0, highestScore);
        tags.field("secondShare", player.shares[1], 0, highestScore);
    }
    tags.field("spareBalls", player.spareBalls, 0, 99);
    tags.field("finished", player.finished);
    tags.field("won", player.won);
    tags.field("bricksBroken", player.bricksBroken, 0, longestTime);
    tags.field("brokeOrange", player.brokeOrange);
    tags.field("brokeRed", player.brokeRed);
    tags.field("brokeTopRow", player.brokeTopRow);
    tags.field("startScore", player.tally.startScore, 0, player.score);
    tags.field("bestMultiplier", player.tally.bestMultiplier, 0, longestTime);
    tags.field("ballsLost", player.tally.ballsLost, 0, longestTime);
    tags.field("assists", player.tally.assists, 0, longestTime);
    if (game.setup.rules->earnedMultiplier) {
        tags.field("timeBonus", player.tally.timeBonus, 0, player.score);
        tags.field("flawlessBonus", player.tally.flawlessBonus, 0, player.score);
    }
    if (game.setup.rules->finaleStrikes > 0) {
        tags.field("bricksAtStart", player.pace.bricks, 0, longestTime);
        tags.field("finaleBricks", player.pace.finaleBricks, 0, game.setup.rules->finaleMost);
        tags.field("strikes", player.pace.strikes, 0, 1 << 20);
        tags.field("sparks", player.pace.sparks, 0, longestTime);
    }
}

template <typename Tags, typename Value>
void storePaddle(Tags &tags, Value &paddle)
{
    tags.field("position", paddle.position, 0, paddle.trackLength());
    tags.field("length", paddle.length, 4 * field::ballRadius, field::height);
    tags.field("velocity", paddle.velocity, -1e6, 1e6);
    tags.field("stillTicks", paddle.stillTicks, 0, longestTime);
}

template <typename Tags, typename Value>
void storeTrip(Tags &tags, Value &trip, const Game &game)
{
    tags.field("start", trip.start, 0, longestTime);
    tags.field("own", trip.own);
    tags.field("hits", trip.hits, 0, longestTime);
    tags.field("rebounds", trip.rebounds, 0, longestTime);
    tags.field("banked", trip.banked);
    tags.field("hitsFromAbove", trip.hitsFromAbove, 0, longestTime);
    tags.field("pulled", trip.pulled, 0, longestTime);
    storeBrickNumber(tags, "quarry", trip.quarry, -1, game);
    tags.field("seeking", trip.seeking);
}

template <typename Tags, typename Value>
void storeBall(Tags &tags, Value &ball, const Game &game)
{
    tags.point("at", ball.position, nearField);
    tags.point("direction", ball.direction, {-1.001, -1.001, 1.001, 1.001});
    tags.field("speed", ball.speed, 1, 1e5);
    tags.field("hold", ball.hold, Ball::Hold::Free, Ball::Hold::Glued);
    tags.field("offset", ball.offset, -field::width, field::width);
    tags.field("idleTicks", ball.idleTicks, 0, longestTime);
    tags.point("lastStep", ball.lastStep, Box::around({}, {2 * field::width, 2 * field::height}));
    tags.field("owner", ball.owner, 0, int(game.paddles.size()) - 1);
    if (game.stage().script) {
        tags.field("passing", ball.passing, -1, int(game.stage().actors.size()) - 1);
        tags.field("lastShove", ball.lastShove, 0, longestTime);
    }
    if (game.setup.rules->earnedMultiplier)
        tags.group("trip", [&](Tags &inner) { storeTrip(inner, ball.trip, game); });
    require(!Tags::reads || std::abs(length(ball.direction) - 1) < 1e-6);
}

template <typename Tags, typename Value>
void storeEffects(Tags &tags, Value &effectEnds)
{
    std::vector<std::pair<Drop, int>> effects;
    for (const DropKind &kind : dropKinds()) {
        if (const int end = effectEnds[std::size_t(kind.id)]; end != 0)
            effects.emplace_back(kind.id, end);
    }
    tags.list("effects", effects, 0, dropCount, [&](Tags &inner, auto &effect) {
        inner.symbol("drop", effect.first);
        inner.field("end", effect.second, 0, longestTime);
    });
    if constexpr (Tags::reads) {
        effectEnds = {};
        for (const auto &[drop, end] : effects)
            effectEnds[std::size_t(drop)] = end;
    }
}

template <typename Tags, typename Value>
void storeRally(Tags &tags, Value &rally, const Game &game)
{
    tags.list("balls", rally.balls, 0, 512, [&](Tags &inner, auto &ball) { storeBall(inner, ball, game); });
    tags.list("capsules", rally.capsules, 0, 4096, [&](Tags &inner, auto &capsule) {
        inner.point("at", capsule.position, nearField);
        inner.symbol("drop", capsule.drop);
    });
    tags.list("shots", rally.shots, 0, 4096, [&](Tags &inner, auto &shot) { inner.point("at", shot, nearField); });
    if (game.stage().script) {
        tags.list("foes", rally.foes, 0, mostFoes, [&](Tags &inner, auto &foe) { storeFoe(inner, foe, game); });
        tags.list("bolts", rally.bolts, 0, mostBolts, [](Tags &inner, auto &bolt) {
            inner.point("at", bolt.position, nearField);
            inner.point("direction", bolt.direction, Box::around({}, {1.001, 1.001}));
        });
    }
    storeEffects(tags, rally.effectEnds);
    tags.field("returns", rally.returns, 0, longestTime);
    tags.field("lastReturn", rally.lastReturn, 0, longestTime);
    tags.field("lastHit", rally.lastHit, 0, longestTime);
    tags.field("nextShot", rally.nextShot, 0, longestTime);
    tags.field("nextAssist", rally.nextAssist, 0, longestTime);
    tags.field("combo", rally.combo, 0, longestTime);
    tags.field("steps", rally.steps, 0, 100);
    tags.field("stepEnds", rally.stepEnds, 0, longestTime);
    tags.field("steered", rally.steered);
    tags.field("charged", rally.charged);
    tags.field("pullLeft", rally.pullLeft, 0, longestTime);
    tags.field("pulling", rally.pulling);
    tags.field("assistsInARow", rally.assistsInARow, 0, longestTime);
    if (game.hasPartner())
        tags.field("scorer", rally.scorer, 0, 1);
    tags.point("servePlace", rally.servePlace, nearField);
}

template <typename Tags, typename Value>
void storeBuild(Tags &tags, Value &build, const Rules &rules)
{
    const int lastPerk = int(rules.perks.size()) - 1;
    tags.list("held", build.held, 0, mostPerks, [&](Tags &inner, auto &held) {
        inner.field("perk", held.perk, 0, lastPerk);
        inner.field("stacks", held.stacks, 1, mostStacks);
        inner.field("charge", held.charge, 0, mostPower * rules.perks[held.perk].every);
        inner.field("actedAt", held.actedAt, 0, longestTime);
    });
    tags.list("offer", build.offer, 0, Input::reroll - 1,
              [&](Tags &inner, auto &perk) { inner.field("perk", perk, 0, lastPerk); });
    tags.field("rerolls", build.rerolls, 0, 99);
    tags.field("cleared", build.cleared, 0, runLevels);
    std::vector<int> counts(build.counts.begin(), build.counts.end());
    tags.list("counts", counts, 0, triggerCount,
              [](Tags &inner, int &count) { inner.field("count", count, 0, longestTime); });
    if constexpr (Tags::reads)
        std::ranges::copy(counts, build.counts.begin());
}

/// The game already has as many players and paddles as its setup asks for.
template <typename Tags, typename Value>
void storeWorld(Tags &tags, Value &game)
{
    const auto players = qsizetype(game.players.size());
    const auto paddles = qsizetype(game.paddles.size());
    tags.field("random", game.random.state);
    tags.field("inputDigest", game.inputDigest);
    tags.field("tick", game.tick, 0, longestTime);
    tags.field("phase", game.phase, Phase::Serving, game.mode().isRun ? Phase::Choosing : Phase::Over);
    tags.field("phaseTicks", game.phaseTicks, 0, longestTime);
    tags.field("turn", game.turn, 0, game.mode().versus ? 0 : int(players) - 1);
    tags.field("firing", game.firing);
    tags.field("practice", game.practice);
    tags.field("usedPractice", game.usedPractice);
    if (game.mode().isRun) // Before the players, whose level is set out with it.
        tags.group("build", [&](Tags &inner) { storeBuild(inner, game.build, *game.setup.rules); });
    tags.list("players", game.players, players, players,
              [&](Tags &inner, auto &player) { storePlayer(inner, player, game); });
    tags.list("paddles", game.paddles, paddles, paddles,
              [&](Tags &inner, auto &paddle) { storePaddle(inner, paddle); });
    storeRally(tags, game.rally, game);
}

} // namespace

QByteArray snapshotOf(const Game &game)
{
    return tagged::bytesOf(TagWriter::write([&](TagWriter &tags) { storeWorld(tags, game); }));
}

Result<Game, Unreadable> restoreSnapshot(const QByteArray &bytes, Game game)
try {
    require(bytes.size() <= largestSnapshot);
    TagReader::read(tagged::mapOf(bytes), [&](TagReader &tags) { storeWorld(tags, game); });
    game.resolveRules();
    const bool versus = game.mode().versus;
    if (game.phase == Phase::Serving || (versus && game.phase != Phase::Over))
        require(game.rally.balls.size() == 1);
    if (game.phase == Phase::Cleared)
        require(!versus && game.player().level + 1 < game.setup.pack->levels.size());
    game.events.clear();
    return game;
} catch (const Unreadable &failure) {
    return failure;
}

bool agreesWith(const QByteArray &snapshot, const Game &game)
{
    const Result<Game, Unreadable> restored = restoreSnapshot(snapshot, game);
    return restored && restored->world() == game.world();
}
