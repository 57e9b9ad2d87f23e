#include "tests/support/first_hash.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace {

QDataStream &operator<<(QDataStream &out, Vec point)
{
    return out << point.x << point.y;
}

void put(QDataStream &out, const Player &player)
{
    out << qint64(player.score) << player.spareBalls << player.level << player.finished << player.won
        << player.brokeOrange << player.brokeRed << player.brokeTopRow << qint64(player.tally.startScore)
        << player.bricksBroken << player.tally.bestMultiplier << player.tally.ballsLost << player.tally.assists;
    const Board &board = player.board;
    out << quint32(3 * board.grid().size());
    for (int plane = 0; plane < 3; ++plane) {
        for (int i = 0; i < board.grid().size(); ++i)
            out << std::array<quint8, 3>{quint8(kindOf(board[i].brick).symbol), quint8(kindOf(board[i].drop).symbol),
                                         board[i].hitsLeft}[plane];
    }
    out << board.clock;
    for (const std::vector<Timer> &timers : {board.fuses, board.heals}) {
        out << quint32(timers.size());
        for (const Timer &timer : timers)
            out << timer.square << timer.due;
    }
}

void put(QDataStream &out, const Rally &rally)
{
    out << quint32(rally.balls.size());
    for (const Ball &ball : rally.balls)
        out << ball.position << ball.direction << ball.speed << quint8(ball.hold) << ball.offset << ball.idleTicks;
    out << quint32(rally.capsules.size());
    for (const Capsule &capsule : rally.capsules)
        out << capsule.position << quint8(kindOf(capsule.drop).symbol);
    out << quint32(rally.shots.size());
    for (const Vec shot : rally.shots)
        out << shot;
    out << quint32(dropCount - std::ranges::count(rally.effectEnds, 0));
    for (const DropKind &kind : dropKinds()) {
        if (const int end = rally.effectEnds[std::size_t(kind.id)]; end != 0)
            out << quint8(kind.symbol) << end;
    }
    out << rally.returns << rally.lastReturn << rally.lastHit << rally.nextShot << rally.nextAssist << rally.combo
        << rally.assistsInARow << rally.servePlace;
}

} // namespace

QByteArray firstReleaseHash(const Game &game)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    const Setup &setup = game.setup;
    out << quint8(setup.mode) << setup.firstLevel << quint64(setup.seed) << quint8(setup.difficulty) << setup.players
        << setup.assists << quint8(setup.opponent);
    out << quint64(game.random.state) << quint64(game.inputDigest) << game.tick << quint8(game.phase) << game.phaseTicks
        << game.turn << game.firing << game.practice << game.usedPractice;
    for (const Player &player : game.players)
        put(out, player);
    for (const Paddle &paddle : game.paddles)
        out << paddle.position << paddle.length << paddle.velocity << paddle.stillTicks;
    put(out, game.rally);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(8).toHex();
}
