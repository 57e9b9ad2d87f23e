#include "app/field/result_card.h"

#include "core/play/game_names.h"

#include <QLocale>

namespace {

constexpr double waitSeconds = 0.55; // For the last bricks to be seen going.
constexpr double stepSeconds = 0.4;

/// How far the figure of this step has counted, from 0 to 1.
double countedShare(double seconds, int step)
{
    return std::clamp((seconds - waitSeconds) / stepSeconds - step, 0.0, 1.0);
}

QList<Card::Row> scoreRows(GameHost &host, double seconds)
{
    const Player &player = host.game().player();
    const Tally &tally = player.tally;
    const QLocale locale;
    QList<Card::Row> rows;
    qint64 sum = 0;
    const auto count = [&](const QString &label, qint64 points, const char *sign) {
        const double share = countedShare(seconds, int(rows.size()));
        const auto shown = qint64(double(points) * share);
        sum += shown;
        rows << Card::Row{label, share == 0 ? QString() : points == 0 ? "–" : sign + locale.toString(shown)};
    };
    const qint64 total = player.score - tally.startScore;
    count(Text::tr("Points"), total - tally.timeBonus - tally.flawlessBonus, "");
    count(tally.ballsLost == 0 ? Text::tr("No ball lost") : Text::tr("Balls lost: %1").arg(tally.ballsLost),
          tally.flawlessBonus, "+");
    const QString time = clockText(player.board.clock);
    const std::optional<int> par = host.par();
    count(par ? Text::tr("Time %1, par %2").arg(time, clockText(*par)) : Text::tr("Time %1").arg(time), tally.timeBonus,
          "+");
    const LevelRecord &before = host.scores.recordBefore();
    const bool compared = host.session().ranked() && !tally.missed && before.era == host.game().rules().era;
    const bool best = compared && sum == total && total > before.score;
    rows << Card::Row{best ? Text::tr("New best!") : Text::tr("Total"), locale.toString(sum), ink::accent};
    if (compared)
        rows << Card::Row{Text::tr("Best before"), locale.toString(before.score), ink::dimText};
    return rows;
}

} // namespace

bool hasResultCard(const Game &game)
{
    return game.phase == Phase::Cleared || (game.phase == Phase::Over && game.player().won && game.mode().followsPack);
}

Card resultCard(GameHost &host, double seconds)
{
    if (seconds < waitSeconds)
        return {};
    const Game &game = host.game();
    const Player &player = game.player();
    QStringList lines{game.stage().script ? gemsText(game.level(), game.stage().gems) : QString()};
    if (game.phase == Phase::Cleared && host.takesInput())
        lines << Text::tr("%1 goes on").arg(host.settings->keys.keyName(Command::Serve));
    if (host.canRetry() && !host.levelTry() && !game.practice)
        lines << Text::tr("%1 tries it again").arg(host.settings->keys.keyName(Command::Rewind));
    lines.removeAll(QString());
    Card card{game.level().name, player.tally.missed ? Text::tr("Bonus round over") : Text::tr("Cleared!"),
              lines.join(" · "), 205};
    card.rows = scoreRows(host, seconds);
    if (const std::optional<int> par = host.par(); par && !player.tally.missed) {
        card.medals = LevelRecord::of(game, player, *par).medals;
        for (int medal = 0; medal < medalCount; ++medal) { // Each arrives with its row.
            if (countedShare(seconds, medal) < 1)
                card.medals->reset(medal);
        }
    }
    return card;
}
