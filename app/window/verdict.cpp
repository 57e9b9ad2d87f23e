#include "app/window/verdict.h"

#include "core/play/game_names.h"
#include "core/play/perk_texts.h"
#include "core/text.h"

#include <QLocale>

#include <numeric>

namespace {

Verdict duelVerdict(const GameHost &host)
{
    const Game &game = host.game();
    const Opponent opponent = game.setup.opponent;
    const bool leftWon = game.players[0].won;
    Verdict verdict{Text::tr("Game over"), {QString("%1 : %2").arg(game.players[0].score).arg(game.players[1].score)}};
    if (opponent != Opponent::Person && !host.session().isWatched()) {
        verdict.title = leftWon ? Text::tr("You won!") : Text::tr("The computer wins");
        verdict.lines << nameOf(opponent) + " · " + tallyText(host.scores.records().tallyAgainst(opponent));
    } else if (host.session().ended()) {
        verdict.title = leftWon ? Text::tr("Left wins!") : Text::tr("Right wins!");
    }
    return verdict;
}

QString scoreText(const Player &player)
{
    return Text::tr("Score %L1, level %2").arg(player.score).arg(player.level + 1);
}

Verdict turnsVerdict(const GameHost &host)
{
    const std::vector<Player> &players = host.game().players;
    const QStringList names = host.settings->playerNames();
    const auto best = std::ranges::max_element(players, {}, &Player::score);
    const bool tie = std::ranges::count(players, best->score, &Player::score) > 1;
    Verdict verdict{tie ? Text::tr("A tie!") : Text::tr("%1 wins!").arg(names[best - players.begin()])};
    std::vector<int> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::pair(-players[i].score, i); });
    for (const int i : order)
        verdict.standings << ScoreLine{names[i], QLocale().toString(qint64(players[i].score)),
                                       players[i].score == best->score};
    return verdict;
}

Verdict runVerdict(const GameHost &host)
{
    const Game &game = host.game();
    const RunRecord &runs = host.scores.records().runs;
    Verdict verdict{game.player().won ? Text::tr("Run won!") : Text::tr("Run over"),
                    {Text::tr("Score %L1, level %2").arg(game.player().score).arg(game.placeOf(game.player()) + 1),
                     buildText(game)}};
    const int perks = int(std::ranges::count_if(
        perkKinds(), [&](const PerkKind &kind) { return runs.hasOpened(kind) && !host.runsBefore().hasOpened(kind); }));
    QStringList opened;
    if (perks > 0)
        opened << Text::tr("%1 more perks").arg(perks);
    if (runs.tier > host.runsBefore().tier)
        opened << Text::tr("Tier %1").arg(runs.tier);
    if (!opened.isEmpty())
        verdict.lines << Text::tr("Now open: %1").arg(opened.join(", "));
    if (RunChoice::ofKey(host.session().recording().label.packKey).day.isValid() && runs.streak > 0)
        verdict.lines << streakText(runs.streak);
    verdict.lines.removeAll(QString());
    return verdict;
}

Verdict soloVerdict(const GameHost &host)
{
    const Game &game = host.game();
    const Player &player = game.player();
    constexpr int longestEnding = 400;
    const QString ending = game.setup.pack->ending.simplified().left(longestEnding);
    if (!player.won || (game.setup.pack->levels.size() <= 2 && ending.isEmpty()))
        return {player.won ? Text::tr("You won!") : Text::tr("Game over"), {scoreText(player)}};
    const bool campaign = host.session().recording().label.packKey == u"campaign";
    return {campaign ? Text::tr("Campaign complete!") : Text::tr("Pack complete!"),
            {ending.isEmpty() ? Text::tr("The last wall has fallen. Thank you for playing.") : ending,
             {},
             scoreText(player),
             Text::tr("%Ln brick(s) broken in %1", nullptr, player.bricksBroken).arg(clockText(game.tick))}};
}

} // namespace

QString runResultText(const GameHost &host)
{
    const Game &game = host.game();
    QString trail;
    for (int place = 0; place < game.placeCount(); ++place)
        trail += place < game.build.cleared || game.player().won ? "🟩" : place == game.build.cleared ? "🟥" : "⬛";
    return QStringList{"Brickbat · " + describeGame(game.setup.mode, game.setup.pack->name,
                                                    game.mode().gradeOf(game.setup), game.hasPartner()),
                       trail + ' ' + QLocale().toString(qint64(game.player().score)), buildText(game)}
        .join('\n')
        .trimmed();
}

QString streakText(int days)
{
    return Text::tr("%n day(s) in a row", nullptr, days);
}

QString tallyText(const DuelTally &tally)
{
    return Text::tr("won %1, lost %2").arg(tally.wins).arg(tally.losses);
}

Verdict verdictOf(const GameHost &host)
{
    const Game &game = host.game();
    Verdict verdict = game.mode().versus        ? duelVerdict(host)
                      : game.mode().isRun       ? runVerdict(host)
                      : game.players.size() > 1 ? turnsVerdict(host)
                                                : soloVerdict(host);
    const QStringList names = host.settings->playerNames();
    for (int side = 0; side < 2 && game.hasPartner(); ++side)
        verdict.lines << Text::tr("%1: %2").arg(side == 1 && game.setup.partner == Partner::Bot ? Text::tr("Computer")
                                                                                                : names[side],
                                                QLocale().toString(qint64(game.player().shares[side])));
    if (host.session().purpose() == Purpose::Play && !host.session().ranked())
        verdict.lines << Text::tr("Practice games enter no score table.");
    return verdict;
}
