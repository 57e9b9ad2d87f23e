#include "core/sim/snapshot.h"

#include "core/sim/archive.h"
#include "core/sim/brick_rules.h"

#include <QCryptographicHash>

// The order of the fields below is the stored format: a change needs a new recording format and a migration.
// The ranges are wider than today's rules need, so that tuning the rules does not refuse old games.
namespace {

constexpr int longestTime = 1 << 30;
constexpr int mostItems = 1 << 14;
constexpr std::int64_t highestScore = std::int64_t(1) << 53;
constexpr double margin = 100;

template <typename Archive, typename Point>
void storePoint(Archive &a, Point &point)
{
    a.field(point.x, -margin, field::width + margin);
    a.field(point.y, -margin, field::height + margin);
}

template <typename Archive, typename Value>
void storeDrop(Archive &a, Value &drop)
{
    auto symbol = quint8(kindOf(drop).symbol);
    a.field(symbol);
    if constexpr (Archive::reads) {
        const std::optional<Drop> found = dropFromSymbol(QChar(symbol));
        a.require(found.has_value());
        drop = *found;
    }
}

/// Three planes of one byte a square, which compress far better than mixed.
QByteArray planesOf(const Board &board)
{
    const int size = board.grid().size();
    QByteArray planes(3 * size, 0);
    for (int i = 0; i < size; ++i) {
        planes[i] = kindOf(board[i].brick).symbol;
        planes[size + i] = kindOf(board[i].drop).symbol;
        planes[2 * size + i] = char(board[i].hitsLeft);
    }
    return planes;
}

void putPlanes(archive::Reader &a, Board &board, const QByteArray &planes)
{
    const Grid &grid = board.grid();
    const int size = grid.size();
    a.require(planes.size() == 3 * size);
    for (int i = 0; i < size; ++i) {
        const std::optional<Brick> brick = brickFromSymbol(QLatin1Char(planes[i]));
        const std::optional<Drop> drop = dropFromSymbol(QLatin1Char(planes[size + i]));
        const auto hits = std::uint8_t(planes[2 * size + i]);
        a.require(brick && drop && (brick == Brick::None || grid.contains(grid.cell(i))));
        const BrickKind &kind = kindOf(*brick);
        a.require((hits > 0) == kind.required() && hits <= (kind.trait == BrickTrait::Heals ? healedHits : kind.hits));
        board.put(i, {*brick, *drop, hits});
    }
}

template <typename Archive, typename Value>
void storeBoard(Archive &a, Value &board)
{
    QByteArray planes = Archive::reads ? QByteArray() : planesOf(board);
    a.bytes(planes, 3 * board.grid().size());
    if constexpr (Archive::reads)
        putPlanes(a, board, planes);
    a.field(board.clock, 0, longestTime);
    for (auto *timers : {&board.fuses, &board.heals}) {
        a.list(*timers, mostItems, [&](auto &timer) {
            a.field(timer.square, 0, board.grid().size() - 1);
            a.field(timer.due, 0, longestTime);
        });
    }
}

template <typename Archive, typename Value>
void storeSetup(Archive &a, Value &setup)
{
    a.field(setup.mode, Mode::Classic, Mode::Duel);
    a.field(setup.firstLevel, 0, int(setup.pack->levels.size()) - 1);
    a.field(setup.seed);
    a.field(setup.difficulty, Difficulty::Child, Difficulty::Hard);
    a.field(setup.players, 1, maxPlayers);
    a.field(setup.assists);
    a.field(setup.opponent, Opponent::Easy, Opponent::Person);
}

template <typename Archive, typename Value>
void storePlayer(Archive &a, Value &player, const Setup &setup)
{
    a.field(player.score, 0, highestScore);
    a.field(player.spareBalls, 0, 99);
    a.field(player.level, setup.firstLevel, int(setup.pack->levels.size()) - 1);
    for (auto *flag : {&player.finished, &player.won, &player.brokeOrange, &player.brokeRed, &player.brokeTopRow})
        a.field(*flag);
    a.field(player.tally.startScore, 0, player.score);
    for (auto *count :
         {&player.bricksBroken, &player.tally.bestMultiplier, &player.tally.ballsLost, &player.tally.assists})
        a.field(*count, 0, longestTime);
    if constexpr (Archive::reads) {
        // A duel's second player has no board; the first keeps the wall's layout that the new game gave it.
        if (const Level &level = setup.pack->levels[player.level]; setup.mode != Mode::Duel)
            player.board = Board(brickLayout(level));
    }
    storeBoard(a, player.board);
}

template <typename Archive, typename Value>
void storeBall(Archive &a, Value &ball)
{
    storePoint(a, ball.position);
    a.field(ball.direction.x, -1.001, 1.001);
    a.field(ball.direction.y, -1.001, 1.001);
    a.require(std::abs(length(ball.direction) - 1) < 1e-6);
    a.field(ball.speed, 1, 10000);
    a.field(ball.hold, Ball::Hold::Free, Ball::Hold::Glued);
    a.field(ball.offset, -field::width, field::width);
    a.field(ball.idleTicks, 0, longestTime);
}

template <typename Archive, typename Value>
void storeEffects(Archive &a, Value &effectEnds)
{
    std::vector<std::pair<Drop, int>> effects;
    for (const DropKind &kind : dropKinds()) {
        if (const int end = effectEnds[std::size_t(kind.id)]; end != 0)
            effects.emplace_back(kind.id, end);
    }
    a.list(effects, int(dropCount), [&](auto &effect) {
        storeDrop(a, effect.first);
        a.field(effect.second, 0, longestTime);
        if constexpr (Archive::reads)
            effectEnds[std::size_t(effect.first)] = effect.second;
    });
}

template <typename Archive, typename Value>
void storeRally(Archive &a, Value &rally)
{
    a.list(rally.balls, tuning::mostBalls * 4, [&](auto &ball) { storeBall(a, ball); });
    a.list(rally.capsules, tuning::mostCapsules * 4, [&](auto &capsule) {
        storePoint(a, capsule.position);
        storeDrop(a, capsule.drop);
        a.require(capsule.drop != Drop::None);
    });
    a.list(rally.shots, tuning::mostBalls, [&](auto &shot) { storePoint(a, shot); });
    storeEffects(a, rally.effectEnds);
    for (auto *count : {&rally.returns, &rally.lastReturn, &rally.lastHit, &rally.nextShot, &rally.nextAssist,
                        &rally.combo, &rally.assistsInARow})
        a.field(*count, 0, longestTime);
    storePoint(a, rally.servePlace);
}

/// All but the setup. The game already has as many players and paddles as its setup asks for.
template <typename Archive, typename Value>
void storeState(Archive &a, Value &game)
{
    const bool duel = game.setup.mode == Mode::Duel;
    a.field(game.random.state);
    a.field(game.inputDigest);
    a.field(game.tick, 0, longestTime);
    a.field(game.phase, Phase::Serving, Phase::Over);
    a.field(game.phaseTicks, 0, longestTime);
    a.field(game.turn, 0, duel ? 0 : int(game.players.size()) - 1);
    for (auto *flag : {&game.firing, &game.practice, &game.usedPractice})
        a.field(*flag);
    for (auto &player : game.players)
        storePlayer(a, player, game.setup);
    for (auto &paddle : game.paddles) {
        a.field(paddle.position, 0, paddle.trackLength());
        a.field(paddle.length, 4 * field::ballRadius, field::height);
        a.field(paddle.velocity, -1e6, 1e6);
        a.field(paddle.stillTicks, 0, longestTime);
    }
    storeRally(a, game.rally);

    if (game.phase == Phase::Serving || (duel && game.phase != Phase::Over))
        a.require(game.rally.balls.size() == 1);
    if (game.phase == Phase::Cleared)
        a.require(!duel && game.player().level + 1 < game.setup.pack->levels.size());
}

} // namespace

QByteArray snapshotOf(const Game &game)
{
    QByteArray bytes;
    archive::Writer writer(bytes);
    storeSetup(writer, game.setup);
    storeState(writer, game);
    return bytes;
}

Result<Game> restoreSnapshot(const QByteArray &bytes, const std::shared_ptr<const Pack> &pack)
{
    try {
        archive::Reader reader(bytes);
        Setup setup{.pack = pack};
        storeSetup(reader, setup);
        Game game(setup);
        game.events.clear();
        storeState(reader, game);
        reader.require(reader.atEnd());
        return game;
    } catch (const Failure &failure) {
        return failure;
    }
}

QByteArray stateHash(const Game &game)
{
    return QCryptographicHash::hash(snapshotOf(game), QCryptographicHash::Sha256).first(8).toHex();
}
